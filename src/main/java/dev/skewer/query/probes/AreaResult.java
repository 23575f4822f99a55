package dev.skewer.query.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Racking;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Lattice;
import dev.skewer.query.sensors.LatticeBlock;
import dev.skewer.query.sensors.Sight;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Polygon;

/**
 * The share of an outline's free area that cameras see.
 *
 * @param blind whether it has no camera that is not hidden
 * @param emptyBays how many of the scene's rack bays have no loads to hide anything
 */
public record AreaResult(Area question, double share, boolean blind, long emptyBays) implements ProbeResult {
    /** Even at random, a share from this many free points would be within 0.005 all but once in a million times. */
    private static final int SAMPLES = 240_000;

    /** An outline that is mostly solid gets more points, up to this many. */
    private static final int MAX_SAMPLES = 2_000_000;

    /** Enough to be within about 0.02, and few enough to follow a drag. */
    private static final int ROUGH_SAMPLES = 3000;

    /** How many of an outline's points are free, and those of them that are not seen well enough. */
    public record Count(int free, List<Vec3> missed) {
        public double share() {
            return (double) (free - missed.size()) / free;
        }
    }

    static AreaResult of(Area question, Inquiry inquiry) {
        inquiry.requireAllModels();
        Scene scene = inquiry.scene();
        return of(question, count(question, camerasOf(question, scene), inquiry.picker(), inquiry.progress()), scene);
    }

    private static AreaResult of(Area question, Count count, Scene scene) {
        return new AreaResult(
                question,
                count.share(),
                camerasOf(question, scene).stream().noneMatch(NamedCamera::active),
                Racking.emptyBays(scene.objects()));
    }

    /** A quick estimate; empty if there is none. */
    public static Optional<AreaResult> roughly(Area question, Scene scene, ScenePicker picker) {
        try {
            return Optional.of(count(question, ROUGH_SAMPLES, camerasOf(question, scene), picker, Progress.NONE))
                    .filter(count -> count.free > 0)
                    .map(count -> of(question, count, scene));
        } catch (IllegalArgumentException unanswerable) {
            // The full answer says why.
            return Optional.empty();
        }
    }

    /** What the answer would rest on, if the question named these cameras. */
    public static Count count(Area question, List<NamedCamera> cameras, ScenePicker picker, Progress progress) {
        Count count = count(question, SAMPLES, cameras, picker, progress);
        if (count.free < SAMPLES / 10) {
            count = count(question, MAX_SAMPLES, cameras, picker, progress);
        }
        if (count.free == 0) {
            throw new UserError("all of the outline lies in solids at that height");
        }
        return count;
    }

    /** Those that it names, or else all that are not hidden. */
    public static List<NamedCamera> camerasOf(Area question, Scene scene) {
        return question.cameras().isEmpty()
                ? scene.activeCameras()
                : question.cameras().stream()
                        .map(id -> Subjects.camera(scene, id))
                        .toList();
    }

    private static Count count(
            Area question, int samples, List<NamedCamera> cameras, ScenePicker picker, Progress progress) {
        double density = Objects.requireNonNullElse(question.density(), 0.0);
        List<Sight> sights = cameras.stream()
                .map(camera -> Subjects.sight(camera, density > 0, question.steepest()))
                .toList();
        Polygon outline = PlanShapes.polygon(question.outline(), List.of());
        List<LatticeBlock> blocks = Lattice.sampling(outline, question.level(picker.objects()), samples)
                .within(outline);
        AtomicInteger free = new AtomicInteger();
        BitSet[] missed = new BitSet[blocks.size()];
        Parallel.forEach(blocks.size(), progress, index -> {
            LatticeBlock block = blocks.get(index);
            BitSet unseen = block.free(picker);
            free.addAndGet(unseen.cardinality());
            for (Sight sight : sights) {
                BitSet sharp = LatticeBlock.those(unseen, number -> sight.serves(block.point(number), density));
                unseen.andNot(block.seenBy(sight, sharp, picker));
            }
            missed[index] = unseen;
        });
        return new Count(
                free.get(),
                IntStream.range(0, blocks.size())
                        .mapToObj(index -> blocks.get(index).points(missed[index]))
                        .flatMap(List::stream)
                        .toList());
    }

    @Override
    public Double value() {
        return share;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(share, question.atLeast(), blind);
    }

    @Override
    public Words forCommand() {
        return words(Decimals.exact(question.y()) + " m", " %");
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit.formatShort(question.y()), "%");
    }

    private Words words(String height, String percent) {
        Double density = question.density();
        Double least = question.atLeast();
        return new Words(
                Decimals.percent(share) + percent,
                "seen at " + height + (blind ? ", with no camera shown" : "")
                        + (density == null || density == 0 ? "" : " with " + Quantity.DENSITY.format(density))
                        + Steepest.phrase(Steepest.orAny(question.steepest()))
                        + (emptyBays == 0 ? "" : ", through " + Decimals.count(emptyBays, "empty rack bay"))
                        + (least == null ? "" : "; at least " + Decimals.percent(least) + percent));
    }
}
