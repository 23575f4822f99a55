package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import java.util.List;
import java.util.function.Supplier;

/** Draws on a film what a nearest hit cannot tell: lines, and triangles that rays must pass. Nothing is drawn above the cut. */
final class Rasteriser {
    /** So that a cap and its rim, which lie in the cut, are not lost to rounding. */
    private static final double CUT_SLACK = 1e-6;

    /** As in the SubScene, lines are brought this share of the way towards the eye, in front of their faces. */
    private static final double LINE_BIAS = 0.001;

    /** The colour of a surface at a sample and its depth there. */
    interface Shader {
        int at(int x, int y, double depth);
    }

    private final Film film;
    private final SampleGrid grid;
    private final Plane cut;
    private final boolean level;
    private final int lineWidth;

    /** {@code lineWidth} is in samples. */
    Rasteriser(Film film, Plane cut, int lineWidth) {
        this.film = film;
        this.grid = film.grid;
        this.cut = cut;
        this.level = cut.normal().equals(Vec3.Y);
        this.lineWidth = lineWidth;
    }

    /** With {@code overAll}, surfaces in front of the lines do not hide them. */
    void lines(EdgeLines lines, int argb, boolean overAll) {
        Transform gridFromEnds = grid.gridFromWorld.times(lines.worldFromEnds());
        List<Vec3> ends = lines.ends();
        for (int end = 0; end < ends.size(); end += 2) {
            line(gridFromEnds.point(ends.get(end)), gridFromEnds.point(ends.get(end + 1)), argb, overAll);
        }
    }

    private void line(Vec3 from, Vec3 to, int argb, boolean overAll) {
        double near = grid.camera.near();
        if (from.z() < near && to.z() < near) {
            return;
        }
        Vec3 a = onScreen(from.z() < near ? from.lerp(to, (near - from.z()) / (to.z() - from.z())) : from);
        Vec3 b = onScreen(to.z() < near ? to.lerp(from, (near - to.z()) / (from.z() - to.z())) : to);
        boolean steep = Math.abs(b.y() - a.y()) > Math.abs(b.x() - a.x());
        double start = steep ? a.y() : a.x();
        double run = (steep ? b.y() : b.x()) - start;
        double beside = steep ? a.x() : a.y();
        double drift = (steep ? b.x() : b.y()) - beside;
        // A slanting line is wider along a row than across itself. One of single samples would only look lumpy.
        double half = lineWidth == 1 ? 0.5 : 0.5 * lineWidth * Math.sqrt(1 + drift * drift / (run * run));
        int last = firstSampleFrom(Math.max(start, start + run), steep ? grid.height : grid.width);
        for (int along = firstSampleFrom(Math.min(start, start + run), last); along < last; along++) {
            double share = (along + 0.5 - start) / run;
            double depth = linearised(a.z() + share * (b.z() - a.z()));
            double middle = beside + share * drift;
            int end = firstSampleFrom(middle + half, steep ? grid.width : grid.height);
            for (int across = firstSampleFrom(middle - half, end); across < end; across++) {
                plot(steep ? across : along, steep ? along : across, depth, argb, overAll);
            }
        }
    }

    private void plot(int x, int y, double depth, int argb, boolean overAll) {
        double bias = grid.camera.isOrthographic() ? lineWidth * grid.sizeAt(depth) : LINE_BIAS * depth;
        if (depth <= grid.camera.far()
                && (overAll || film.shows(x, y, depth - bias))
                && pastCut(x, y, depth) <= CUT_SLACK + bias) {
            film.blend(x, y, overAll ? grid.camera.near() : depth - bias, argb);
        }
    }

    private double pastCut(int x, int y, double depth) {
        return level ? grid.heightAt(x, y, depth) - cut.offset() : cut.heightOf(grid.pointAt(x, y, depth));
    }

    /** In samples, with a z that varies linearly over the screen. */
    private Vec3 onScreen(Vec3 point) {
        double divisor = grid.divisorAt(point.z());
        return new Vec3(point.x() / divisor, point.y() / divisor, linearised(point.z()));
    }

    /** Its own inverse. */
    private double linearised(double depth) {
        return grid.camera.isOrthographic() ? depth : 1 / depth;
    }

    /**
     * Fills a triangle whose corners are in the grid's space. Its edges are taken in homogeneous form, so one that passes the
     * eye needs no clipping, and two that share an edge share no sample.
     *
     * @param slack how far behind an opaque surface it still shows, as a share of a sample's size
     * @param shader is asked for only if a sample is covered
     */
    void triangle(Vec3 a, Vec3 b, Vec3 c, double slack, Supplier<Shader> shader) {
        double near = grid.camera.near();
        double nearest = Math.min(a.z(), Math.min(b.z(), c.z()));
        if (Math.max(a.z(), Math.max(b.z(), c.z())) < near) {
            return;
        }
        int top = 0;
        int bottom = grid.height;
        if (nearest >= near) {
            double ya = onScreen(a).y();
            double yb = onScreen(b).y();
            double yc = onScreen(c).y();
            bottom = firstSampleFrom(Math.max(ya, Math.max(yb, yc)), bottom);
            top = firstSampleFrom(Math.min(ya, Math.min(yb, yc)), bottom);
        }
        double turn = top < bottom ? Math.signum(windingOf(a, b, c)) : 0;
        if (turn == 0) {
            return;
        }
        // Each is a corner's weight, as a linear function of a sample's x and y.
        Vec3 ofA = homogeneous(b).cross(homogeneous(c)).times(turn);
        Vec3 ofB = homogeneous(c).cross(homogeneous(a)).times(turn);
        Vec3 ofC = homogeneous(a).cross(homogeneous(b)).times(turn);
        Vec3 total = ofA.plus(ofB).plus(ofC);
        Vec3 weighted = ofA.times(a.z()).plus(ofB.times(b.z())).plus(ofC.times(c.z()));
        Shader colors = null;
        for (int y = top; y < bottom; y++) {
            int right = firstSampleFrom(Math.min(upTo(ofA, y), Math.min(upTo(ofB, y), upTo(ofC, y))), grid.width);
            int left = firstSampleFrom(Math.max(from(ofA, y), Math.max(from(ofB, y), from(ofC, y))), right);
            for (int x = left; x < right; x++) {
                double depth = valueOf(weighted, x, y) / valueOf(total, x, y);
                if (film.shows(x, y, depth - slack * grid.sizeAt(depth))
                        && depth >= near
                        && depth <= grid.camera.far()
                        && pastCut(x, y, depth) <= CUT_SLACK) {
                    colors = colors == null ? shader.get() : colors;
                    int argb = colors.at(x, y, depth);
                    if (Argb.isOpaque(argb)) {
                        film.cover(x, y, depth, argb);
                    } else {
                        film.blend(x, y, depth, argb);
                    }
                }
            }
        }
    }

    /** Negative if the corners, in the grid's space, run anticlockwise as the eye sees them. */
    double windingOf(Vec3 a, Vec3 b, Vec3 c) {
        return homogeneous(a).dot(homogeneous(b).cross(homogeneous(c)));
    }

    private Vec3 homogeneous(Vec3 point) {
        return new Vec3(point.x(), point.y(), grid.divisorAt(point.z()));
    }

    private static double valueOf(Vec3 linear, int x, int y) {
        return linear.x() * (x + 0.5) + linear.y() * (y + 0.5) + linear.z();
    }

    /** The x in a row from which a weight is positive. */
    private static double from(Vec3 weight, int y) {
        double atZero = weight.y() * (y + 0.5) + weight.z();
        if (weight.x() == 0) {
            return atZero > 0 || (atZero == 0 && weight.y() > 0) ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return weight.x() > 0 ? -atZero / weight.x() : Double.NEGATIVE_INFINITY;
    }

    private static double upTo(Vec3 weight, int y) {
        return weight.x() < 0 ? -(weight.y() * (y + 0.5) + weight.z()) / weight.x() : Double.POSITIVE_INFINITY;
    }

    /** The first sample whose middle is not before {@code position}, kept from 0 to {@code limit}. */
    private static int firstSampleFrom(double position, int limit) {
        return (int) Math.max(0, Math.min(limit, Math.ceil(position - 0.5)));
    }
}
