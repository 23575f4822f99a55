package dev.skewer.tools;

import static dev.skewer.scene.Layouts.v;

import dev.skewer.concurrent.Threads;
import dev.skewer.editor.Editor;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.History;
import dev.skewer.editor.Selection;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Mark;
import dev.skewer.scene.Layouts;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Scene;
import dev.skewer.scene.SceneObject;
import dev.skewer.tools.pointer.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The tools on synthetic input, with no window. */
final class ToolHarness implements Pointer.Popups {
    static final Camera FRONT = Camera.lookingAt(v(0, 0, 10), Vec3.ZERO);
    static final Camera ABOVE = Camera.lookingAt(v(5, 7, 10), Vec3.ZERO);

    final Editor editor = new Editor(Threads.DIRECT);
    final Options options = new Options();
    final Inspection inspection = new Inspection(editor, options);
    final Views views = new Views(editor, options, inspection);
    final ViewState viewState = views.main();
    final Pointer pointer = new Pointer(viewState, this);
    final List<Pick> listings = new ArrayList<>();
    boolean shift;
    boolean ctrl;
    boolean alt;

    ToolHarness(Camera camera, ToolKind tool, SceneObject... objects) {
        editor.open(EditorState.opening(Scene.of(Layouts.flat(objects)), true));
        viewState.camera.set(camera);
        options.tool.set(tool);
    }

    @Override
    public void listHits(Pick pick) {
        listings.add(pick);
    }

    @Override
    public void contextMenu(Pick pick) {}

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
