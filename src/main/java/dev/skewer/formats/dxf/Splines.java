package dev.skewer.formats.dxf;

import dev.skewer.formats.solids.Nurbs;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Flattens splines. */
final class Splines {
    private Splines() {}

    static List<Vec3> of(DxfRecord spline) {
        List<Vec3> controls = spline.points(10);
        return controls.size() < 2
                ? through(spline.points(11), spline.point(12), spline.point(13), (spline.whole(70) & 1) != 0)
                : nurbs(spline, (int) spline.number(71, 3), controls, spline.numbers(40), spline.numbers(41));
    }

    static List<Vec3> nurbs(DxfRecord owner, int wanted, List<Vec3> controls, double[] given, double[] weights) {
        if (wanted < 1 || wanted > Nurbs.MAX_DEGREE) {
            throw owner.fault("has the degree " + wanted + ", which must be from 1 to " + Nurbs.MAX_DEGREE);
        }
        List<Vec3> points = new Nurbs(wanted, controls, given, weights).points();
        if (!points.stream().allMatch(Vec3::isFinite)) {
            throw owner.fault("has knots or weights that define no curve");
        }
        return points;
    }

    /** The cubic spline through fit points, by chord length, as CAD programs make it. A zero tangent leaves that end free. */
    private static List<Vec3> through(List<Vec3> given, Vec3 first, Vec3 last, boolean closed) {
        List<Vec3> fit = new ArrayList<>();
        for (Vec3 point : given) {
            if (fit.isEmpty() || point.distanceTo(fit.get(fit.size() - 1)) > 0) {
                fit.add(point);
            }
        }
        if (closed && fit.size() > 2 && fit.get(0).distanceTo(fit.get(fit.size() - 1)) > 0) {
            fit.add(fit.get(0));
        }
        int spans = fit.size() - 1;
        if (spans < 1) {
            return fit;
        }
        Vec3[] slopes = slopes(fit, first, last, closed);
        int pieces = Nurbs.piecesFor(spans);
        List<Vec3> points = new ArrayList<>(List.of(fit.get(0)));
        for (int span = 0; span < spans; span++) {
            Vec3 from = fit.get(span);
            Vec3 to = fit.get(span + 1);
            for (int piece = 1; piece <= pieces; piece++) {
                double t = (double) piece / pieces;
                Vec3 bend = slopes[span].times(1 - t).minus(slopes[span + 1].times(t));
                points.add(from.lerp(to, t * t * (3 - 2 * t)).plus(bend.times(t * (1 - t) * from.distanceTo(to))));
            }
        }
        return points;
    }

    /** Each round at least halves the error, since the equations are diagonally dominant. */
    private static Vec3[] slopes(List<Vec3> fit, Vec3 first, Vec3 last, boolean closed) {
        int end = fit.size() - 1;
        Vec3[] slopes = new Vec3[end + 1];
        Arrays.fill(slopes, Vec3.ZERO);
        for (int round = 0; round < 24; round++) {
            for (int i = 0; i <= end; i++) {
                int before = i > 0 ? i - 1 : end - 1;
                int after = i < end ? i + 1 : 1;
                Vec3 in = fit.get(i).minus(fit.get(before));
                Vec3 out = fit.get(after).minus(fit.get(i));
                double inWeight = i > 0 || closed ? 1 / in.length() : 0;
                double outWeight = i < end || closed ? 1 / out.length() : 0;
                Vec3 fixed = i == 0 ? first : i == end ? last : Vec3.ZERO;
                slopes[i] = fixed.length() > 0
                        ? fixed.normalized()
                        : in.times(3 * inWeight)
                                .minus(slopes[before])
                                .times(inWeight)
                                .plus(out.times(3 * outWeight)
                                        .minus(slopes[after])
                                        .times(outWeight))
                                .times(0.5 / (inWeight + outWeight));
            }
        }
        return slopes;
    }
}
