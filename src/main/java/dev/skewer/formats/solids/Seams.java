package dev.skewer.formats.solids;

import static dev.skewer.formats.solids.Polyhedron.TOLERANCE;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes faces that were cut apart meet corner to corner again, so that no ray leaks between them and no seam is drawn as an edge. */
final class Seams {
    private final Corners corners = new Corners(TOLERANCE);
    private final List<int[]> faces = new ArrayList<>();

    /** Every side of a face, sorted. */
    private final long[] sides;

    /** The ends of the sides that lack a partner, sorted along each axis. */
    private final Map<Axis, Vec3[]> loose = new EnumMap<>(Axis.class);

    private Seams(List<Vec3[]> given) {
        int count = 0;
        for (Vec3[] face : given) {
            int[] numbers = corners.numbersOf(face);
            if (numbers.length >= 3) {
                faces.add(numbers);
                count += numbers.length;
            }
        }
        sides = new long[count];
        for (int[] face : faces) {
            for (int i = 0; i < face.length; i++) {
                sides[--count] = side(face[i], face[(i + 1) % face.length]);
            }
        }
        Arrays.sort(sides);
        BitSet ends = new BitSet();
        for (long side : sides) {
            if (isLoose((int) (side >>> 32), (int) side)) {
                ends.set((int) (side >>> 32));
                ends.set((int) side);
            }
        }
        for (Axis axis : Axis.values()) {
            Vec3[] sorted = ends.stream().mapToObj(corners::get).toArray(Vec3[]::new);
            Arrays.sort(sorted, Comparator.comparingDouble(point -> point.get(axis)));
            loose.put(axis, sorted);
        }
    }

    static Polyhedron closed(List<Vec3[]> faces) {
        Seams seams = new Seams(faces);
        List<Vec3[]> closed = new ArrayList<>(faces.size());
        seams.faces.forEach(face -> closed.add(seams.withCornersOnItsSides(face)));
        return new Polyhedron(closed);
    }

    private static long side(int from, int to) {
        return (long) from << 32 | to;
    }

    private boolean isLoose(int from, int to) {
        return Arrays.binarySearch(sides, side(to, from)) < 0;
    }

    private Vec3[] withCornersOnItsSides(int[] face) {
        List<Vec3> ring = new ArrayList<>(face.length + 4);
        for (int i = 0; i < face.length; i++) {
            int next = face[(i + 1) % face.length];
            ring.add(corners.get(face[i]));
            if (isLoose(face[i], next)) {
                ring.addAll(between(corners.get(face[i]), corners.get(next)));
            }
        }
        return ring.toArray(new Vec3[0]);
    }

    /** The loose corners that lie on a side, in order along it. */
    private List<Vec3> between(Vec3 from, Vec3 to) {
        List<Vec3> candidates = Arrays.asList(sortedAlong(Axis.X));
        for (Axis axis : Axis.values()) {
            Vec3[] sorted = sortedAlong(axis);
            List<Vec3> slab = Arrays.asList(sorted)
                    .subList(
                            firstFrom(sorted, axis, Math.min(from.get(axis), to.get(axis)) - 2 * TOLERANCE),
                            firstFrom(sorted, axis, Math.max(from.get(axis), to.get(axis)) + 2 * TOLERANCE));
            candidates = slab.size() < candidates.size() ? slab : candidates;
        }
        Vec3 side = to.minus(from);
        double squared = side.dot(side);
        List<Vec3> found = new ArrayList<>();
        for (Vec3 point : candidates) {
            double share = point.minus(from).dot(side) / squared;
            if (share > 0
                    && share < 1
                    && !Faces.isSame(point, to)
                    && from.lerp(to, share).distanceTo(point) <= 1.5 * TOLERANCE) {
                found.add(point);
            }
        }
        if (found.size() > 1) {
            found.sort(Comparator.comparingDouble(point -> point.minus(from).dot(side)));
        }
        return found;
    }

    private Vec3[] sortedAlong(Axis axis) {
        return Objects.requireNonNull(loose.get(axis));
    }

    private static int firstFrom(Vec3[] sorted, Axis axis, double coordinate) {
        int low = 0;
        for (int high = sorted.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted[middle].get(axis) < coordinate) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
