package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.SectionLine;
import java.util.List;
import java.util.Optional;

/** A window's views of its document: the one that turns, and the plan. Keys and menus act on the one that was last pointed at. */
public final class Views {
    /** These two are the active view's. */
    public final Signal<Optional<Pick>> hover = new Signal<>(Optional.empty());

    public final Signal<String> hint = new Signal<>("");

    /** Whether the view that turns is orthographic. The plan always is. */
    public final Signal<Boolean> orthographic = new Signal<>(false);

    public final Signal<Boolean> planBeside = new Signal<>(false);

    private final PlacingOptions placing;
    private final Cutaway cutaway;
    private final ViewState main;
    private final ViewState plan;
    private final Signal<ViewState> active;
    private int document;

    public Views(Editor editor, PlacingOptions placing, Cutaway cutaway, Display display, Inspection inspection) {
        this.placing = placing;
        this.cutaway = cutaway;
        this.main = new ViewState(editor, placing, cutaway, display, inspection.rayMethod, null);
        this.plan = new ViewState(editor, placing, cutaway, display, inspection.rayMethod, main);
        this.active = new Signal<>(main);
        this.document = editor.state().document();
        plan.camera.set(new Camera(
                Vec3.Y.times(10),
                Vec3.ZERO,
                Vec3.Z.negated(),
                new Lens.Orthographic(20),
                Camera.DEFAULT_NEAR,
                Camera.DEFAULT_FAR));
        for (ViewState view : List.of(main, plan)) {
            view.hover.listen(pick -> pick.ifPresent(inspection::hover));
            Signal.onAny(this::mirror, view.hover, view.hint, view.camera);
        }
        active.listen(view -> mirror());
        planBeside.follow(on -> {
            plan.shown.set(on);
            activate(on ? active() : main);
        });
        cutaway.cut.listen(on -> cutaway.height.update(height -> withinScene(
                height,
                editor.state().storey().elevation(),
                editor.state().picker().bounds())));
        cutaway.cut.listen(on -> cutaway.section.update(shown -> shown.filter(id -> !on)));
        cutaway.section.listen(id -> main.section.get().ifPresent(this::face));
        editor.states().listen(this::follow);
    }

    /** Shows the scene's sections in turn, and after the last the whole again. */
    public void showNextSection() {
        List<String> ids = main.state().scene().currentDrawings().stream()
                .filter(drawing -> drawing.line().isPresent())
                .map(Drawing::id)
                .toList();
        int next = cutaway.section
                        .get()
                        .filter(id -> main.section.get().isPresent())
                        .map(ids::indexOf)
                        .orElse(-1)
                + 1;
        cutaway.section.set(Optional.empty());
        cutaway.section.set(ids.stream().skip(next).findFirst());
    }

    /** From a little above and to the right, so that the depth of the rooms shows. */
    private void face(SectionLine line) {
        Camera now = main.camera.get();
        Vec3 back = line.along().times(0.25).minus(line.ahead()).at(0.2);
        main.camera.set(new Camera(back, Vec3.ZERO, Vec3.Y, now.lens(), now.near(), now.far())
                .framing(main.state().picker().bounds(), main.viewport.get().aspect()));
    }

    /** The view whose camera is stored in the scene's file. */
    public ViewState main() {
        return main;
    }

    /** It is on screen while {@link #planBeside} is on. */
    public ViewState plan() {
        return plan;
    }

    public ViewState active() {
        return active.get();
    }

    public void activate(ViewState view) {
        active.set(view.shown.get() ? view : main);
    }

    public void onActivation(Runnable listener) {
        Signal.onAny(listener, active);
    }

    /** A height that would hide everything, as for a building on a hill, gives way to one that suits the scene. */
    private static double withinScene(double height, double floor, Bounds scene) {
        return scene.isEmpty() || floor + height > scene.min().y()
                ? height
                : Rounding.toStep(scene.min().y() - floor + Cutaway.PLAN_CUT, 0.01);
    }

    private void follow(EditorState state) {
        placing.follow(state);
        if (state.document() != document) {
            document = state.document();
            cutaway.cut.set(false);
            cutaway.section.set(Optional.empty());
            cutaway.storeysAbove.set(false);
            cutaway.height.set(Cutaway.PLAN_CUT);
            placing.putDown();
            main.forgetDocument();
            plan.forgetDocument();
        }
    }

    private void mirror() {
        hover.set(active().hover.get());
        hint.set(active().hint.get());
        orthographic.set(main.camera.get().isOrthographic());
    }
}
