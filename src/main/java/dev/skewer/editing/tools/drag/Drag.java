package dev.skewer.editing.tools.drag;

import dev.skewer.base.UserError;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.geometry.Pixel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A gesture in progress. It previews as it goes, and ends in one step of the history or in none. */
public interface Drag {
    /**
     * What to show while dragging.
     *
     * @param readout the amount, shown beside the cursor
     */
    record Feedback(List<Mark> marks, String readout, String hint) {
        public List<Mark> withReadoutAt(Pixel cursor) {
            return readout.isEmpty()
                    ? marks
                    : Stream.concat(marks.stream(), Stream.of(new Mark.Readout(cursor, readout, Cue.PLAIN)))
                            .toList();
        }
    }

    /** A click does all of it. It changes nothing until it is released, so it also shows what a click would do. */
    interface OneClick extends Drag {}

    /**
     * Follows the pointer; or, if {@code typed} is not empty, takes that as the amount.
     *
     * @throws UserError if what was typed is not an amount
     */
    Feedback follow(Input input, String typed);

    /** Whether typed keys give this drag an amount. */
    default boolean takesTyping() {
        return false;
    }

    /** Commits, or returns the gesture's next stage. */
    Optional<Drag> release();

    /** As {@link #release}, for Enter with nothing typed. */
    default Optional<Drag> finish() {
        return release();
    }

    /** As {@link #release}, for Enter after an amount. */
    default Optional<Drag> acceptAmount() {
        return release();
    }

    /** Backspace, with nothing typed. */
    default void stepBack() {}

    /** Tab, which goes through a gesture's variants. */
    default void nextVariant() {}

    /** Whether the view may be zoomed and moved between its clicks. */
    default boolean followsCamera() {
        return false;
    }

    /** Whether it can end at any moment and keep what is done, so that a command's key may end it. */
    default boolean yieldsToCommands() {
        return false;
    }

    default void cancel() {}
}
