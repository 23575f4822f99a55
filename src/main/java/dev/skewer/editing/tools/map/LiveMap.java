package dev.skewer.editing.tools.map;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.Floors;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.map.MapSubject;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the camera map up to date in the background: coarse at once, and then finer for as long as nothing changes. */
public final class LiveMap {
    /** Longer than the pauses within a drag, whose frames would otherwise share the processor with a map that is soon dropped. */
    private static final Duration REST = Duration.ofMillis(400);

    private final Editor editor;
    private final MapOptions options;
    private final LatestJob<Pass> coarse;
    private final LatestJob<Pass> finer;
    private @Nullable Request asked;

    /** Only the coarse job uses it. */
    private volatile @Nullable KnownFloors floors;

    private record Request(
            int document, ScenePicker picker, Storey storey, Optional<Area> area, double height, DensityBands limits) {}

    private record Pass(Request request, MapPicture picture) {}

    private record KnownFloors(ScenePicker picker, Floors floors) {}

    public LiveMap(Editor editor, MapOptions options) {
        this.editor = editor;
        this.options = options;
        this.coarse = new LatestJob<>(editor.threads(), this::showCoarse, this::fail);
        this.finer = new LatestJob<>(editor.threads(), this::show, this::fail);
        Signal.onAny(this::follow, editor.states(), options.shown, options.height);
        follow();
    }

    public boolean isIdle() {
        return coarse.isIdle() && finer.isIdle();
    }

    /** The area probe that is all that is selected. */
    public static Optional<Probe> selectedArea(EditorState state) {
        return state.selection()
                .soleElement()
                .flatMap(element -> element.probeIn(state.scene()))
                .filter(probe -> probe.area().isPresent());
    }

    private void follow() {
        EditorState state = editor.state();
        Optional<Area> area = selectedArea(state).flatMap(Probe::area);
        Request request = area.isPresent() || options.shown.get()
                ? new Request(
                        state.document(),
                        state.picker(),
                        state.storey(),
                        area,
                        options.height.get(),
                        state.scene().bands())
                : null;
        Request earlier = asked;
        if (Objects.equals(request, earlier)) {
            return;
        }
        asked = request;
        finer.cancel();
        if (request == null || (earlier != null && earlier.document != request.document)) {
            floors = null;
            options.picture.set(Optional.empty());
        }
        if (request != null) {

            coarse.requestNext(progress -> pass(request, subjectOf(request, state), CameraMap.Detail.COARSE, progress));
        }
    }

    /** The floors are those before a drag, so that its steps need not look for them. */
    @SuppressWarnings("ReferenceEquality") // Each version of a scene has a picker of its own.
    private MapSubject subjectOf(Request request, EditorState state) {
        if (request.area.isPresent()) {
            return MapSubject.of(request.area.get(), state.scene());
        }
        KnownFloors known = floors;
        if (known == null
                || known.picker != state.committedPicker()
                || !known.floors.storey().equals(request.storey)) {
            known = new KnownFloors(
                    state.committedPicker(),
                    Floors.of(state.committed().scene(), request.storey, state.committedPicker()));
            floors = known;
        }
        return MapSubject.of(known.floors, request.height, state.scene());
    }

    private static Pass pass(Request request, MapSubject subject, CameraMap.Detail detail, Progress progress) {
        return new Pass(
                request, MapPicture.of(CameraMap.of(subject, request.picker, request.limits, detail, progress)));
    }

    private void fail(UserError error) {
        options.picture.set(Optional.empty());
        editor.complain("The camera map could not be made. " + error.reason());
    }

    private void showCoarse(Pass pass) {
        if (asked != null && asked.document == pass.request.document) {
            show(pass);
        }
    }

    private void show(Pass pass) {
        options.picture.set(Optional.of(pass.picture));
        CameraMap map = pass.picture.map();
        if (pass.request.equals(asked) && map.detail() != CameraMap.Detail.FINE) {
            CameraMap.Detail next =
                    map.detail() == CameraMap.Detail.COARSE ? CameraMap.Detail.MEDIUM : CameraMap.Detail.FINE;
            boolean dragged = editor.state().moving() && map.detail() == CameraMap.Detail.COARSE;
            finer.request(progress -> {
                Job.pause(dragged ? REST : Duration.ZERO);
                return pass(pass.request, map.subject(), next, progress);
            });
        }
    }
}
