package dev.skewer.query.cut;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * A scene cut by a plane and seen from before it, in metres. A section is the plan of a scene that is tipped over. A line or ring is as {@link Polylines} has it, and an area is its
 * outer ring and then its holes.
 *
 * @param cut the union of all that the plane cuts
 * @param structure the part of that which is neither glass nor furniture
 * @param walls the part which is wall; in a section also floor, roof and stair
 * @param glass the part which is glass
 * @param furnished whether any part is furniture
 * @param openCut where the plane meets meshes that enclose nothing
 * @param below the edges that show under the cut
 * @param symbols of doors and windows
 */
public record PlanLines(
        double height,
        List<List<double[]>> cut,
        List<List<double[]>> structure,
        List<List<double[]>> walls,
        List<List<double[]>> glass,
        boolean furnished,
        List<double[]> openCut,
        List<double[]> below,
        List<double[]> symbols,
        List<Zone> zones) {

    /** A space to keep clear. */
    public record Zone(String name, @Nullable Rgb color, List<List<double[]>> areas) {}

    /**
     * Takes about as long for each object in any size of scene, and can be cancelled.
     *
     * @throws IllegalArgumentException if the heap is too small for it
     */
    public static PlanLines of(Hierarchy objects, double height) {
        return new PlanCutter(height, null).cut(objects);
    }

    /** Likewise. Its x is the distance from the line's start, and its y the world's height. */
    public static PlanLines of(Hierarchy objects, SectionLine line) {
        return new PlanCutter(0, line.planFromWorld()).cut(objects);
    }

    /** The outlines of the walls; without walls those of the cut, or else all that is drawn. */
    public List<double[]> mainOutlines() {
        return cut.isEmpty()
                ? outlines().toList()
                : (walls.isEmpty() ? cut : walls)
                        .stream().map(area -> area.get(0)).toList();
    }

    public Envelope bounds() {
        return Polylines.boundsOf(outlines());
    }

    private Stream<double[]> outlines() {
        return Stream.concat(
                Stream.concat(cut.stream(), zones.stream().flatMap(zone -> zone.areas.stream()))
                        .map(area -> area.get(0)),
                Stream.of(openCut, below, symbols).flatMap(List::stream));
    }
}
