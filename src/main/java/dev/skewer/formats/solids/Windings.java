package dev.skewer.formats.solids;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the faces of a shell all one way. Some exporters write each as it comes, and then it has no inside. */
public final class Windings {
    /** A face that runs along an edge, up the corners' numbers or down. */
    private record Use(int face, boolean upwards) {}

    private final List<Vec3[]> faces;
    private final List<List<List<Use>>> edgesOfFaces = new ArrayList<>();

    /** 1 to keep a face, −1 to turn it, and 0 until it is reached. */
    private final int[] signs;

    private Windings(List<Vec3[]> faces) {
        this.faces = faces;
        this.signs = new int[faces.size()];
        Corners corners = new Corners(0);
        Map<Long, List<Use>> uses = new HashMap<>();
        for (Vec3[] face : faces) {
            int[] ring = corners.numbersOf(face);
            List<List<Use>> edges = new ArrayList<>(ring.length);
            for (int i = 0; i < ring.length; i++) {
                int next = ring[(i + 1) % ring.length];
                // Spread out, since a long's hash is its two halves' difference in bits.
                long key = Math.min(ring[i], next) * 0x1_9E37_79B1L + Math.max(ring[i], next);
                edges.add(uses.computeIfAbsent(key, unused -> new ArrayList<>(2)));
                edges.get(i).add(new Use(edgesOfFaces.size(), ring[i] < next));
            }
            edgesOfFaces.add(edges);
        }
    }

    /** For a shell that is likely to be right already: only looked into if its faces' areas do not cancel out. */
    public static Polyhedron checked(Polyhedron shell) {
        Vec3 sum = Vec3.ZERO;
        for (Vec3[] face : shell.faces()) {
            sum = sum.plus(Faces.doubleArea(face));
        }
        return sum.length() < 1e-7 ? shell.outward() : unified(shell);
    }

    /** What is closed then faces outward, and what is open as its first face does. */
    public static Polyhedron unified(Polyhedron shell) {
        Windings windings = new Windings(shell.faces());
        List<Polyhedron> patches = new ArrayList<>();
        for (int seed = 0; seed < windings.signs.length; seed++) {
            if (windings.signs[seed] == 0) {
                patches.add(windings.patchFrom(seed));
            }
        }
        return Polyhedron.joined(patches);
    }

    private Polyhedron patchFrom(int seed) {
        List<Integer> reached = new ArrayList<>(List.of(seed));
        List<Vec3[]> turned = new ArrayList<>();
        signs[seed] = 1;
        boolean closed = true;
        for (int next = 0; next < reached.size(); next++) {
            int face = reached.get(next);
            turned.add(signs[face] > 0 ? faces.get(face) : Faces.reversed(faces.get(face)));
            for (List<Use> edge : edgesOfFaces.get(face)) {
                closed &= edge.size() == 2;
                int other = edge.size() == 2 ? edge.get(0).face + edge.get(1).face - face : face;
                if (signs[other] == 0) {
                    signs[other] = edge.get(0).upwards == edge.get(1).upwards ? -signs[face] : signs[face];
                    reached.add(other);
                }
            }
        }
        return closed ? new Polyhedron(turned).outward() : new Polyhedron(turned);
    }
}
