package dev.skewer.editing.tools.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.sensors.LiveScans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.AreaResult;
import dev.skewer.query.probes.NarrowestGap;
import dev.skewer.query.probes.Overlap;
import dev.skewer.query.probes.Overlaps;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.probes.Unanswered;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the answers to the scene's probes, its overlaps and the gaps round a dragged selection up to date, in the background. */
public final class LiveAnalysis {
    /** The search for overlaps stops once it has found more than this. */
    public static final int MAX_OVERLAPS = 10_000;

    private static final int NEIGHBOURS = 3;
    private static final int MAX_DRAGGED = 200;
    private static final Set<ProbeKind> FOLLOWED = Set.of(ProbeKind.ACCESS, ProbeKind.ESCAPE);

    public final Signal<Boolean> showOverlaps = new Signal<>(false);

    /** The latest answer to each probe, by its id. It may be a moment behind the scene. */
    public final Signal<Map<String, Answer>> answers = Signal.byIdentity(Map.of());

    /** The ids of the slow probes whose answer is only an estimate, or that of an earlier scene. */
    public final Signal<Set<String>> provisional = new Signal<>(Set.of());

    /** Empty unless overlaps are being shown and have been found. */
    public final Signal<Optional<List<Overlap>>> overlaps = Signal.byIdentity(Optional.empty());

    /** The room that each label names, by the label's id. */
    public final Signal<Map<String, Room>> namedRooms = new Signal<>(Map.of());

    public final Signal<List<NarrowestGap>> gaps = new Signal<>(List.of());
    public final Signal<Optional<EngineDiagnosis>> engine = new Signal<>(Optional.empty());

    public final LiveScans scans;

    private final Editor editor;
    private final LatestJob<List<Answer>> quickProbes;
    private final LatestJob<List<Answer>> estimates;
    private final LatestJob<List<Answer>> duringDrag;
    private final LatestJob<Pass> slowProbes;
    private final LatestJob<Optional<List<Overlap>>> overlapSearch;
    private final LatestJob<List<NarrowestGap>> gapSearch;
    private final LatestJob<Boolean> interiors;
    private final LatestJob<Map<String, Room>> rooms;
    private Scene answered = Scene.EMPTY;
    private Storey measured = Storey.GROUND;
    private int document;

    private record Pass(Scene scene, List<Answer> answers) {}

    public LiveAnalysis(Editor editor, Display display) {
        this.editor = editor;
        this.scans = new LiveScans(editor, display);
        Threads threads = editor.threads();
        this.quickProbes = new LatestJob<>(threads, this::merge, error -> fail(false, error));
        this.estimates = LatestJob.orElse(List.of(), threads, this::mergeProvisional);
        this.duringDrag = LatestJob.orElse(List.of(), threads, this::mergeProvisional);
        this.slowProbes = new LatestJob<>(threads, this::finish, error -> fail(true, error));
        this.overlapSearch = LatestJob.orElse(Optional.empty(), threads, overlaps::set);
        this.gapSearch = LatestJob.orElse(
                List.of(), threads, found -> gaps.set(editor.state().moving() ? found : List.of()));
        this.rooms = LatestJob.orElse(Map.of(), threads, namedRooms::set);
        this.interiors = LatestJob.orElse(false, threads, done -> {});
        editor.states().follow(this::follow);
        showOverlaps.listen(shown -> searchOverlaps(editor.state()));
    }

    public boolean isIdle() {
        return quickProbes.isIdle()
                && estimates.isIdle()
                && duringDrag.isIdle()
                && slowProbes.isIdle()
                && overlapSearch.isIdle()
                && rooms.isIdle()
                && scans.isIdle();
    }

    @SuppressWarnings(
            "ReferenceEquality") // A change of selection leaves the very same scene, and needs no new answers.
    private void follow(EditorState state) {
        if (state.document() != document) {
            document = state.document();
            answers.set(Map.of());
            overlaps.set(Optional.empty());
        }
        if (!state.moving()) {
            gaps.set(List.of());
            // Otherwise the first hover over a large model would wait for its thickness.
            interiors.requestNext(progress -> {
                state.picker().index().prepareInteriors();
                return true;
            });
        } else if (state.selected().sizeWithParts() <= MAX_DRAGGED) {
            gapSearch.requestNext(progress ->
                    NarrowestGap.toNeighbours(state.picker(), state.selected().moving(), NEIGHBOURS, state::wholeOf));
        }
        if ((state.scene() != answered || !state.storey().equals(measured))
                && state.scene().labels().stream().anyMatch(TextLabel::showsArea)) {
            measured = state.storey();
            rooms.requestNext(
                    progress -> Rooms.of(StoreyFilter.applied(state.scene(), state.storey()), state.picker()).stream()
                            .collect(Collectors.toMap(room -> room.label().id(), room -> room)));
        }
        if (state.scene() == answered) {
            return;
        }
        List<Probe> outdated = slowProbesToAnswer(state.scene());
        answered = state.scene();
        provisional.set(outdated.stream().map(Probe::id).collect(Collectors.toSet()));
        if (!answered.probes().isEmpty()) {

            List<Probe> quick = answered.probes().stream()
                    .filter(probe -> !Probes.isSlow(probe))
                    .toList();
            quickProbes.requestNext(progress -> Probes.answers(state.scene(), state.picker(), quick, progress));
            estimates.requestNext(progress -> estimate(state, outdated));
            // Each step of a drag cancels the slow pass. These have no estimate, so they are answered as often as they
            // can be.
            List<Probe> followed = outdated.stream()
                    .filter(probe -> state.isPreviewing()
                            && FOLLOWED.contains(probe.question().kind()))
                    .toList();
            duringDrag.requestNext(progress -> Probes.answers(state.scene(), state.picker(), followed, progress));
            slowProbes.request(progress ->
                    new Pass(state.scene(), Probes.answers(state.scene(), state.picker(), outdated, progress)));
        }

        if (showOverlaps.get()) {
            searchOverlaps(state);
        }
    }

    /** An answer holds for as long as its probe and the objects stay as they are. */
    @SuppressWarnings("ReferenceEquality") // An edit that changes no object leaves the very same ones.
    private List<Probe> slowProbesToAnswer(Scene next) {
        Set<Probe> known = answers.get().values().stream()
                .map(Answer::probe)
                .filter(probe -> next.objects() == answered.objects()
                        && !provisional.get().contains(probe.id()))
                .collect(Collectors.toSet());
        return next.probes().stream()
                .filter(probe -> Probes.isSlow(probe) && !known.contains(probe))
                .toList();
    }

    private static List<Answer> estimate(EditorState state, List<Probe> probes) {
        return probes.stream()
                .flatMap(probe -> probe
                        .area()
                        .flatMap(area -> AreaResult.roughly(area, state.scene(), state.picker()))
                        .map(result -> new Answer(probe, result))
                        .stream())
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // The very scene that was asked about.
    private void finish(Pass pass) {
        if (pass.scene == answered) {
            merge(pass.answers);
            provisional.set(Set.of());
        }
    }

    /** An earlier pass must not stand for a scene that could not be checked. */
    private void fail(boolean slow, UserError error) {
        merge(answered.probes().stream()
                .filter(probe -> Probes.isSlow(probe) == slow)
                .map(probe -> new Answer(probe, new Unanswered(error.reason(), true)))
                .toList());
        provisional.update(ids -> slow ? Set.of() : ids);
    }

    private void mergeProvisional(List<Answer> found) {
        merge(found.stream()
                .filter(answer -> provisional.get().contains(answer.probe().id()))
                .toList());
    }

    private void merge(List<Answer> found) {
        Map<String, Answer> merged = new HashMap<>(answers.get());
        found.forEach(answer -> merged.put(answer.probe().id(), answer));
        merged.keySet()
                .retainAll(
                        editor.state().scene().probes().stream().map(Probe::id).collect(Collectors.toSet()));
        answers.set(merged);
    }

    private void searchOverlaps(EditorState state) {
        boolean wanted = showOverlaps.get();
        overlapSearch.request(progress -> wanted
                ? Optional.of(Overlaps.find(state.picker(), progress)
                        .limit(MAX_OVERLAPS + 1)
                        .toList())
                : Optional.empty());
    }
}
