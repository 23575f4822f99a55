package dev.skewer.editing.tools.probes;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Contour;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.query.probes.Overlap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tints the objects that overlap, those of the selection first. */
final class OverlapMarks {
    private static final int MAX_OVERLAPS = 30;
    private static final int MAX_TINTED_TRIANGLES = 150;

    private OverlapMarks() {}

    static List<Mark> of(List<Overlap> overlaps, ViewState viewState) {
        EditorState state = viewState.state();
        ScreenProjection projection = viewState.projection();
        List<Mark> marks = new ArrayList<>();
        ResolvedSelection selected = state.selected();
        Stream.concat(
                        overlaps.stream().filter(pair -> selected.holds(pair.a()) || selected.holds(pair.b())),
                        overlaps.stream())
                .distinct()
                .limit(MAX_OVERLAPS)
                .flatMap(pair -> Stream.of(pair.a(), pair.b()))
                .distinct()
                .map(state.objects()::find)
                .filter(Objects::nonNull)
                .forEach(placed -> {
                    marks.add(new Mark.Tint(facing(placed, projection), Cue.FAIL));
                    marks.add(new Mark.Lines(Contour.of(List.of(placed), projection), Cue.FAIL, Mark.Stroke.THIN));
                });
        return marks;
    }

    /** The polygons of an object that face the eye; none if it has too many to tint. */
    private static List<List<Vec3>> facing(Placed placed, ScreenProjection projection) {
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
                        shape instanceof Solid || mesh.triangleCount() <= MAX_TINTED_TRIANGLES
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
