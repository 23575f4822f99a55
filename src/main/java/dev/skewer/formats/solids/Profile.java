package dev.skewer.formats.solids;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** A flat area to sweep: its outline, and then its holes, which run the other way. No ring repeats its first corner. */
public record Profile(List<Vec3[]> rings) {
    public static Profile of(List<Vec3> outline) {
        return of(outline, List.of());
    }

    /** The rings may run either way, and may repeat points. Seen from +Z the outline is made to run anticlockwise. */
    public static Profile of(List<Vec3> outline, List<List<Vec3>> holes) {
        List<Vec3[]> rings = new ArrayList<>();
        rings.add(ring(outline, true));
        holes.stream()
                .map(hole -> ring(hole, false))
                .filter(hole -> hole.length >= 3)
                .forEach(rings::add);
        return new Profile(rings);
    }

    private static Vec3[] ring(List<Vec3> points, boolean anticlockwise) {
        List<Vec3> kept = Sweeps.withoutRepeats(points);
        if (kept.size() > 1 && kept.get(0).distanceTo(kept.get(kept.size() - 1)) <= Polyhedron.TOLERANCE) {
            kept.remove(kept.size() - 1);
        }
        Vec3[] ring = kept.toArray(new Vec3[0]);
        return (Faces.doubleArea(ring).z() >= 0) == anticlockwise ? ring : Faces.reversed(ring);
    }

    public Profile moved(Transform transform) {
        return mapped(transform::point);
    }

    public Profile mapped(UnaryOperator<Vec3> move) {
        List<Vec3[]> moved = new ArrayList<>(rings.size());
        for (Vec3[] ring : rings) {
            Vec3[] corners = new Vec3[ring.length];
            Arrays.setAll(corners, i -> move.apply(ring[i]));
            moved.add(corners);
        }
        return new Profile(moved);
    }

    /** With corners repeated until each ring has as many as that of {@code other}, as the thin end of a round taper needs. */
    public Profile filledUpTo(Profile other) {
        List<Vec3[]> filled = new ArrayList<>(rings.size());
        for (Vec3[] ring : rings) {
            Vec3[] corners =
                    new Vec3[ring.length == 0 ? 0 : Math.max(ring.length, other.rings.get(filled.size()).length)];
            Arrays.setAll(
                    corners, i -> ring[(int) Math.round((double) i * ring.length / corners.length) % ring.length]);
            filled.add(corners);
        }
        return new Profile(filled);
    }

    /** For one with as many corners in each ring. */
    public Profile towards(Profile other, double share) {
        List<Vec3[]> between = new ArrayList<>();
        for (Vec3[] ring : rings) {
            Vec3[] target = other.rings.get(between.size());
            Vec3[] corners = new Vec3[ring.length];
            Arrays.setAll(corners, i -> ring[i].lerp(target[i], share));
            between.add(corners);
        }
        return new Profile(between);
    }
}
