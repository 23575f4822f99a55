package dev.skewer.editing.tools.pointer;

import dev.skewer.base.UserError;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.drag.Drag;
import java.util.List;

/** What has been typed during one stage of a drag. */
final class TypedAmount {
    private String text = "";
    private boolean bad;

    String text() {
        return text;
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Whether the drag refused it the last time that it followed. */
    boolean isBad() {
        return bad;
    }

    void append(String more) {
        text += more;
    }

    void backspace() {
        text = text.substring(0, Math.max(0, text.length() - 1));
    }

    /** Has {@code drag} follow the cursor with this amount, and gives all there is to show. A refusal keeps {@code hint}. */
    Drag.Feedback follow(Drag drag, Input cursor, String hint) {
        try {
            Drag.Feedback feedback = drag.follow(cursor, text);
            bad = false;
            String readout = isEmpty() ? feedback.readout() : text + "|    " + feedback.readout();
            return new Drag.Feedback(
                    new Drag.Feedback(feedback.marks(), readout, "").withReadoutAt(cursor.pixel()),
                    "",
                    feedback.hint());
        } catch (UserError refusal) {
            bad = true;
            return new Drag.Feedback(
                    List.of(new Mark.Readout(cursor.pixel(), text + "|    " + refusal.reason(), Cue.FAIL)), "", hint);
        }
    }
}
