package dev.skewer.formats.solids;

import dev.skewer.formats.solids.Operand.Side;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Difference, union and intersection. Each face is split where the other solid's surface crosses it, and each piece is kept or dropped by
 * the side that it lies on. Faces that lie in each other, as an opening's do in its wall's, are told apart by which way they face.
 */
public final class Booleans {
    private static final Set<Side> OUTSIDE = EnumSet.of(Side.OUTSIDE);
    private static final Set<Side> INSIDE = EnumSet.of(Side.INSIDE);
    private static final Set<Side> NOTHING_BEHIND = EnumSet.of(Side.OUTSIDE, Side.OPPOSED);
    private static final Set<Side> NOTHING_IN_FRONT = EnumSet.of(Side.OUTSIDE, Side.FLUSH);
    private static final Set<Side> SOLID_BEHIND = EnumSet.of(Side.INSIDE, Side.FLUSH);

    private Booleans() {}

    /** All are cut at once, so that every piece is judged against whole solids and errors do not add up. */
    public static Polyhedron difference(Polyhedron solid, List<Polyhedron> cutters) {
        Bounds reach = solid.bounds();
        List<Operand> near = new ArrayList<>();
        for (Polyhedron cutter : cutters) {
            if (cutter.bounds().intersects(reach)) {
                near.add(new Operand(cutter));
            }
        }
        if (near.isEmpty()) {
            return solid;
        }
        Operand host = new Operand(solid);
        List<Face> outer = host.faces();
        List<Vec3[]> result = new ArrayList<>();
        for (int number = 0; number < near.size(); number++) {
            Operand cutter = near.get(number);
            outer = cutter.keep(outer, NOTHING_BEHIND);
            List<Face> reveals = host.keep(cutter.faces(), INSIDE);
            for (int other = 0; other < near.size(); other++) {
                if (other != number && near.get(other).mayTouch(cutter)) {
                    // Of two that are flush, the first keeps the face.
                    reveals = near.get(other).keep(reveals, number < other ? NOTHING_IN_FRONT : OUTSIDE);
                }
            }
            reveals.forEach(reveal -> result.add(Faces.reversed(reveal.corners())));
        }
        outer.forEach(face -> result.add(face.corners()));
        return Seams.closed(result);
    }

    public static Polyhedron union(Polyhedron one, Polyhedron other) {
        return combined(new Operand(one), NOTHING_IN_FRONT, new Operand(other), OUTSIDE);
    }

    public static Polyhedron intersection(Polyhedron one, Polyhedron other) {
        return combined(new Operand(one), SOLID_BEHIND, new Operand(other), INSIDE);
    }

    private static Polyhedron combined(Operand one, Set<Side> ofOne, Operand other, Set<Side> ofOther) {
        List<Vec3[]> result = new ArrayList<>();
        other.keep(one.faces(), ofOne).forEach(face -> result.add(face.corners()));
        one.keep(other.faces(), ofOther).forEach(face -> result.add(face.corners()));
        return Seams.closed(result);
    }
}
