package dev.skewer.tools.drag;

import dev.skewer.overlay.Mark;
import dev.skewer.tools.Input;
import java.util.List;
import java.util.Optional;

/** A gesture in progress. It previews as it goes, and ends in one step of the history or in none. */
public interface Drag {
    /**
     * What to show while dragging.
     *
     * @param readout the amount, shown beside the cursor
     */
    record Feedback(List<Mark> marks, String readout, String hint) {}

    /**
     * Follows the pointer; or, if {@code typed} is not empty, takes that as the amount.
     *
     * @throws Refusal if what was typed is not an amount
     */
    Feedback follow(Input input, String typed);

    /** Whether typed keys give this drag an amount. */
    default boolean takesTyping() {
        return false;
    }

    /** Commits, or returns the gesture's next stage. */
    Optional<Drag> release();

    void cancel();
}
