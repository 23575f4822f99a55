package dev.skewer.ui.viewport;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Viewport;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.cast.CastRenderer;
import dev.skewer.ui.viewport.graph.Aim;
import dev.skewer.ui.viewport.graph.SceneGraph;
import dev.skewer.ui.viewport.graph.SceneMeshes;
import dev.skewer.ui.viewport.graph.SceneRenderer;
import dev.skewer.ui.viewport.input.KeyboardCrosshair;
import dev.skewer.ui.viewport.input.ViewportInput;
import dev.skewer.ui.viewport.paint.AxisWidget;
import dev.skewer.ui.viewport.paint.Highlights;
import dev.skewer.ui.viewport.paint.MarkPainter;
import dev.skewer.ui.viewport.paint.NextFrame;
import dev.skewer.ui.viewport.underlay.MapRenderer;
import dev.skewer.ui.viewport.underlay.Overlay;
import dev.skewer.ui.viewport.underlay.UnderlayRenderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.transform.Scale;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The 3D view: the SubScene or a picture that is cast, and a canvas of marks in front of it. */
public final class ViewportNode extends javafx.scene.layout.Region {
    private static final double WIDGET_MARGIN = 8;

    private final ViewState viewState;
    private final SceneGraph graph = new SceneGraph();

    private final Canvas overlay = new Canvas();
    private final AxisWidget axes;

    private final SceneRenderer renderer;
    private final CastRenderer cast;
    private final UnderlayRenderer underlays;
    private final MapRenderer map;
    private final Pointer pointer;
    private final KeyboardCrosshair crosshair;
    private final NextFrame frame = new NextFrame(this::paint);
    private final ObservableValue<Number> renderScale;
    private boolean viewChanged = true;
    private @Nullable Painted painted;
    private final Highlights highlights;
    private final List<Node> controls = new ArrayList<>();

    private record Painted(List<Mark> marks, ScreenProjection projection, List<Rectangle2D> controls) {}

    /** The views of one document share their {@code meshes}. */
    public ViewportNode(
            Editor editor,
            ViewState viewState,
            Display display,
            Inspection inspection,
            Signal<ToolKind> tool,
            MapOptions mapOptions,
            SceneMeshes meshes,
            Pointer pointer) {
        this.viewState = viewState;
        this.axes = new AxisWidget(viewState);
        this.highlights = new Highlights(editor, viewState, inspection, tool, frame::request);
        Aim aim = new Aim(viewState, display, mapOptions, graph);
        this.renderer = new SceneRenderer(editor, viewState, display, aim, meshes, graph);
        this.underlays = new UnderlayRenderer(editor, viewState, display, tool, graph.underlays, this::redraw);
        this.map = new MapRenderer(viewState, mapOptions, graph.underlays, this::redraw);
        this.cast = new CastRenderer(editor, viewState, display, meshes.crowded, graph, aim, this::overlays, () -> {
            renderer.clear();
            frame.request();
        });
        tool.listen(kind -> cast.refresh());
        meshes.crowded.listen(crowded -> frame.request());
        this.pointer = pointer;
        this.crosshair = new KeyboardCrosshair(editor, viewState, pointer);
        new ViewportInput(this, viewState, pointer, crosshair).install();
        getStyleClass().add("scene-view");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("plan"), viewState.isPlan());
        setFocusTraversable(true);
        setAccessibleText(viewState.isPlan() ? "Plan view" : "Scene view");

        overlay.setMouseTransparent(true);
        getChildren().addAll(graph.screen, overlay, axes);
        getChildren().forEach(layer -> layer.setManaged(false));
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            getChildren().add(explainMissing3d());
        }

        renderScale = sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .orElse(1.0);
        renderScale.subscribe(scale -> graph.setRenderScale(scale.doubleValue()));

        renderScale.subscribe(scale -> underlays.setRenderScale(scale.doubleValue()));
        renderScale.subscribe(scale -> cast.setRenderScale(scale.doubleValue()));
        viewState.camera.listen(camera -> viewChanged = true);

        Signal.onAny(
                frame::request,
                viewState.camera,
                viewState.viewport,
                editor.states(),
                editor.motion(),
                viewState.hover,
                inspection.spotlight,
                viewState.toolMarks,
                viewState.answerMarks,
                viewState.mapMarks,
                crosshair.position);
        viewState.onCutawayChange(frame::request);
        viewState.shown.listen(shown -> frame.request());
        axes.setVisible(!viewState.isPlan());
        keepTextClearOf(axes);
        tool.follow(kind -> setCursor(kind.selects() ? Cursor.DEFAULT : Cursor.CROSSHAIR));
    }

    /** For a control that floats over this view, and whose parent has the same origin. */
    public void keepTextClearOf(Node control) {
        controls.add(control);
        control.visibleProperty().addListener((property, was, visible) -> frame.request());
        control.boundsInParentProperty().addListener((property, was, bounds) -> frame.request());
    }

    /** Whether a drag or a flight is under way, which then owns the keyboard. */
    public boolean isBusy() {
        return pointer.isBusy();
    }

    /** Whether the objects are drawn as they are now, if only as a draft. */
    public boolean isCurrent() {
        return renderer.isUpToDate() && cast.isCurrent();
    }

    /** Whether the picture has caught up with the document. */
    public boolean isUpToDate() {
        return renderer.isUpToDate()
                && cast.isUpToDate()
                && highlights.isUpToDate()
                && underlays.isUpToDate()
                && map.isUpToDate();
    }

    /** What the picture on the screen was taken through. One that is cast follows the camera a moment later. */
    public ScreenProjection shownProjection() {
        return cast.shownProjection().orElseGet(viewState::projection);
    }

    /** Ends any gesture, as when the view is taken off the screen. */
    public void release() {
        pointer.cancel();
        pointer.leave();
        viewState.hover.set(Optional.empty());
    }

    public KeyboardCrosshair crosshair() {
        return crosshair;
    }

    /** The view as it is on screen, at the screen's own resolution. */
    public Image picture() {
        SnapshotParameters parameters = new SnapshotParameters();
        double scale = renderScale.getValue().doubleValue();
        parameters.setTransform(new Scale(scale, scale));
        return snapshot(parameters, null);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double width = Math.max(1, getWidth());
        double height = Math.max(1, getHeight());
        graph.setSize(width, height);
        overlay.setWidth(width);
        overlay.setHeight(height);
        axes.relocate(width - axes.getWidth() - WIDGET_MARGIN, WIDGET_MARGIN);
        viewState.viewport.set(Viewport.of(width, height));
    }

    private void redraw() {
        renderer.redraw();
        // An underlay may ask while this is still being made.
        Platform.runLater(() -> cast.refresh());
    }

    private List<Overlay> overlays() {
        return Stream.concat(underlays.overlays().stream(), map.overlay().stream())
                .toList();
    }

    private void paint() {
        ScreenProjection projection = shownProjection();
        // Marks that ran ahead of the picture would float over it, and their frame would hold it up.
        boolean awaitsPicture =
                painted != null && projection.equals(painted.projection) && !projection.equals(viewState.projection());
        if (!viewState.shown.get() || awaitsPicture) {
            return;
        }

        if (viewChanged) {
            viewChanged = false;
            axes.paint();
        }
        List<Mark> marks = new ArrayList<>(highlights.marks());
        marks.addAll(viewState.answerMarks.get());
        marks.addAll(viewState.mapMarks.get());
        marks.addAll(viewState.toolMarks.get());
        crosshair.position.get().ifPresent(at -> marks.add(new Mark.Crosshair(at, Cue.HOT)));
        // Any drawing on a canvas has the whole view composited again, so an unchanged picture is left alone.
        Painted next = new Painted(marks, projection, areasOfControls());
        if (!next.equals(painted)) {
            painted = next;
            overlay.getGraphicsContext2D().clearRect(0, 0, overlay.getWidth(), overlay.getHeight());
            new MarkPainter(overlay.getGraphicsContext2D(), projection, next.controls).paint(marks);
        }
    }

    private List<Rectangle2D> areasOfControls() {
        return controls.stream()
                .filter(Node::isVisible)
                .map(control -> control.localToParent(control.getLayoutBounds()))
                .map(area -> new Rectangle2D(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight()))
                .toList();
    }

    private static Label explainMissing3d() {
        Label label = new Label("""
                JavaFX found no 3D graphics here, so objects cannot be drawn.
                It needs OpenGL 2.1 or Direct3D 9. On Linux, install Mesa (libgl1 and libgl1-mesa-dri),
                and start Skewer with its launcher, which allows software rendering.
                Picking, the panels and the command line all still work.""");
        label.getStyleClass().add("missing-3d");
        label.relocate(24, 64);
        label.setMouseTransparent(true);
        return label;
    }
}
