package dev.skewer.editing.tools;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
import dev.skewer.query.rooms.Rooms;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.LineSegment;

/** The outlines of the walls and stairs that stand under a storey. */
final class StoreyBelow {
    private StoreyBelow() {}

    /** Pairs of points at the level of its floor. */
    static List<Vec3> lines(ScenePicker picker, Storey storey) {
        Storey below = Storeys.of(picker.objects()).below(storey).orElse(null);
        if (below == null || picker.bounds().isEmpty()) {
            return List.of();
        }
        double y = below.elevation() + Rooms.CUT;
        Set<LineSegment> edges = new LinkedHashSet<>();
        CutWalls.built(picker, PlanShapes.envelopeOf(picker.bounds()), y, y).forEach(placed -> {
            placed.form().asStair().ifPresent(stair -> stair.treads().stream()
                    .flatMap(tread -> PlanShapes.edgesOf(PlanShapes.moved(tread, placed.worldFromLocal())))
                    .forEach(edge -> edges.add(new LineSegment(edge[0], edge[1]))));
            // An edge that two pieces of a wall share is inside it.
            placed.footprint().stream()
                    .flatMap(PlanShapes::edgesOf)
                    .map(edge -> new LineSegment(edge[0], edge[1]))
                    .forEach(edge -> {
                        edge.normalize();
                        if (!edges.remove(edge)) {
                            edges.add(edge);
                        }
                    });
        });
        return edges.stream()
                .flatMap(edge -> Stream.of(edge.p0, edge.p1))
                .map(end -> PlanShapes.point(end).at(storey.elevation()))
                .toList();
    }
}
