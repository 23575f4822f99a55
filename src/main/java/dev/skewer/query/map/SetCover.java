package dev.skewer.query.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks few sets of bits that together hold many: greedily, and then by swaps until one can be spared. It may miss the fewest. */
final class SetCover {
    private static final int MAX_SWAP_ROUNDS = 6;

    private final List<long[]> sets;
    private final int words;
    private final Runnable check;

    private record Best(int set, int gain) {}

    /** {@code check} is called often, and may cancel the search. */
    SetCover(List<long[]> sets, int bits, Runnable check) {
        this.sets = sets;
        this.words = wordsFor(bits);
        this.check = check;
    }

    static int wordsFor(int bits) {
        return (bits + Long.SIZE - 1) / Long.SIZE;
    }

    /** How many bits all the sets hold. */
    int most() {
        return count(IntStream.range(0, sets.size()).boxed().toList());
    }

    /** The places of at most {@code limit} sets, to hold {@code wanted} bits; none is taken for fewer than {@code leastGain}. */
    List<Integer> choose(int wanted, int leastGain, int limit) {
        List<Integer> chosen = new ArrayList<>();
        while (count(chosen) < wanted && chosen.size() < limit) {
            Best best = bestBeside(union(chosen));
            if (best.gain < leastGain) {
                break;
            }
            chosen.add(best.set);
        }
        int enough = Math.min(wanted, count(chosen));
        improve(chosen);
        while (chosen.size() > 1) {
            List<Integer> all = chosen;
            List<Integer> fewer = IntStream.range(0, all.size())
                    .mapToObj(place -> without(all, place))
                    .max(Comparator.comparingInt(this::count))
                    .orElseThrow();
            improve(fewer);
            if (count(fewer) < enough) {
                break;
            }
            chosen = fewer;
        }
        return chosen;
    }

    /** Swaps each for the set that adds most to the others, until none is better. */
    private void improve(List<Integer> chosen) {
        int before = -1;
        for (int round = 0; round < MAX_SWAP_ROUNDS && count(chosen) > before; round++) {
            before = count(chosen);
            for (int place = 0; place < chosen.size(); place++) {
                long[] others = union(without(chosen, place));
                Best best = bestBeside(others);
                if (best.gain > gain(sets.get(chosen.get(place)), others)) {
                    chosen.set(place, best.set);
                }
            }
        }
    }

    private Best bestBeside(long[] held) {
        check.run();
        Best best = new Best(-1, 0);
        for (int set = 0; set < sets.size(); set++) {
            int gain = gain(sets.get(set), held);
            best = gain > best.gain ? new Best(set, gain) : best;
        }
        return best;
    }

    private static List<Integer> without(List<Integer> chosen, int place) {
        List<Integer> others = new ArrayList<>(chosen);
        others.remove(place);
        return others;
    }

    private int count(List<Integer> chosen) {
        return gain(union(chosen), new long[words]);
    }

    private long[] union(List<Integer> chosen) {
        long[] union = new long[words];
        for (int set : chosen) {
            long[] bits = sets.get(set);
            for (int word = 0; word < words; word++) {
                union[word] |= bits[word];
            }
        }
        return union;
    }

    private static int gain(long[] set, long[] held) {
        int gain = 0;
        for (int word = 0; word < set.length; word++) {
            gain += Long.bitCount(set[word] & ~held[word]);
        }
        return gain;
    }
}
