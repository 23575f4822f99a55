package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit.Stretch;
import dev.skewer.picking.MeshIndex.Crossing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a mesh's closed shells enclose. A shell that is wound inwards is a hollow: it takes away and adds nothing. */
final class Interior {
    /** The next direction is needed only if the line passes through an edge or a crack. */
    private static final List<Vec3> DIRECTIONS =
            List.of(new Vec3(0.93, 0.31, 0.19), new Vec3(-0.23, 0.89, 0.37), new Vec3(0.17, -0.29, 0.97));

    private Interior() {}

    /** Whether a point in the mesh's space, uncertain by {@code slack}, is inside or on a closed shell. */
    static boolean holds(MeshIndex index, Vec3 point, double slack) {
        for (Vec3 direction : DIRECTIONS) {
            Ray ray = Ray.of(point, direction);
            int before = 0;
            int total = 0;
            for (Crossing crossing : onShells(index, index.alongLine(ray, slack))) {
                if (Math.abs(crossing.distance()) <= 4 * index.margin(ray, slack)) {
                    return true;
                }
                before += crossing.distance() < 0 ? crossing.side() : 0;
                total += crossing.side();
            }
            if (total == 0) {
                return before > 0;
            }
        }
        return false;
    }

    /** The stretches of a ray's range that are inside, given the crossings of its whole line. */
    static List<Stretch> along(MeshIndex index, Ray ray, double slack, List<Crossing> line) {
        List<Crossing> crossings = onShells(index, line);
        double margin = index.margin(ray, slack);
        // Counting entries and exits is enough, unless the line meets an edge or runs in a face.
        boolean countable = crossings.stream().mapToInt(Crossing::side).sum() == 0
                && IntStream.range(1, crossings.size()).allMatch(i -> isApart(crossings, i, ray, margin))
                && crossings.stream().noneMatch(crossing -> crossing.side() == 0);
        List<Stretch> inside = new ArrayList<>();
        int depth = 0;
        boolean continues = false;
        for (int i = 1; i < crossings.size(); i++) {
            depth += crossings.get(i - 1).side();
            double from = Math.max(ray.near(), crossings.get(i - 1).distance());
            double to = Math.min(ray.far(), crossings.get(i).distance());
            if (to > from && isApart(crossings, i, ray, margin)) {
                boolean filled = countable ? depth > 0 : holds(index, ray.at((from + to) / 2), slack);
                if (filled) {
                    inside.add(new Stretch(
                            continues ? inside.remove(inside.size() - 1).from() : from, to));
                }
                continues = filled;
            }
        }
        return List.copyOf(inside);
    }

    private static boolean isApart(List<Crossing> crossings, int later, Ray ray, double margin) {
        double distance = crossings.get(later - 1).distance();
        return crossings.get(later).distance() > distance + Tolerance.tie(ray, distance) + margin;
    }

    /** The crossings of closed shells, each with the side of its shell that it meets. */
    private static List<Crossing> onShells(MeshIndex index, List<Crossing> line) {
        List<Crossing> kept = new ArrayList<>();
        for (Crossing crossing : line) {
            int sign = index.shells().signs()[crossing.triangle()];
            if (sign != 0) {
                kept.add(new Crossing(crossing.distance(), crossing.triangle(), sign * crossing.side()));
            }
        }
        return kept;
    }
}
