package dev.skewer.editing.tools.fade;

import dev.skewer.geometry.Camera;
import dev.skewer.model.Placed;
import dev.skewer.picking.Hit;
import dev.skewer.query.PassThrough;
import dev.skewer.query.ScenePicker;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which walls and ceilings lie between an eye and the room.
 *
 * <p>An outer wall fades when it is seen from outside. An inner or lone wall fades when it parts the eye from the camera's
 * target. A ceiling fades when it is seen from above, unless it is the floor of the storey that the target is in.
 */
public record Fading(RoomSides rooms, Camera camera) implements PassThrough {
    /** A target on a floor may lie a little under it. */
    private static final double UNDER_FLOOR = 0.25;

    /** The faded part of one object. Two of the same object are equal if the same triangles are faded. */
    public static final class Faded {
        private final Partitions partitions;
        private final BitSet faded;

        private Faded(Partitions partitions, BitSet faded) {
            this.partitions = partitions;
            this.faded = faded;
        }

        public boolean isAll() {
            return partitions.whole();
        }

        public boolean holds(int triangle) {
            int number = partitions.ofTriangle().applyAsInt(triangle);
            return number >= 0 && faded.get(number);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Faded faint && faded.equals(faint.faded);
        }

        @Override
        public int hashCode() {
            return faded.hashCode();
        }
    }

    /** False for most furniture, and quick. */
    public static boolean mayFade(Placed placed) {
        return Partitions.mayBeIn(placed);
    }

    /** Whether some camera would fade any of it. Slower than {@link #mayFade}. */
    public static boolean hasWallOrCeiling(Placed placed) {
        return mayFade(placed) && !Partitions.in(placed).all().isEmpty();
    }

    /** Empty if none of the object is faded. */
    public Optional<Faded> fadedOf(Placed placed, ScenePicker scene) {
        Partitions partitions = rooms.in(placed);
        BitSet faded = new BitSet();
        for (int number = 0; number < partitions.all().size(); number++) {
            faded.set(number, fades(partitions.all().get(number), placed, scene));
        }
        return faded.isEmpty() ? Optional.empty() : Optional.of(new Faded(partitions, faded));
    }

    /** A cap stays, so that the cut still shows where the walls are. */
    @Override
    public boolean passes(Hit<String> hit, ScenePicker scene) {
        Placed placed = scene.objects().get(hit.key());
        Partitions partitions = rooms.in(placed);
        if (partitions.all().isEmpty() || hit.face().equals(Hit.CUT_FACE)) {
            return false;
        }
        int number = partitions.whole() ? 0 : partitions.ofTriangle().applyAsInt(hit.triangle());
        return number >= 0 && fades(partitions.all().get(number), placed, scene);
    }

    private boolean fades(Partition partition, Placed owner, ScenePicker scene) {
        double half = partition.size().z() / 2;
        double eye =
                camera.isOrthographic() ? -camera.forward().dot(partition.normal()) : partition.heightOf(camera.eye());
        if (Math.abs(eye) <= (camera.isOrthographic() ? 1e-6 : half)) {
            return false;
        }
        double target = partition.heightOf(camera.target());
        RoomSides.Sides sides = rooms.beside(partition, owner, scene);
        if (!partition.isUpright()) {
            return eye > 0 && sides.back() && (!sides.front() || target < -half - UNDER_FLOOR);
        }
        return sides.front() != sides.back() ? sides.back() == (eye > 0) : eye * target < 0 && Math.abs(target) > half;
    }
}
