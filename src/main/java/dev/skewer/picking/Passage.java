package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit.Stretch;
import dev.skewer.picking.MeshIndex.Crossing;
import java.util.ArrayList;
import java.util.List;

/**
 * A ray's whole way through a mesh.
 *
 * @param crossings those in the ray's range, one for each place
 * @param inside what lies within closed shells
 */
record Passage(List<Crossing> crossings, List<Stretch> inside) {
    /** Follows the whole line, since what lies before the ray's range decides whether it starts inside. */
    static Passage of(MeshIndex index, Ray ray, double slack) {
        double margin = index.margin(ray, slack);
        List<Crossing> line = index.alongLine(ray, slack);
        List<Crossing> places = new ArrayList<>();

        for (int next = 0; next < line.size(); ) {
            Crossing best = line.get(next);
            double reach = best.distance() + Tolerance.tie(ray, best.distance()) + margin;

            for (; next < line.size() && line.get(next).distance() <= reach; next++) {
                Crossing crossing = line.get(next);

                best = crossing.outranks(best) ? crossing : best;
            }
            double distance = Math.max(ray.near(), Math.min(ray.far(), best.distance()));
            if (Math.abs(distance - best.distance()) <= margin) {
                places.add(new Crossing(distance, best.triangle(), best.side()));
            }
        }
        return new Passage(withoutSeams(places), Interior.along(index, ray, slack, line));
    }

    /** A ray that runs in a flat face passes no surface where it goes from one triangle to the next. */
    private static List<Crossing> withoutSeams(List<Crossing> places) {
        List<Crossing> kept = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i).side() != 0 || i == 0 || i == places.size() - 1) {
                kept.add(places.get(i));
            }
        }
        return List.copyOf(kept);
    }
}
