package dev.skewer.output.plan;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Dimension;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.StoreyWalls;
import dev.skewer.query.contours.Section;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The dimensions and labels that belong on one plan: those that are shown, and are on the storey that is cut. */
record Annotations(List<Dimension.Line> dimensions, List<Label> labels) {
    /** Walls that start this much higher than the last storey's start a new one. */
    private static final double LOWEST_STOREY = 2;
    /** What lies this little under a storey's walls is still on its floor. */
    private static final double FLOOR = 0.5;

    /** {@code area} is that of the room round it, if that is asked for and there is one. */
    record Label(String text, Vec3 at, OptionalDouble area) {}

    static Annotations of(Scene scene, double cut, Supplier<ScenePicker> picker) {
        Hierarchy objects = scene.objects();
        List<Dimension> dimensions = scene.probes().stream()
                .flatMap(probe -> probe.dimension().stream())
                .filter(dimension ->
                        dimension.references().stream().allMatch(objects::contains) && dimension.isShown(objects))
                .toList();
        List<TextLabel> labels = scene.labels().stream()
                .filter(label -> label.at().isShown(objects))
                .toList();
        Predicate<Attachment> here = dimensions.isEmpty() && labels.isEmpty() ? at -> true : onStorey(objects, cut);
        List<Dimension.Line> lines = dimensions.stream()
                .filter(dimension -> here.test(dimension.from()) || here.test(dimension.to()))
                .map(dimension -> dimension.lineIn(objects))
                .toList();
        List<TextLabel> kept =
                labels.stream().filter(label -> here.test(label.at())).toList();
        Optional<ScenePicker> rooms =
                kept.stream().anyMatch(TextLabel::showsArea) ? Optional.of(picker.get()) : Optional.empty();
        return new Annotations(
                lines,
                kept.stream()
                        .map(label -> {
                            Vec3 at = label.at().inWorld(objects);
                            return new Label(
                                    label.text(),
                                    at,
                                    label.showsArea()
                                            ? StoreyWalls.areaAround(rooms.orElseThrow(), at)
                                            : OptionalDouble.empty());
                        })
                        .toList());
    }

    /** A point counts wherever it is on an object that the plane cuts. */
    private static Predicate<Attachment> onStorey(Hierarchy objects, double cut) {
        NavigableSet<Double> feet = new TreeSet<>();
        objects.forEachWithParts(placed -> {
            if (placed.form().asWall().isPresent() && placed.surface() != null) {
                feet.add(placed.bounds().min().y());
            }
        });
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        for (Double floor = feet.isEmpty() ? null : feet.higher(feet.first() + LOWEST_STOREY);
                floor != null;
                floor = feet.higher(floor + LOWEST_STOREY)) {
            if (floor > cut) {
                high = floor;
                break;
            }
            low = floor;
        }
        double bottom = low - FLOOR;
        double top = high - Math.min(FLOOR, (high - cut) / 2);
        return at -> {
            Bounds bounds = at.object() == null ? Bounds.EMPTY : objects.boundsOf(objects.get(at.object()));
            boolean flat = bounds.isEmpty() || bounds.size().y() < FLOOR;
            double y = flat ? at.inWorld(objects).y() : bounds.min().y();
            return (y >= bottom && y < top) || (!flat && Section.Side.of(bounds, cut) == Section.Side.ACROSS);
        };
    }
}
