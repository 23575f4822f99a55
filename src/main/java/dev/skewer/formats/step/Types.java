package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.formats.mesh.IntList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The types that a file names. Millions of entities share a few hundred, so most are found without making a string. */
final class Types {
    private static final int RECENT = 4096;

    /** {@code name} is in upper case, and {@code entities} are the places in file order of those that have it. */
    record Type(String name, IntList entities) {}

    private final Map<String, Type> all = new TreeMap<>();
    private final byte[][] spellings = new byte[RECENT][];
    private final Type[] recent = new Type[RECENT];

    Type of(byte[] text, int from, int to) {
        int length = to - from;
        int slot = length == 0
                ? 0
                : (((length * 31 + text[to - 1]) * 31 + text[from + length / 2]) * 31 + text[from + 3 * length / 4])
                        & (RECENT - 1);
        byte[] known = spellings[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, text, from, to)) {
            spellings[slot] = Arrays.copyOfRange(text, from, to);
            recent[slot] = all.computeIfAbsent(
                    new String(text, from, length, ISO_8859_1).toUpperCase(Locale.ROOT),
                    name -> new Type(name.intern(), new IntList()));
        }
        return recent[slot];
    }

    /** By name. */
    Collection<Type> all() {
        return all.values();
    }
}
