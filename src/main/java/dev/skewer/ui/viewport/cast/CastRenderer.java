package dev.skewer.ui.viewport.cast;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Transform;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.Content;
import dev.skewer.ui.viewport.chunks.ViewCut;
import dev.skewer.ui.viewport.graph.Aim;
import dev.skewer.ui.viewport.graph.Depths;
import dev.skewer.ui.viewport.graph.SceneGraph;
import dev.skewer.ui.viewport.underlay.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps one view's picture of a crowd in step with the document and the camera. Pictures are made in the background. */
public final class CastRenderer {
    /** Longer than the pauses within a gesture, so that the picture does not flicker between draft and smooth. */
    private static final Duration CALM = Duration.millis(300);

    /** The grid is drawn before every underlay. */
    private static final double GRID_VIEW_ORDER = 1;

    private final Editor editor;
    private final ViewState viewState;
    private final Display display;
    private final Signal<Boolean> crowded;
    private final Aim aim;
    private final Supplier<List<Overlay>> underlays;
    private final Runnable onPicture;
    private final Layers layers;
    private final PauseTransition calm = new PauseTransition(CALM);

    /** Two jobs, so that a draft need not wait for the smooth picture that it outdates. */
    private final LatestJob<Caster.Result> drafting;

    private final LatestJob<Caster.Result> smoothing;
    private Caster caster = new Caster();
    private @Nullable Shot requested;
    private @Nullable ScreenProjection shownProjection;
    private boolean refreshing;
    private boolean current;
    private boolean draft;
    private double renderScale = 1;

    /** It draws only while the document is {@code crowded}. {@code onPicture} runs whenever it has shown one. */
    public CastRenderer(
            Editor editor,
            ViewState viewState,
            Display display,
            Signal<Boolean> crowded,
            SceneGraph graph,
            Aim aim,
            Supplier<List<Overlay>> underlays,
            Runnable onPicture) {
        this.editor = editor;
        this.viewState = viewState;
        this.display = display;
        this.crowded = crowded;
        this.aim = aim;
        this.underlays = underlays;
        this.onPicture = onPicture;
        this.layers = new Layers(graph);
        this.drafting = new LatestJob<>(editor.threads(), this::show, this::fail);
        this.smoothing = new LatestJob<>(editor.threads(), this::show, this::fail);
        calm.setOnFinished(event -> smooth(Objects.requireNonNull(requested)));
        Signal.onAny(
                this::refresh,
                editor.states(),
                editor.motion(),
                viewState.camera,
                viewState.viewport,
                display.wireframe,
                display.grid,
                display.lightTheme);
        viewState.onCutawayChange(this::refresh);
        Signal.onAny(
                () -> {
                    if (isActive()) {
                        refresh();
                    } else {
                        stop();
                    }
                },
                crowded,
                viewState.shown);
    }

    /** Whether it shows the document as it is now, if only as a draft. */
    public boolean isCurrent() {
        return !isActive() || (current && !refreshing);
    }

    /** Whether it shows the document as it is now: smoothly, unless a drag is under way. */
    public boolean isUpToDate() {
        return isCurrent() && (!draft || viewState.state().isPreviewing());
    }

    /** Empty while it shows no picture. */
    public Optional<ScreenProjection> shownProjection() {
        return Optional.ofNullable(shownProjection);
    }

    public void setRenderScale(double scale) {
        renderScale = scale;
        refresh();
    }

    /** Makes a new picture if anything has changed, once the present event has had all its effects. */
    public void refresh() {
        if (isActive() && !refreshing) {
            refreshing = true;
            Platform.runLater(() -> {
                refreshing = false;
                if (isActive()) {
                    request(wanted());
                }
            });
        }
    }

    private boolean isActive() {
        return crowded.get() && viewState.shown.get();
    }

    private Shot wanted() {
        EditorState state = viewState.state();
        ScenePicker scene = state.moving() || !state.isPreviewing() ? state.committedPicker() : state.picker();
        Transform motion = state.isPreviewing() && !state.moving()
                ? Transform.IDENTITY
                : editor.motion().get();
        ScreenProjection projection = viewState.projection();
        List<Overlay> overlays = new ArrayList<>();
        aim.gridHeight(projection, Depths.of(scene.bounds(), projection.camera()))
                .ifPresent(height -> overlays.add(new Overlay(height, GRID_VIEW_ORDER)));
        overlays.addAll(underlays.get());
        return new Shot(
                Content.of(state),
                scene,
                motion,
                ViewCut.of(viewState),
                projection,
                overlays,
                new Shot.Style(display.wireframe.get(), display.lightTheme.get(), renderScale));
    }

    private void request(Shot shot) {
        if (shot.isSameAs(requested)) {
            // The same objects may have a newer index by now, and the older is megabytes.
            requested = shot;
            return;
        }
        boolean inMotion = (requested != null && !shot.projection().equals(requested.projection()))
                || !shot.motion().equals(Transform.IDENTITY)
                || viewState.state().isPreviewing()
                || !smoothing.isIdle();
        requested = shot;
        current = false;
        calm.stop();
        // A draft that is under way would arrive after a smooth picture that began now.
        if ((inMotion && display.draftInMotion.get()) || !drafting.isIdle()) {
            smoothing.cancel();
            Caster own = caster;
            drafting.requestNext(progress -> own.cast(shot, true, progress));
        } else {
            smooth(shot);
        }
    }

    private void smooth(Shot shot) {
        Caster own = caster;
        smoothing.requestNext(progress -> own.cast(shot, false, progress));
    }

    private void show(Caster.Result result) {
        Shot shot = result.shot();
        aim.through(
                shot.projection(),
                Depths.of(shot.scene().bounds(), shot.projection().camera()));
        layers.show(result);
        shownProjection = shot.projection();
        current = shot.isSameAs(requested);
        draft = result.draft();
        if (current && draft) {
            calm.playFromStart();
        }
        onPicture.run();
    }

    /** An old picture must not pass for the new one, so nothing is shown until the next change. */
    private void fail(UserError error) {
        layers.clear();
        shownProjection = null;
        current = true;
        draft = false;
        editor.threads().alert(new UserError("the scene could not be drawn", String.valueOf(error.getMessage())));
    }

    private void stop() {
        drafting.cancel();
        smoothing.cancel();
        calm.stop();
        layers.clear();
        caster = new Caster();
        requested = null;
        draft = false;
        shownProjection = null;
    }
}
