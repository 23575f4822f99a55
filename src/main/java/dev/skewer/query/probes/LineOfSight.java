package dev.skewer.query.probes;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds what blocks the line between two points: a surface strictly between its ends, or the inside of a filled object.
 *
 * <p>A line that runs from an end along a surface, such as a floor, only touches it. Rounding decides whether such a line
 * meets that surface, so it is judged by copies of it that are lifted clear.
 */
final class LineOfSight {
    /** A crossing further than this from both ends always blocks, however shallow the line is. In metres. */
    private static final double END_ZONE = 1e-3;

    /** A line that still touches a surface this far from its end runs along it. */
    private static final double LEAD = 100 * TOUCH;

    private static final double LIFT = 8 * TOUCH;
    private static final int LIFT_DIRECTIONS = 16;
    private static final Shape POINT = new Box(Vec3.ZERO);

    private final ScenePicker picker;
    private final Ray ray;

    record Block(double distance, String id) {}

    private LineOfSight(ScenePicker picker, Ray ray) {
        this.picker = picker;
        this.ray = ray;
    }

    static Optional<Block> firstBlock(ScenePicker picker, Vec3 from, Vec3 to) {
        return from.distanceTo(to) <= 2 * TOUCH
                ? Optional.empty()
                : new LineOfSight(picker, Ray.between(from, to)).find();
    }

    private Optional<Block> find() {
        List<Hit<String>> hits = picker.all(ray).stream()
                .filter(hit -> picker.blocksSight(hit.key()))
                .toList();
        List<Block> blocks = new ArrayList<>(alongSurface().orElseGet(() -> crossings(hits)));
        Map<String, List<Double>> met = new LinkedHashMap<>();
        within(ray.origin(), TOUCH).forEach(item -> met.put(item.key(), List.of()));
        hits.forEach(hit -> met.put(hit.key(), hit.crossings()));
        double limit = blocks.stream().mapToDouble(Block::distance).min().orElse(ray.far());
        for (Item<String> item : picker.items(met.keySet())) {
            entry(item, met.getOrDefault(item.key(), List.of()), limit).ifPresent(blocks::add);
        }
        return blocks.stream()
                .reduce((best, next) -> next.distance() < best.distance() - Threshold.ROUNDING ? next : best);
    }

    /** Skips a surface that an end touches. That is measured across the surface, since the line may be shallow. */
    private List<Block> crossings(List<Hit<String>> hits) {
        List<Block> blocks = new ArrayList<>();
        for (Hit<String> hit : hits) {
            for (double distance : hit.crossings()) {
                double fromEnd = Math.min(distance, ray.far() - distance);
                Vec3 normal = distance == hit.distance() ? hit.normal() : hit.exitNormal();
                if (fromEnd > END_ZONE || fromEnd * Math.abs(normal.dot(ray.direction())) > TOUCH) {
                    blocks.add(new Block(distance, hit.key()));
                    break;
                }
            }
        }
        return blocks;
    }

    /** Where, before {@code limit}, the line begins to run inside an object. */
    private Optional<Block> entry(Item<String> item, List<Double> crossings, double limit) {
        double from = 0;
        for (int i = 0; i <= crossings.size() && from < limit; i++) {
            double to = i < crossings.size() ? crossings.get(i) : ray.far();
            if (to - from > 2 * TOUCH && Proximity.overlap(point(ray.at((from + to) / 2)), item)) {
                return Optional.of(new Block(from, item.key()));
            }
            from = to;
        }
        return Optional.empty();
    }

    /** What blocks the lifted copies; empty if the line runs along no surface, or cannot be lifted off it. */
    private Optional<List<Block>> alongSurface() {
        Vec3 start = ray.at(LEAD);
        Vec3 end = ray.at(ray.far() - LEAD);
        List<Item<String>> atStart = touched(start);
        List<Vec3> resting = new ArrayList<>(atStart.isEmpty() ? List.of() : List.of(start));
        if (!touched(end).isEmpty()) {
            resting.add(end);
        }
        if (resting.isEmpty() || ray.far() <= 4 * LEAD) {
            return Optional.empty();
        }
        List<Vec3> lifts = lifts().filter(lift -> isFree(start.plus(lift))).toList();
        if (lifts.isEmpty() || startsUnderLoad(start, atStart, lifts)) {
            // It starts in the joint between two objects. Of a floor and what stands on it, the upper one is to blame.
            return atStart.stream()
                    .max(Comparator.comparingDouble(item -> item.bounds().max().y()))
                    .map(item -> List.of(new Block(0, item.key())));
        }
        List<Block> blocks = new ArrayList<>();
        boolean lifted = false;
        for (Vec3 lift : lifts) {
            Optional<Hit<String>> hit =
                    picker.nearest(Ray.between(start.plus(lift), end.plus(lift)), picker::blocksSight);
            if (hit.isEmpty() || !isOnWrongSide(hit.get(), resting, atStart)) {
                lifted = true;
                hit.ifPresent(found -> blocks.add(new Block(distanceToPlaneOf(found), found.key())));
            }
        }
        return lifted ? Optional.of(blocks) : Optional.empty();
    }

    /** Whether the only way along is beneath a sheet on which something stands. */
    private boolean startsUnderLoad(Vec3 start, List<Item<String>> touched, List<Vec3> free) {
        return touched.size() > 1
                && free.stream().allMatch(lift -> lift.y() < 0)
                && touched.stream()
                        .anyMatch(item -> lifts().noneMatch(lift -> Proximity.overlap(point(start.plus(lift)), item)));
    }

    /** Whether a copy passes through the very surface that the line rests on, or into the one that it rests on next. */
    private boolean isOnWrongSide(Hit<String> hit, List<Vec3> resting, List<Item<String>> atStart) {
        if (resting.stream().anyMatch(point -> isInPlaneOf(hit, point))) {
            return true;
        }
        List<Item<String>> next = touched(ray.at(distanceToPlaneOf(hit) + LEAD));
        return next.size() == 1 && next.get(0).key().equals(hit.key()) && !atStart.contains(next.get(0));
    }

    private Stream<Vec3> lifts() {
        Vec3 side = ray.direction()
                .cross(ray.direction().dominantAxis().next().unit())
                .normalized();
        Vec3 up = ray.direction().cross(side);
        return IntStream.range(0, LIFT_DIRECTIONS)
                .mapToDouble(i -> 2 * Math.PI * i / LIFT_DIRECTIONS)
                .mapToObj(angle -> side.times(LIFT * Math.cos(angle)).plus(up.times(LIFT * Math.sin(angle))));
    }

    private static boolean isInPlaneOf(Hit<String> hit, Vec3 point) {
        return Math.abs(hit.normal().dot(point.minus(hit.point()))) <= 2 * TOUCH;
    }

    /** Where the line itself meets the surface that a copy hit. */
    private double distanceToPlaneOf(Hit<String> hit) {
        Vec3 offset = hit.point().minus(ray.origin());
        double distance = offset.dot(hit.normal()) / ray.direction().dot(hit.normal());
        return distance >= 0 && distance <= ray.far() ? distance : offset.dot(ray.direction());
    }

    /** The objects whose surface a point lies on. */
    private List<Item<String>> touched(Vec3 place) {
        return within(place, TOUCH).stream()
                .filter(item -> !Proximity.overlap(point(place), item))
                .toList();
    }

    private boolean isFree(Vec3 place) {
        return within(place, 2 * TOUCH).isEmpty();
    }

    /** The objects that hold a point or lie within {@code reach} of it, in file order. */
    private List<Item<String>> within(Vec3 place, double reach) {
        Item<String> point = point(place);
        return picker.items(picker.near(point.bounds().grown(reach))).stream()
                .filter(item -> picker.blocksSight(item.key())
                        && Proximity.gap(point, item, reach).isPresent())
                .sorted(Comparator.comparing(Item::key, picker.objects().fileOrder()))
                .toList();
    }

    private static Item<String> point(Vec3 place) {
        return new Item<>("", POINT, Transform.translation(place));
    }
}
