package dev.skewer.ui.views;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.annotate.AnnotationOptions;
import dev.skewer.editing.tools.camera.Navigation;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.map.LiveMap;
import dev.skewer.editing.tools.map.SpotMarks;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.probes.AnswerMarks;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.geometry.Bounds;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.viewport.ViewportNode;
import dev.skewer.ui.viewport.graph.SceneMeshes;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The 3D view, and the plan that can stand beside it. The keyboard and the crosshair go to the one last pointed at. */
public final class ViewArea {
    private static final double PLAN_SHARE = 0.45;

    /** Whether the keyboard crosshair is on, in whichever view is active. */
    public final Signal<Boolean> crosshair = new Signal<>(false);

    public final SplitPane root = new SplitPane();
    public final CutControl cut;

    private final Views views;
    private final CameraInset inset;
    private final LiveMap map;
    private final Framed main;
    private final Framed plan;

    /** Whether the plan has yet to be fitted to this document. */
    private boolean planIsUnframed = true;

    private int document;
    private Bounds sceneBounds = Bounds.EMPTY;

    private record Framed(ViewState view, ViewportNode node, ViewPopups popups, StackPane frame) {}

    public ViewArea(
            Editor editor,
            Views views,
            Units units,
            Cutaway cutaway,
            Display display,
            Inspection inspection,
            LiveAnalysis analysis,
            Signal<ToolKind> tool,
            AnnotationOptions annotating,
            MapOptions mapOptions,
            BiFunction<ViewState, Pointer.Popups, Pointer> pointerIn,
            Supplier<ContextMenu> contextMenu) {
        this.views = views;
        SceneMeshes meshes = new SceneMeshes(editor, display, views.main().section);
        Function<ViewState, Framed> framing = view -> {
            ViewPopups popups = new ViewPopups(
                    editor, view, units, inspection, view.isPlan() ? this::planNode : this::mainNode, contextMenu);
            return framed(
                    view,
                    units,
                    display,
                    new ViewportNode(
                            editor, view, display, inspection, tool, mapOptions, meshes, pointerIn.apply(view, popups)),
                    popups);
        };
        this.main = framing.apply(views.main());
        this.plan = framing.apply(views.plan());
        this.cut = new CutControl(editor, units, cutaway, this::focus);
        Deferred.in(main.frame, "cut", cut).buildWhen(cutaway.cut, on -> on);
        this.inset = new CameraInset(editor, views.main(), cutaway);
        main.frame.getChildren().addAll(new Trail(editor), new StoreyBar(editor), new OptionBar(editor), inset);

        this.map = new LiveMap(editor, mapOptions);
        root.getStyleClass().add("view-area");
        root.getItems().add(main.frame);
        for (Framed framed : List.of(main, plan)) {
            AnswerMarks.follow(
                    editor,
                    framed.view,
                    units,
                    display,
                    inspection.distanceMode,
                    analysis,
                    annotating.dimensionEnd,
                    mapOptions.picture);
            SpotMarks.follow(framed.view, units, tool, mapOptions);
            framed.node.addEventFilter(MouseEvent.ANY, event -> pointedAt(framed, event));
        }
        Signal.onAny(this::placeCrosshair, crosshair);
        views.onActivation(this::followActive);
        views.planBeside.follow(this::showPlan);
        editor.states().listen(state -> {
            boolean opened = state.document() != document;
            planIsUnframed |= opened;
            document = state.document();
            placePlanCamera();
            stayClearOf(state.committedPicker().bounds(), opened);
        });
        Signal.onAny(this::placePlanCamera, views.plan().viewport, cutaway.cut, cutaway.height);
    }

    public ViewportNode mainNode() {
        return main.node;
    }

    public ViewportNode planNode() {
        return plan.node;
    }

    private ViewportNode activeNode() {
        return active().node;
    }

    public boolean isUpToDate() {
        return main.node.isUpToDate() && plan.node.isUpToDate() && inset.isUpToDate() && map.isIdle();
    }

    public void focus() {
        activeNode().requestFocus();
    }

    public void listHitsAtCursor() {
        active().popups.listHits(views.active().pickAtCursor());
    }

    private Framed active() {
        return views.active().isPlan() ? plan : main;
    }

    private static Framed framed(ViewState view, Units units, Display display, ViewportNode node, ViewPopups popups) {
        StackPane frame = new StackPane(node);
        frame.getChildren().addListener((ListChangeListener<Node>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(node::keepTextClearOf);
            }
        });
        frame.getChildren().add(new ViewCaption(view, units, display));
        frame.setMinSize(0, 0);
        // Its layers are not managed, so nothing else keeps one view from covering the other while they are resized.
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(frame.widthProperty());
        clip.heightProperty().bind(frame.heightProperty());
        frame.setClip(clip);
        return new Framed(view, node, popups, frame);
    }

    /** A gesture with the button up, or an open context menu, keeps its view active while the pointer strays over the other view. */
    private void pointedAt(Framed framed, MouseEvent event) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED
                || (event.getEventType() == MouseEvent.MOUSE_MOVED
                        && !activeNode().isBusy()
                        && views.active().anchor.isEmpty())) {
            views.activate(framed.view);
        }
    }

    private void followActive() {
        if (main.node.isFocused() || plan.node.isFocused()) {
            focus();
        }
        placeCrosshair();
        Bind.state(plan.frame, "idle", !views.active().isPlan());
        Bind.state(main.frame, "idle", views.active().isPlan());
    }

    private void placeCrosshair() {
        (views.active().isPlan() ? main : plan).node.crosshair().on.set(false);
        activeNode().crosshair().on.set(crosshair.get());
    }

    private void showPlan(boolean on) {
        // The views move under the pointer, so where it was in them no longer holds.
        for (Framed framed : List.of(main, plan)) {
            framed.node.crosshair().on.set(false);
            framed.node.release();
        }
        if (on) {
            new Navigator(main.view).resizing(() -> {
                root.getItems().add(0, plan.frame);
                root.setDividerPosition(0, PLAN_SHARE);
                // Each view is fitted once it has its size.
                root.applyCss();
                root.layout();
            });
            placePlanCamera();
        } else {
            root.getItems().remove(plan.frame);
        }
        followActive();
    }

    /** What is built may grow past an orthographic eye. A file's own camera, and one that is looked through, stay where they are. */
    private void stayClearOf(Bounds bounds, boolean opened) {
        if (!opened
                && !bounds.equals(sceneBounds)
                && main.view.lookThrough.taken.get().isEmpty()) {
            main.view.camera.update(camera -> Navigation.clearOf(camera, bounds));
        }
        sceneBounds = bounds;
    }

    private void placePlanCamera() {
        if (!plan.view.shown.get()
                || plan.node.getWidth() < 2
                || plan.view.state().isPreviewing()) {
            return;
        }
        Navigator navigator = new Navigator(plan.view);
        if (planIsUnframed) {
            planIsUnframed = false;
            navigator.frameAll();
        }
        navigator.keepClear();
    }
}
