package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Nurbs;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A B-spline surface: a spline through a point of each of its rows. */
final class SplineSurface implements Surface {
    private static final int MAX_SEEDS_A_SIDE = 40;

    private final List<Nurbs> rows = new ArrayList<>();
    private final int degree;
    private final double[] knots;
    private final Vec3 size;
    private final Vec3 periods;
    private final List<Seed> seeds = new ArrayList<>();

    private record Seed(Vec3 parameters, Vec3 point) {}

    SplineSurface(Entity surface, Placements placements) {
        List<Value> controls = surface.get(2).items();
        List<Value> weights = surface.get(12).items();
        double[] rowKnots = Curves.knotsOf(surface.get(8), surface.get(10));
        int columns = 0;
        for (Value row : controls) {
            List<Vec3> points = List.of(placements.points(row));
            columns = points.size();
            rows.add(new Nurbs(
                    Curves.degreeOf(surface, surface.get(1), columns),
                    points,
                    rowKnots,
                    rows.size() < weights.size() ? weights.get(rows.size()).numbers() : new double[0]));
        }
        this.degree = Curves.degreeOf(surface, surface.get(0), rows.size());
        this.knots = Curves.knotsOf(surface.get(7), surface.get(9));
        this.size = new Vec3(Math.min(MAX_SEEDS_A_SIDE, 3 * rows.size()), Math.min(MAX_SEEDS_A_SIDE, 3 * columns), 0);
        this.periods = new Vec3(
                meet(new Vec3(0, 0.5, 0), new Vec3(1, 0.5, 0)) ? size.x() : 0,
                meet(new Vec3(0.5, 0, 0), new Vec3(0.5, 1, 0)) ? size.y() : 0,
                0);
        for (int u = 0; u < size.x(); u++) {
            for (int v = 0; v < size.y(); v++) {
                Vec3 parameters = new Vec3(u + 0.5, v + 0.5, 0);
                seeds.add(new Seed(parameters, at(parameters)));
            }
        }
    }

    private boolean meet(Vec3 shares, Vec3 otherShares) {
        return atShares(shares.x(), shares.y()).distanceTo(atShares(otherShares.x(), otherShares.y()))
                <= Polyhedron.TOLERANCE;
    }

    @Override
    public Vec3 at(Vec3 parameters) {
        Vec3 within = within(parameters);
        return atShares(within.x() / size.x(), within.y() / size.y());
    }

    private Vec3 atShares(double u, double v) {
        List<Vec3> points = new ArrayList<>(rows.size());
        double[] weights = new double[rows.size()];
        for (Nurbs row : rows) {
            Nurbs.Weighted weighted = row.at(row.start() + v * (row.end() - row.start()));
            weights[points.size()] = weighted.weight();
            points.add(weighted.point());
        }
        Nurbs across = new Nurbs(degree, points, knots, weights);
        return across.at(across.start() + u * (across.end() - across.start())).point();
    }

    private Vec3 within(Vec3 parameters) {
        return new Vec3(
                within(parameters.x(), size.x(), periods.x()), within(parameters.y(), size.y(), periods.y()), 0);
    }

    private static double within(double value, double size, double period) {
        return period > 0 ? value - period * Math.floor(value / period) : Math.max(0, Math.min(size, value));
    }

    /** By Gauss and Newton, from the nearest seed. */
    @Override
    public Vec3 parametersOf(Vec3 point) {
        Vec3 here = Collections.min(seeds, Comparator.comparingDouble(seed -> seed.point.distanceTo(point))).parameters;
        for (int round = 0; round < 12; round++) {
            Vec3 found = at(here);
            Vec3 miss = point.minus(found);
            Vec3 u = slope(here, found, here.x() < size.x() / 2 ? 1e-5 : -1e-5, Vec3.X);
            Vec3 v = slope(here, found, here.y() < size.y() / 2 ? 1e-5 : -1e-5, Vec3.Y);
            Vec3 normal = u.cross(v);
            Vec3 step = new Vec3(miss.cross(v).dot(normal), u.cross(miss).dot(normal), 0).times(1 / normal.dot(normal));
            if (!step.isFinite() || step.length() < 1e-7) {
                break;
            }
            here = within(here.plus(step.times(Math.min(1, 1 / step.length()))));
        }
        return here;
    }

    private Vec3 slope(Vec3 parameters, Vec3 point, double step, Vec3 along) {
        return at(parameters.plus(along.times(step))).minus(point).times(1 / step);
    }

    @Override
    public Vec3 periods() {
        return periods;
    }

    @Override
    public boolean isPole(Vec3 parameters) {
        return meet(new Vec3(0.25, parameters.y() / size.y(), 0), new Vec3(0.5, parameters.y() / size.y(), 0));
    }

    @Override
    public double height() {
        return size.y();
    }
}
