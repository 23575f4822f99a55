package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One string for each type that a file names. Millions of entities share a few hundred, so most are found without making one. */
final class TypeNames {
    private static final int RECENT = 4096;

    private final Map<String, String> all = new HashMap<>();
    private final byte[][] spellings = new byte[RECENT][];
    private final String[] recent = new String[RECENT];

    /** In upper case. */
    String of(byte[] text, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 31 * hash + text[at];
        }
        int slot = hash & (RECENT - 1);
        byte[] known = spellings[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, text, from, to)) {
            spellings[slot] = Arrays.copyOfRange(text, from, to);
            recent[slot] = all.computeIfAbsent(
                    new String(text, from, to - from, ISO_8859_1).toUpperCase(Locale.ROOT), String::intern);
        }
        return recent[slot];
    }

    Set<String> matching(Predicate<String> wanted) {
        return all.keySet().stream().filter(wanted).map(String::intern).collect(Collectors.toSet());
    }
}
