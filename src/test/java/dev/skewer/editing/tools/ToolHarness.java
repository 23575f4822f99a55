package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.History;
import dev.skewer.editing.Selection;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.pointer.Toolbox;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Underlays;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tools on synthetic input, with no window. */
final class ToolHarness implements Pointer.Popups {
    static final Camera FRONT = Camera.lookingAt(v(0, 0, 10), Vec3.ZERO);
    static final Camera ABOVE = Camera.lookingAt(v(5, 7, 10), Vec3.ZERO);

    final Editor editor = new Editor(Threads.DIRECT);
    final Toolbox toolbox = new Toolbox();
    final Cutaway cutaway = new Cutaway();
    final Display display = new Display();
    final Units units = new Units();
    final Snapping snapping = new Snapping();
    final Inspection inspection = new Inspection(editor, toolbox.placing);
    final Views views = new Views(editor, toolbox.placing, cutaway, display, inspection);
    final ViewState viewState = views.main();
    final ToolContext context = new ToolContext(editor, viewState, snapping, units);
    final Pointer pointer = new Pointer(context, toolbox, inspection, this);
    final List<Pick> listings = new ArrayList<>();
    boolean shift;
    boolean ctrl;
    boolean alt;

    ToolHarness(Camera camera, ToolKind tool, SceneObject... objects) {
        editor.open(EditorState.opening(Scene.of(Layouts.flat(objects)), true));
        viewState.camera.set(camera);
        toolbox.tool.set(tool);
    }

    @Override
    public void listHits(Pick pick) {
        listings.add(pick);
    }

    @Override
    public void contextMenu(Pick pick) {}

    /** From straight above, at 25 pixels a metre. */
    static Camera planOf(double x, double z) {
        return new Camera(v(x, 50, z), v(x, 0, z), Vec3.Z.negated(), new Lens.Orthographic(24), 0.1, 200);
    }

    /** Puts these lines on the ground as a drawing, each given as x, z, x, z and so on. */
    void underlay(double[]... chains) {
        List<PlanSegment> lines = Stream.of(chains)
                .map(chain -> new PlanPath(Plans.points(chain), false))
                .flatMap(path -> IntStream.range(0, path.segmentCount()).mapToObj(path::segment))
                .toList();
        editor.open(EditorState.opening(
                editor.state().scene().withUnderlays(List.of(Underlays.ofLines("drawing", lines))), true));
    }

    /** A few pixels off the point, as a hand would be. */
    Pixel near(Vec3 point) {
        return new Pixel(pixel(point).x() + 3, pixel(point).y() - 2);
    }

    void clickNear(Vec3 point) {
        pointer.move(input(near(point)));
        drag(near(point), near(point));
    }

    void enter(String typed) {
        pointer.type(typed);
        pointer.confirm();
    }

    Pixel pixel(Vec3 point) {
        return viewState.projection().project(point);
    }

    /** The point so many pixels from {@code origin} along a direction, as gizmos lay out their handles. */
    Vec3 handle(Vec3 origin, Vec3 direction, double pixels) {
        return origin.plus(direction.times(pixels * viewState.projection().metresPerPixel(origin)));
    }

    Input input(Pixel pixel) {
        return new Input(pixel.x(), pixel.y(), shift, ctrl, alt);
    }

    void click(Vec3 point) {
        drag(pixel(point), pixel(point));
    }

    void pull(Pixel from, Pixel to) {
        pointer.press(Pointer.Button.LEFT, input(from));
        pointer.move(input(to));
    }

    void drag(Pixel from, Pixel to) {
        pull(from, to);
        pointer.release(Pointer.Button.LEFT, input(to));
    }

    void drag(Vec3 from, Vec3 to) {
        drag(pixel(from), pixel(to));
    }

    void select(String... ids) {
        editor.select(Selection.of(List.of(ids)));
    }

    List<String> selected() {
        return editor.state().selection().ids();
    }

    Placed get(String id) {
        return editor.state().objects().get(id);
    }

    Vec3 at(String id) {
        return get(id).worldFromLocal().origin();
    }

    List<String> steps() {
        return editor.state().history().done().stream().map(History.Step::name).toList();
    }

    /** All the text that the tool shows. */
    String readout() {
        return viewState.toolMarks.get().stream()
                .map(mark -> mark instanceof Mark.Readout readout
                        ? readout.text()
                        : mark instanceof Mark.Text text ? text.text() : "")
                .collect(Collectors.joining(" "));
    }
}
