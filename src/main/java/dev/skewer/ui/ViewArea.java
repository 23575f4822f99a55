package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigation;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.map.LiveMap;
import dev.skewer.editing.tools.map.SpotMarks;
import dev.skewer.editing.tools.probes.AnswerMarks;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.geometry.Bounds;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.viewport.ViewportPane;
import java.util.List;
import java.util.function.Supplier;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The 3D view, and the plan that can stand beside it. The keyboard and the crosshair go to the one last pointed at. */
final class ViewArea {
    private static final double PLAN_SHARE = 0.45;

    /** Whether the keyboard crosshair is on, in whichever view is active. */
    final Signal<Boolean> crosshair = new Signal<>(false);

    final SplitPane root = new SplitPane();
    final CutControl cut;

    private final Views views;
    private final CameraInset inset;
    private final LiveMap map;
    private final Framed main;
    private final Framed plan;

    /** Whether the plan has yet to be fitted to this document. */
    private boolean planIsUnframed = true;

    private int document;
    private Bounds sceneBounds = Bounds.EMPTY;

    private record Framed(ViewState view, ViewportPane pane, ViewPopups popups, StackPane frame) {}

    ViewArea(Views views, LiveAnalysis analysis, Supplier<ContextMenu> contextMenu) {
        this.views = views;
        Editor editor = views.main().editor;
        Options options = views.main().options;
        ViewPopups overMain = new ViewPopups(views.main(), this::mainPane, contextMenu);
        ViewPopups overPlan = new ViewPopups(views.plan(), this::planPane, contextMenu);
        this.main = framed(views.main(), new ViewportPane(views.main(), overMain), overMain);
        this.plan = framed(views.plan(), main.pane.another(views.plan(), overPlan), overPlan);
        this.cut = new CutControl(editor, options, this::focus);
        Deferred.in(main.frame, "cut", cut).buildWhen(options.cut, on -> on);
        this.inset = new CameraInset(views.main());
        main.frame.getChildren().addAll(new Trail(editor), inset);

        this.map = new LiveMap(editor, options.map);
        root.getStyleClass().add("view-area");
        root.getItems().add(main.frame);
        for (Framed framed : List.of(main, plan)) {
            AnswerMarks.follow(framed.view, analysis);
            SpotMarks.follow(framed.view);
            framed.pane.addEventFilter(MouseEvent.ANY, event -> pointedAt(framed, event));
        }
        Signal.onAny(this::placeCrosshair, crosshair);
        views.onActivation(this::followActive);
        options.planBeside.follow(this::showPlan);
        editor.states().listen(state -> {
            boolean opened = state.document() != document;
            planIsUnframed |= opened;
            document = state.document();
            placePlanCamera();
            stayClearOf(state.committedPicker().bounds(), opened);
        });
        Signal.onAny(this::placePlanCamera, views.plan().viewport, options.cut, options.cutHeight);
    }

    ViewportPane mainPane() {
        return main.pane;
    }

    ViewportPane planPane() {
        return plan.pane;
    }

    private ViewportPane activePane() {
        return active().pane;
    }

    boolean isUpToDate() {
        return main.pane.isUpToDate() && plan.pane.isUpToDate() && inset.isUpToDate() && map.isIdle();
    }

    void focus() {
        activePane().requestFocus();
    }

    void listHitsAtCursor() {
        active().popups.listHits(views.active().pickAtCursor());
    }

    private Framed active() {
        return views.active().isPlan() ? plan : main;
    }

    private static Framed framed(ViewState view, ViewportPane pane, ViewPopups popups) {
        StackPane frame = new StackPane(pane);
        frame.getChildren().addListener((ListChangeListener<Node>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(pane::keepTextClearOf);
            }
        });
        frame.getChildren().add(new ViewCaption(view));
        frame.setMinSize(0, 0);
        // Its layers are not managed, so nothing else keeps one view from covering the other while they are resized.
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(frame.widthProperty());
        clip.heightProperty().bind(frame.heightProperty());
        frame.setClip(clip);
        return new Framed(view, pane, popups, frame);
    }

    /** A gesture with the button up, or an open context menu, keeps its view active while the pointer strays over the other view. */
    private void pointedAt(Framed framed, MouseEvent event) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED
                || (event.getEventType() == MouseEvent.MOUSE_MOVED
                        && !activePane().isBusy()
                        && views.active().anchor.isEmpty())) {
            views.activate(framed.view);
        }
    }

    private void followActive() {
        if (main.pane.isFocused() || plan.pane.isFocused()) {
            focus();
        }
        placeCrosshair();
        Bind.state(plan.frame, "idle", !views.active().isPlan());
        Bind.state(main.frame, "idle", views.active().isPlan());
    }

    private void placeCrosshair() {
        (views.active().isPlan() ? main : plan).pane.crosshair().on.set(false);
        activePane().crosshair().on.set(crosshair.get());
    }

    private void showPlan(boolean on) {
        // The views move under the pointer, so where it was in them no longer holds.
        for (Framed framed : List.of(main, plan)) {
            framed.pane.crosshair().on.set(false);
            framed.pane.release();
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
                || plan.pane.getWidth() < 2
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
