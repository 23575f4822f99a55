package dev.skewer.editing.tools.probes;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.annotate.AnnotationMarks;
import dev.skewer.editing.tools.sensors.SensorMarks;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.query.probes.Answer;
import java.util.ArrayList;
import java.util.List;

/** Draws probes, named cameras, overlaps and gaps. Those selected are drawn in full, and the others briefly. */
public final class AnswerMarks {
    private static final int MAX_PROBES = 100;

    private final ViewState viewState;
    private final LiveAnalysis analysis;
    private final EditorState state;
    private final ScreenProjection projection;
    private final LengthUnit unit;
    private final List<Mark> marks = new ArrayList<>();

    private AnswerMarks(ViewState viewState, LiveAnalysis analysis) {
        this.viewState = viewState;
        this.analysis = analysis;
        this.state = viewState.state();
        this.projection = viewState.projection();
        this.unit = viewState.options.unit.get();
    }

    /** Keeps a view's {@link ViewState#answerMarks} up to date. */
    public static void follow(ViewState viewState, LiveAnalysis analysis) {
        Options options = viewState.options;
        Signal.onAny(
                () -> viewState.answerMarks.set(
                        viewState.shown.get() ? new AnswerMarks(viewState, analysis).all() : List.of()),
                viewState.shown,
                analysis.answers,
                analysis.provisional,
                analysis.overlaps,
                analysis.gaps,
                analysis.engine,
                viewState.editor.states(),
                viewState.camera,
                viewState.lookThrough.taken,
                analysis.scans.marks,
                analysis.roomAreas,
                options.cut,
                options.cutHeight,
                options.fadeWalls,
                options.showAnnotations,
                options.dimensionEnd,
                viewState.viewport,
                options.map.picture,
                options.showProbes,
                options.unit,
                options.distanceMode);
    }

    private List<Mark> all() {
        analysis.overlaps.get().ifPresent(overlaps -> marks.addAll(OverlapMarks.of(overlaps, viewState)));
        analysis.gaps
                .get()
                .forEach(gap -> marks.addAll(Mark.span(gap.from(), gap.to(), unit.format(gap.distance()), Cue.GUIDE)));
        analysis.engine
                .get()
                .ifPresent(diagnosis -> marks.addAll(RayMarks.ofDiagnosis(diagnosis, state.picker(), projection)));
        marks.addAll(AnnotationMarks.of(viewState, analysis.roomAreas.get()));
        boolean showAll = viewState.options.showProbes.get();
        int drawn = 0;
        for (Probe probe : state.scene().probes()) {
            boolean selected = state.selection().contains(Element.of(probe));
            Answer answer = analysis.answers.get().get(probe.id());
            if (answer != null && probe.dimension().isEmpty() && (selected || (showAll && drawn++ < MAX_PROBES))) {
                marks.addAll(ResultMarks.of(
                        answer, selected, analysis.provisional.get().contains(probe.id()), viewState));
            }
        }
        // A fan would tint the map in colours that its legend does not have.
        boolean mapped = viewState.options.map.picture.get().isPresent();
        marks.addAll(
                0,
                analysis.scans.marks.get().stream()
                        .filter(mark -> !(mapped && mark instanceof Mark.Fan))
                        .toList());
        marks.addAll(SensorMarks.of(viewState));
        return marks;
    }
}
