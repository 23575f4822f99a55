package dev.skewer.tools;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import java.util.Optional;

/** A window's views of its document. Keys and menus act on the one that was last pointed at. */
public final class Views {
    /** These three are the active view's. */
    public final Signal<Optional<Pick>> hover = new Signal<>(Optional.empty());

    public final Signal<String> hint = new Signal<>("");
    public final Signal<Boolean> orthographic = new Signal<>(false);

    private final ViewState main;
    private ViewState active;

    public Views(Editor editor, Options options, Inspection inspection) {
        this.main = new ViewState(editor, options, inspection);
        this.active = main;
        follow(main);
    }

    /** The view whose camera is stored in the scene's file. */
    public ViewState main() {
        return main;
    }

    public ViewState active() {
        return active;
    }

    public ViewState add() {
        ViewState view = new ViewState(main.editor, main.options, main.inspection);
        follow(view);
        return view;
    }

    private void follow(ViewState view) {
        view.hover.listen(pick -> active = pick.isPresent() ? view : active);
        Signal.onAny(this::mirror, view.hover, view.hint, view.camera);
    }

    private void mirror() {
        hover.set(active.hover.get());
        hint.set(active.hint.get());
        orthographic.set(active.camera.get().isOrthographic());
    }
}
