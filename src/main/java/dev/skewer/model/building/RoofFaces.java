package dev.skewer.model.building;

import dev.skewer.geometry.Transform;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Divides a roof into the faces that its edges sweep: inwards and up to the ridges, and outwards and down to the eaves. */
final class RoofFaces {
    private RoofFaces() {}

    static List<Overhead> of(RoofSpec roof) {
        // At map coordinates a double is too coarse for the sweep's tolerance.
        PlanPoint origin = roof.outline().get(0);
        PlanPath outline = new PlanPath(
                roof.outline().stream().map(corner -> corner.minus(origin)).toList(), true);
        return around(outline, roof).stream()
                .flatMap(face -> face.moved(Transform.translation(origin.at(0))).stream())
                .toList();
    }

    private static List<Overhead> around(PlanPath outline, RoofSpec roof) {
        Geometry plan = PlanShapes.polygon(outline.corners(), List.of());
        Geometry eaves = roof.overhang() == 0 ? plan : Enclosure.grown(plan, roof.overhang());
        if (roof.pitches().contains(0.0)) {
            return PlanShapes.polygonsOf(eaves).stream()
                    .map(area -> new Overhead(area, Slope.level(0)))
                    .toList();
        }
        List<Wavefront.Edge> edges = new ArrayList<>();
        double drop = 0;
        for (int number = 0; number < outline.segmentCount(); number++) {
            PlanSegment segment = outline.signedArea() > 0
                    ? outline.segment(number)
                    : outline.segment(number).reversed();
            double rise = Math.tan(Math.toRadians(roof.pitch(number)));
            boolean gable = roof.pitch(number) == RoofSpec.GABLE;
            PlanPoint inwards = segment.direction().left();
            if (segment.length() > 0) {
                edges.add(new Wavefront.Edge(
                        segment.from(),
                        segment.to(),
                        new Wavefront.Side(
                                inwards, gable ? 0 : 1 / rise, new Slope(segment.from(), 0, inwards.times(rise)))));
                drop = Math.max(drop, gable ? 0 : rise * roof.overhang());
            }
        }
        if (outline.signedArea() < 0) {
            Collections.reverse(edges);
        }
        Wavefront sweep = new Wavefront();
        edges = Wavefront.withGablesOutBy(edges, roof.overhang());
        sweep.inwards(edges);
        sweep.outwards(edges, 2 * drop);

        List<Coordinate[]> lines = new ArrayList<>(sweep.creases());
        PlanShapes.polygonsOf(eaves).stream().flatMap(PlanShapes::edgesOf).forEach(lines::add);
        // A gable and its eaves lie in one line. Splitting them makes new corners, which may leave a sliver until they
        // are split again.
        List<Coordinate[]> split = PlanShapes.areasBetween(lines, Wavefront.SAME).stream()
                .flatMap(PlanShapes::edgesOf)
                .toList();
        return PlanShapes.areasBetween(split, Wavefront.SAME).stream()
                .filter(area -> eaves.contains(area.getInteriorPoint()))
                .map(area -> new Overhead(area, sweep.slopeAt(area.getInteriorPoint())))
                .toList();
    }
}
