package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.model.UserData;
import dev.skewer.model.storeys.Exit;
import java.util.LinkedHashMap;
import java.util.Map;

/** Edits to notes. Blank text removes one. */
public final class NoteEdits {
    private static final String UNTITLED = "Note";

    private NoteEdits() {}

    /** {@code typed} is "Title: text", or just the text. */
    public static Edit add(String typed) {
        String[] halves = typed.split(":(\\s|$)", 2);
        boolean titled = halves.length == 2 && !halves[0].isBlank();
        String title = titled ? halves[0].strip() : UNTITLED;
        String text = titled ? halves[1] : typed;
        return before -> {
            if (text.isBlank()) {
                throw new UserError("Type a title, a colon and the text, as in Finish: oak");
            }
            if (before.selected().stream()
                    .anyMatch(placed -> placed.object().notes().containsKey(title))) {
                throw new UserError(
                        "There is a note called “" + title + "” already; type another title and a colon first");
            }
            return set(title, text).apply(before);
        };
    }

    /** On each selected object. A camera or scanner has no notes. */
    public static Edit set(String title, String text) {
        return before -> before.updateSelected(object ->
                object.form().kind().isSensor() ? object : object.withUserData(noted(object.userData(), title, text)));
    }

    /** On each selected object. */
    public static Edit setExit(boolean isExit) {
        return set(Exit.NOTE, isExit ? "yes" : "no");
    }

    public static Edit setOnComponent(String id, String title, String text) {
        return ComponentEdits.update(id, component -> component.withUserData(noted(component.userData(), title, text)));
    }

    private static UserData noted(UserData data, String title, String text) {
        if (data.extras().fields().containsKey("notes")) {
            throw new UserError("Its “notes” are another program's, and saving would replace them");
        }
        Map<String, String> notes = new LinkedHashMap<>(data.notes());
        notes.compute(title, (same, old) -> text.isBlank() ? null : text.strip());
        return new UserData(notes, data.extras());
    }
}
