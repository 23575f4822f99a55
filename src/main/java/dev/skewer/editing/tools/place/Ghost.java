package dev.skewer.editing.tools.place;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import org.jspecify.annotations.Nullable;

/** A preview that stays up while no gesture is under way, and comes back after each command that ends it. */
public final class Ghost {
    private final Editor editor;
    private @Nullable Object shown;
    private @Nullable EditorState askedIn;

    public Ghost(Editor editor) {
        this.editor = editor;
    }

    /** Shows what {@code edit} adds, and leaves the selection alone. Equal keys stand for equal edits. */
    @SuppressWarnings("ReferenceEquality")
    public void show(Object key, Edit edit) {
        EditorState state = editor.state();
        if (key.equals(shown) && (state.isPreviewing() || state == askedIn)) {
            return;
        }
        shown = key;
        askedIn = state;
        // An edit that is under way ends all previews as its last step.
        editor.queue().submitLast(() -> {
            if (key.equals(shown)) {
                editor.preview(before -> edit.apply(before).with(before.selection()));
            }
        });
    }

    public void hide() {
        if (shown != null) {
            shown = null;
            askedIn = null;
            editor.endPreview();
        }
    }
}
