package dev.skewer.ui.viewport.underlay;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayContent;
import dev.skewer.ui.viewport.paint.Fx;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.transform.Affine;

/** Keeps one view's nodes in step with the scene's underlays. */
public final class UnderlayRenderer {
    /** As for edges, scaling towards the eye brings an underlay in front of a floor at its height, on the same pixels. */
    private static final double DEPTH_BIAS = 0.0005;

    private record Key(String id, UnderlayContent content) {}

    private record Shown(UnderlayNode node, Affine bias) {}

    private final ViewState view;
    private final Group group;
    private final Signal<ToolKind> tool;
    private final Display display;
    private final Editor editor;
    private final Map<Key, Shown> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::draw);
    private List<Underlay> underlays = List.of();
    private double renderScale = 1;
    private boolean waiting;

    /** {@code redraw} has the view's clip planes worked out again. */
    public UnderlayRenderer(
            Editor editor, ViewState view, Display display, Signal<ToolKind> tool, Group group, Runnable redraw) {
        this.view = view;
        this.group = group;
        this.tool = tool;
        this.display = display;
        this.editor = editor;
        editor.states().follow(state -> {
            if (!view.underlays().equals(underlays)) {
                underlays = view.underlays();
                redraw.run();
                request();
            }
        });
        Signal.onAny(this::request, view.camera, view.viewport, view.shown, display.lightTheme, tool);
        view.onCutawayChange(this::request);
    }

    public void setRenderScale(double scale) {
        renderScale = scale;
        request();
    }

    public boolean isUpToDate() {
        return !waiting && shown.values().stream().allMatch(each -> each.node.isUpToDate());
    }

    private void request() {
        if (!underlays.isEmpty() || !shown.isEmpty()) {
            waiting = true;
            frame.request();
        }
    }

    private void draw() {
        waiting = false;
        List<Underlay> visible = visible();
        boolean overWalls = areOverWalls();
        Map<Key, Shown> earlier = new HashMap<>(shown);
        shown.clear();
        for (Underlay underlay : visible) {
            Key key = new Key(underlay.id(), underlay.content());
            Shown each = Optional.ofNullable(earlier.remove(key)).orElseGet(() -> add(underlay));
            each.node.node().setViewOrder(-shown.size());
            each.node.node().setDepthTest(overWalls ? DepthTest.DISABLE : DepthTest.INHERIT);
            each.bias.setToTransform(Fx.affine(bias(view, (double) shown.size() / visible.size())));
            each.node.show(underlay, view.projection(), renderScale, display.lightTheme.get());
            shown.put(key, each);
        }
        earlier.values().forEach(gone -> group.getChildren().remove(gone.node.node()));
    }

    /** Where each underlay is drawn, in the order of drawing. */
    public List<Overlay> overlays() {
        List<Underlay> visible = visible();
        Camera camera = view.camera.get();
        return IntStream.range(0, visible.size())
                .mapToObj(rank -> areOverWalls()
                        ? new Overlay(camera.eye().y() - camera.near() - 1e-6, -rank)
                        : Overlay.at(visible.get(rank).elevation(), bias(view, (double) rank / visible.size()), -rank))
                .toList();
    }

    /** From the lowest up, and lines over scans, since what is drawn later blends over what is drawn earlier. */
    private List<Underlay> visible() {
        return underlays.stream()
                .filter(underlay -> view.shown.get()
                        && underlay.visible()
                        && underlay.elevation() <= view.cutOrInfinity()
                        && !underlay.bounds().isEmpty())
                .sorted(Comparator.comparingDouble(Underlay::elevation)
                        .thenComparing(underlay -> underlay.drawing().isPresent()))
                .toList();
    }

    /** Traced walls cover the very doorways that are to be clicked. */
    private boolean areOverWalls() {
        return tool.get().cutsOpenings() && view.camera.get().forward().y() < -1 + 1e-9;
    }

    private Shown add(Underlay underlay) {
        Threads threads = editor.threads();
        UnderlayNode node = underlay.drawing()
                .<UnderlayNode>map(drawing -> new DrawingNode(drawing, threads))
                .orElseGet(() -> new RasterNode(underlay.scan().orElseThrow(), threads));
        Affine bias = new Affine();
        node.node().getTransforms().add(0, bias);
        group.getChildren().add(node.node());
        return new Shown(node, bias);
    }

    /** A move towards the eye, on the same pixels. {@code rank} is from 0 to 1. */
    static Transform bias(ViewState view, double rank) {
        Camera camera = view.camera.get();
        return camera.isOrthographic()
                ? Transform.translation(
                        camera.forward().times(-(1.5 + rank) * view.projection().metresPerPixel(camera.target())))
                : Transform.scaling(Vec3.ONE.times(1 - DEPTH_BIAS * (1 + 0.9 * rank)))
                        .about(camera.eye());
    }
}
