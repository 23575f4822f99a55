package dev.skewer.tools.building;

import dev.skewer.building.Opening;
import dev.skewer.building.PlanPath;
import dev.skewer.building.PlanPoint;
import dev.skewer.building.PlanShapes;
import dev.skewer.geometry.Transform;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.Scene;
import dev.skewer.scene.Underlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What an opening's sides can be lined up with along one segment of a wall: an underlay's line ends, and other openings. */
final class Jambs {
    private static final double NARROWEST_DOORWAY = 0.4;
    private static final double WIDEST_DOORWAY = 12;

    /** From one distance along the segment to another. */
    record Stretch(double from, double to) {}

    private final List<Double> ends = new ArrayList<>();
    private final List<Stretch> faces = new ArrayList<>();

    /** {@code ignored} is the opening that is being moved, if one is. */
    Jambs(WallPoint on, Scene scene, @Nullable Opening ignored) {
        PlanPath.Segment segment = on.line();
        Transform wallFromWorld = on.wall().worldFromLocal().inverse();
        double near = 0.75 * on.plan().thickness();
        Envelope window = new Envelope(
                PlanShapes.coordinate(PlanPoint.of(on.inWorld(Math.max(0, on.along() - WIDEST_DOORWAY), 0))),
                PlanShapes.coordinate(
                        PlanPoint.of(on.inWorld(Math.min(segment.length(), on.along() + WIDEST_DOORWAY), 0))));
        window.expandBy(near);
        scene.underlays().stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> underlay.linesIn(window).stream())
                .forEach(line -> {
                    List<Double> inWall = Stream.of(line.from(), line.to())
                            .map(end -> PlanPoint.of(wallFromWorld.point(end.at(0))))
                            .filter(end -> Math.abs(end.minus(segment.from())
                                            .dot(segment.direction().left()))
                                    <= near)
                            .map(end -> Rounding.toStep(segment.along(end), 1e-6))
                            .sorted()
                            .toList();
                    ends.addAll(inWall);
                    if (inWall.size() == 2 && inWall.get(1) - inWall.get(0) > 1e-3) {
                        faces.add(new Stretch(inWall.get(0), inWall.get(1)));
                    }
                });
        for (Opening other : on.plan().openings()) {
            if (other.segment() == on.segment() && !other.equals(ignored)) {
                ends.addAll(List.of(other.at() - other.width() / 2, other.at() + other.width() / 2));
            }
        }
    }

    /** The break in the drawn wall's lines that holds {@code along}, if there is one. */
    Optional<Stretch> doorwayAt(double along) {
        double from = faces.stream()
                .filter(face -> face.from < along)
                .mapToDouble(Stretch::to)
                .max()
                .orElse(Double.POSITIVE_INFINITY);
        double to = faces.stream()
                .filter(face -> face.to > along)
                .mapToDouble(Stretch::from)
                .min()
                .orElse(Double.NEGATIVE_INFINITY);
        return Optional.of(new Stretch(from, to))
                .filter(gap ->
                        from <= along && to >= along && to - from >= NARROWEST_DOORWAY && to - from <= WIDEST_DOORWAY);
    }

    /** The least shift, within {@code reach}, that puts one of {@code sides} on a line's end. */
    Optional<Double> shiftFor(List<Double> sides, double reach) {
        return sides.stream()
                .flatMap(side -> ends.stream().map(end -> end - side))
                .filter(shift -> Math.abs(shift) <= reach)
                .min(Comparator.comparingDouble(Math::abs));
    }
}
