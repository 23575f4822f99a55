package dev.skewer.formats.solids;

import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.geometry.Vec3;
import java.util.function.UnaryOperator;

/** Puts polyhedra into a mesh. */
public final class Triangles {
    private Triangles() {}

    /** Its faces share their vertices. {@code move} must not mirror. */
    public static void add(Polyhedron solid, UnaryOperator<Vec3> move, ModelMeshBuilder mesh) {
        Corners corners = new Corners(0);
        int first = mesh.vertexCount();
        for (Vec3[] face : solid.faces()) {
            int[] ring = corners.numbersOf(face);
            for (int number = mesh.vertexCount() - first; number < corners.size(); number++) {
                mesh.vertex(move.apply(corners.get(number)));
            }
            int count = ring.length;
            while (count >= 3) {
                int ear = count == 3 ? 0 : earOf(ring, count, corners);
                mesh.triangle(
                        first + ring[(ear + count - 1) % count], first + ring[ear], first + ring[(ear + 1) % count]);
                System.arraycopy(ring, ear + 1, ring, ear, --count - ear);
            }
        }
    }

    /**
     * The corner of a convex face to cut off next. A fan would give corners that lie along a side triangles with no area, so it is a true
     * corner, and one beside such a run if there is any.
     */
    private static int earOf(int[] ring, int count, Corners corners) {
        int ear = -1;
        boolean before = isCorner(ring, count, count - 1, corners);
        boolean here = isCorner(ring, count, 0, corners);
        for (int i = 0; i < count; i++) {
            boolean after = isCorner(ring, count, (i + 1) % count, corners);
            if (here && !(before && after)) {
                return i;
            }
            ear = here ? i : ear;
            if (count > 8 && i > 0 && here) {
                // Four true corners in a row leave three for the rest, and looking on would take a round face quadratic
                // time.
                break;
            }
            before = here;
            here = after;
        }
        return Math.max(0, ear);
    }

    private static boolean isCorner(int[] ring, int count, int index, Corners corners) {
        Vec3 from = corners.get(ring[(index + count - 1) % count]);
        Vec3 chord = corners.get(ring[(index + 1) % count]).minus(from);
        return corners.get(ring[index]).minus(from).cross(chord).length() > 1.5 * Polyhedron.TOLERANCE * chord.length();
    }
}
