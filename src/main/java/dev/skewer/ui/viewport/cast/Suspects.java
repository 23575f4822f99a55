package dev.skewer.ui.viewport.cast;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The ids that may be of something see-through, as far as earlier pictures have shown. Looking up each of a million parts would
 * take far longer than its rays. It goes by an id's last step, which all copies of a part share. Any thread may use it.
 */
final class Suspects {
    private final Set<String> lastSteps = ConcurrentHashMap.newKeySet();

    boolean isEmpty() {
        return lastSteps.isEmpty();
    }

    void add(String id) {
        lastSteps.add(lastStepOf(id));
    }

    boolean includes(String id) {
        return lastSteps.contains(lastStepOf(id));
    }

    private static String lastStepOf(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }
}
