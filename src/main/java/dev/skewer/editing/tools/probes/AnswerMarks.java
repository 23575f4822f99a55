package dev.skewer.editing.tools.probes;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.annotate.AnnotationMarks;
import dev.skewer.editing.tools.annotate.SectionDrag;
import dev.skewer.editing.tools.sensors.SensorMarks;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.probes.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws probes, named cameras, overlaps and gaps. Those selected are drawn in full, and the others briefly. */
public final class AnswerMarks {
    private static final int MAX_PROBES = 100;

    private AnswerMarks() {}

    /** Keeps a view's {@link ViewState#answerMarks} up to date. */
    public static void follow(
            Editor editor,
            ViewState view,
            Units units,
            Display display,
            Signal<DistanceMode> distances,
            LiveAnalysis analysis,
            Signal<DimensionEdits.End> dimensionEnd,
            Signal<Optional<MapPicture>> map) {
        Runnable update = () -> view.answerMarks.set(
                view.shown.get()
                        ? all(
                                view,
                                analysis,
                                units.get(),
                                distances.get(),
                                dimensionEnd.get(),
                                map.get().isPresent())
                        : List.of());
        Signal.onAny(update, editor.states(), view.shown, view.camera, view.viewport, view.lookThrough.taken);
        Signal.onAny(update, analysis.answers, analysis.provisional, analysis.overlaps, analysis.gaps);
        Signal.onAny(update, analysis.engine, analysis.scans.marks, analysis.namedRooms);
        Signal.onAny(update, display.annotations, display.probes, units.chosen, distances, dimensionEnd, map);
        view.onCutawayChange(update);
    }

    private static List<Mark> all(
            ViewState view,
            LiveAnalysis analysis,
            LengthUnit unit,
            DistanceMode distances,
            DimensionEdits.End movingEnd,
            boolean mapped) {
        EditorState state = view.state();
        List<Mark> marks = new ArrayList<>();
        if (!view.traced(state).isEmpty()) {
            marks.add(new Mark.Lines(view.traced(state), Cue.FAINT, Mark.Stroke.THIN));
        }
        analysis.overlaps.get().ifPresent(overlaps -> marks.addAll(OverlapMarks.of(overlaps, view)));
        analysis.gaps
                .get()
                .forEach(gap -> marks.addAll(Mark.span(gap.from(), gap.to(), unit.format(gap.distance()), Cue.GUIDE)));
        analysis.engine
                .get()
                .ifPresent(
                        diagnosis -> marks.addAll(RayMarks.ofDiagnosis(diagnosis, state.picker(), view.projection())));
        marks.addAll(SectionDrag.marks(view));
        marks.addAll(AnnotationMarks.of(view, unit, movingEnd, analysis.namedRooms.get()));
        boolean showAll = view.showsProbes();
        StoreyFilter here = view.onStorey();
        int drawn = 0;
        for (Probe probe : state.scene().probes()) {
            boolean selected = state.selection().contains(Element.of(probe));
            Answer answer = analysis.answers.get().get(probe.id());
            if (answer != null
                    && probe.dimension().isEmpty()
                    && (selected || (showAll && here.holds(probe) && drawn++ < MAX_PROBES))) {
                boolean provisional = analysis.provisional.get().contains(probe.id());
                if (answer.error() == null) {
                    marks.addAll(new ResultMarks(unit, distances, answer, selected, provisional, view).of(answer));
                }
            }
        }
        // A fan would tint the map in colours that its legend does not have.

        marks.addAll(
                0,
                analysis.scans.marks.get().stream()
                        .filter(mark -> !(mapped && mark instanceof Mark.Fan))
                        .toList());
        marks.addAll(SensorMarks.of(view));
        return marks;
    }
}
