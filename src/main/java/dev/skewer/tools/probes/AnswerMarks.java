package dev.skewer.tools.probes;

import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Overlap;
import dev.skewer.concurrent.Signal;
import dev.skewer.drawing.Contour;
import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.EditorState;
import dev.skewer.editor.ResolvedSelection;
import dev.skewer.editor.Thing;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Ink;
import dev.skewer.overlay.Mark;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Probe;
import dev.skewer.tools.Options;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.annotate.AnnotationMarks;
import dev.skewer.tools.sensors.SensorMarks;
import dev.skewer.tools.snap.OrientedBox;
import dev.skewer.units.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws probes, named cameras, overlaps and gaps. Those selected are drawn in full, and the others briefly. */
public final class AnswerMarks {
    private static final int MOST_PROBES = 100;
    private static final int MOST_OVERLAPS = 30;
    private static final int MOST_TINTED_TRIANGLES = 150;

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
                analysis.overlaps,
                analysis.gaps,
                analysis.engine,
                viewState.editor.states(),
                viewState.camera,
                viewState.lookThrough.taken,
                analysis.roomAreas,
                options.cut,
                options.cutHeight,
                options.fadeWalls,
                options.showAnnotations,
                options.dimensionEnd,
                viewState.viewport,
                options.showProbes,
                options.unit,
                options.distanceMode);
    }

    private List<Mark> all() {
        analysis.overlaps.get().ifPresent(this::addOverlaps);
        analysis.gaps
                .get()
                .forEach(gap -> marks.addAll(Mark.span(gap.from(), gap.to(), unit.format(gap.distance()), Ink.GUIDE)));
        analysis.engine
                .get()
                .ifPresent(diagnosis -> marks.addAll(RayMarks.ofDiagnosis(diagnosis, state.picker(), projection)));
        marks.addAll(AnnotationMarks.of(viewState, analysis.roomAreas.get()));
        boolean showAll = viewState.options.showProbes.get();
        int drawn = 0;
        for (Probe probe : state.scene().probes()) {
            boolean selected = state.selection().contains(Thing.of(probe));
            Answer answer = analysis.answers.get().get(probe.id());
            if (answer != null && probe.dimension().isEmpty() && (selected || (showAll && drawn++ < MOST_PROBES))) {
                marks.addAll(ResultMarks.of(answer, selected, viewState));
            }
        }
        marks.addAll(SensorMarks.of(viewState));
        return marks;
    }

    private void addOverlaps(List<Overlap> overlaps) {
        ResolvedSelection selected = state.selected();
        Stream.concat(
                        overlaps.stream().filter(pair -> selected.holds(pair.a()) || selected.holds(pair.b())),
                        overlaps.stream())
                .distinct()
                .limit(MOST_OVERLAPS)
                .flatMap(pair -> Stream.of(pair.a(), pair.b()))
                .distinct()
                .map(state.objects()::find)
                .filter(Objects::nonNull)
                .forEach(placed -> {
                    marks.add(new Mark.Tint(facing(placed), Ink.FAIL));
                    marks.add(new Mark.Lines(Contour.of(List.of(placed), projection), Ink.FAIL, Mark.Stroke.THIN));
                });
    }

    /** The polygons of an object that face the eye; none if it has too many to tint. */
    private List<List<Vec3>> facing(Placed placed) {
        Shape shape = placed.surface();
        if (shape == null) {
            return List.of();
        }
        Transform world = placed.worldFromLocal();
        if (shape instanceof Box) {
            OrientedBox box = new OrientedBox(world, shape.bounds());
            return Stream.of(Axis.values())
                    .map(axis -> box.face(
                            axis, world.normal(axis.unit()).dot(projection.directionTo(box.center())) < 0 ? 1 : -1))
                    .toList();
        }
        TriangleMesh mesh = shape.triangles();
        return IntStream.range(
                        0,
                        shape instanceof Solid || mesh.triangleCount() <= MOST_TINTED_TRIANGLES
                                ? mesh.triangleCount()
                                : 0)
                .filter(triangle -> world.normal(mesh.normal(triangle))
                                .dot(projection.directionTo(world.point(mesh.corner(triangle, 0))))
                        < 0)
                .mapToObj(triangle -> IntStream.range(0, 3)
                        .mapToObj(corner -> world.point(mesh.corner(triangle, corner)))
                        .toList())
                .toList();
    }
}
