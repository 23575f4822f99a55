package dev.skewer.formats.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a reader or writer skipped or assumed. Repeats are dropped, and the number of warnings is limited. */
public final class Warnings {
    private static final int MAX_COUNT = 30;

    private final Set<String> messages = new LinkedHashSet<>();
    private boolean flooded;

    public void add(String message) {
        if (messages.size() < MAX_COUNT) {
            messages.add(message);
        } else {
            flooded |= !messages.contains(message);
        }
    }

    public List<String> list() {
        List<String> list = new ArrayList<>(messages);
        if (flooded) {
            list.add("there are more warnings than these " + MAX_COUNT);
        }
        return List.copyOf(list);
    }
}
