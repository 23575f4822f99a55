package dev.skewer.formats.solids;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One solid of a Boolean operation, which sorts the faces of another by where they lie. */
final class Operand {
    /** Faces that touch and turn less than this against each other lie in one plane. */
    private static final double PARALLEL_COSINE = 0.999;

    enum Side {
        OUTSIDE,
        INSIDE,
        /** In its surface, and facing the same way. */
        FLUSH,
        /** In its surface, and facing into it. */
        OPPOSED
    }

    private final List<Face> faces = new ArrayList<>();
    private final Bounds bounds;

    Operand(Polyhedron solid) {
        for (Vec3[] corners : solid.faces()) {
            Vec3 area = Faces.doubleArea(corners);
            if (area.length() > 1e-12) {
                faces.add(new Face(corners, area.normalized()));
            }
        }
        this.bounds = solid.bounds();
    }

    List<Face> faces() {
        return faces;
    }

    boolean mayTouch(Operand other) {
        return bounds.grown(Polyhedron.TOLERANCE).intersects(other.bounds);
    }

    /** The pieces of {@code others} that lie on one of the {@code wanted} sides. */
    List<Face> keep(List<Face> others, Set<Side> wanted) {
        List<Face> kept = new ArrayList<>(others.size() + 8);
        for (Face other : others) {
            keep(other, faces, wanted, kept);
        }
        return kept;
    }

    /** Returns whether all of {@code piece} was kept, and then it was kept in one. */
    private boolean keep(Face piece, List<Face> candidates, Set<Side> wanted, List<Face> kept) {
        if (!piece.bounds().intersects(bounds)) {
            return wanted.contains(Side.OUTSIDE) && kept.add(piece);
        }
        List<Face> near = new ArrayList<>();
        for (Face candidate : candidates) {
            if (candidate.bounds().intersects(piece.bounds())) {
                near.add(candidate);
            }
        }
        for (int tried = 0; tried < near.size(); tried++) {
            // Starting in the middle halves the faces of a round hole, which come in order.
            Face knife = near.get((tried + near.size() / 2) % near.size());
            if (piece.isCrossedBy(knife)) {
                int before = kept.size();
                boolean front = keep(piece.clipped(knife, 1), near, wanted, kept);
                boolean behind = keep(piece.clipped(knife, -1), near, wanted, kept);
                if (front && behind) {
                    kept.subList(before, kept.size()).clear();
                    kept.add(piece);
                }
                return front && behind;
            }
        }
        return wanted.contains(sideOf(piece, near)) && kept.add(piece);
    }

    /** For a piece that no face crosses. */
    private Side sideOf(Face piece, List<Face> near) {
        Vec3 middle = Faces.middleOf(piece.corners());
        int facing = 0;
        for (Face face : near) {
            double cosine = face.normal().dot(piece.normal());
            if (Math.abs(cosine) > PARALLEL_COSINE && face.holds(middle)) {
                facing |= cosine > 0 ? 1 : 2;
            }
        }
        if (facing != 0) {
            // Between two shells that touch, there is solid on both sides.
            return facing == 1 ? Side.FLUSH : facing == 2 ? Side.OPPOSED : Side.INSIDE;
        }
        if (bounds.clamp(middle).distanceTo(middle) > 0) {
            return Side.OUTSIDE;
        }
        // The winding number, unlike a count of crossings, is right through small gaps and at edges.
        double angle = 0;
        for (Face face : faces) {
            angle += face.solidAngleAt(middle);
        }
        return Math.abs(angle) > 2 * Math.PI ? Side.INSIDE : Side.OUTSIDE;
    }
}
