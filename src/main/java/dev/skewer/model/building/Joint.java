package dev.skewer.model.building;

import dev.skewer.model.planar.HalfPlane;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a wall's open end is shaped to meet other walls: it is carried on by {@code reach}, and then cut back to its {@code regions}.
 *
 * @param depth how far back from the end it cuts
 * @param regions convex areas that do not overlap, each as the half-planes that bound it
 */
public record Joint(double reach, double depth, List<List<HalfPlane>> regions) {
    /** A square end. */
    public static final Joint NONE = new Joint(0, 0, List.of(List.of()));

    /** What both leave. */
    public Joint and(Joint other) {
        return new Joint(
                Math.max(reach, other.reach),
                Math.max(depth, other.depth),
                regions.stream()
                        .flatMap(one -> other.regions.stream().map(two -> Stream.concat(one.stream(), two.stream())
                                .toList()))
                        .toList());
    }

    /** The convex pieces that are left of one. */
    List<List<PlanPoint>> cut(List<PlanPoint> piece) {
        List<List<PlanPoint>> kept = new ArrayList<>();
        for (List<HalfPlane> region : regions) {
            List<PlanPoint> rest = piece;
            for (HalfPlane side : region) {
                rest = side.clip(rest);
            }
            if (rest.size() > 2) {
                kept.add(rest);
            }
        }
        return kept;
    }
}
