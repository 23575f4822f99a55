package dev.skewer.output.render;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The light of one picture: a sun over the viewer's left shoulder, and a sky that only nearby things shut out, so that it
 * reaches into rooms too. It samples the view first, and gives one with little sun a brighter sky.
 */
final class Daylight {
    private static final int SURVEY = 32;

    /** The tangent of half the angle that the sun fills; far more than the real one's, for soft shadows. */
    private static final double SUN_RADIUS = 0.035;

    private static final Vec3 SUN_COLOR = new Vec3(1, 0.95, 0.86).times(0.78);
    private static final Vec3 SKY_COLOR = new Vec3(0.95, 0.98, 1.04);
    private static final Vec3 ROOM_COLOR = new Vec3(1.03, 1, 0.96);

    /** The share of the sky's light that the deepest corner keeps. */
    private static final double CORNER = 0.2;

    private final Vec3 sun;
    private final Vec3 fill;
    private final Vec3 sky;

    /** How far away something still darkens a surface. */
    private final double reach;

    Daylight(Tracer tracer, View view) {
        Transform eye = view.worldFromView();
        // The screen's up gives the heading of a view that looks straight down.
        Vec3 back = eye.column(Axis.Z).normalized();
        Vec3 level = (Math.abs(back.y()) > 0.999 ? eye.column(Axis.Y).negated() : back)
                .with(Axis.Y, 0)
                .normalized();
        Vec3 right = Vec3.Y.cross(level);
        this.sun = level.times(0.2)
                .minus(right.times(0.56))
                .plus(Vec3.Y.times(0.8))
                .normalized();
        this.fill = level.times(0.75).minus(right.times(0.66));

        List<Spot> seen = survey(tracer, view);
        double sunny = seen.stream()
                .mapToDouble(spot -> facing(spot.surface()) * sun(tracer, spot, 0, 1))
                .average()
                .orElse(1);
        double indoors = Math.max(0, 1 - sunny / 0.35);
        this.sky = SKY_COLOR.times(0.72).lerp(ROOM_COLOR.times(1.15), indoors);
        this.reach = 0.35 * spread(seen);
    }

    private static List<Spot> survey(Tracer tracer, View view) {
        Viewport viewport = view.viewport();
        List<Spot> seen = new ArrayList<>();
        for (int row = 0; row < SURVEY; row++) {
            for (int column = 0; column < SURVEY; column++) {
                double x = (column + 0.5) / SURVEY * viewport.width();
                double y = (row + 0.5) / SURVEY * viewport.height();
                Ray ray = Renderer.ray(view, viewport.x() + x, viewport.y() + y);
                Trace trace = tracer.trace(ray);
                Surface surface = trace.surface();
                if (surface != null && surface.id() != null) {
                    seen.add(new Spot(surface, ray.at(trace.distance())));
                }
            }
        }
        return seen;
    }

    /** The size of what is in view: the median distance between two of its points. */
    private static double spread(List<Spot> seen) {
        int count = seen.size();
        double[] distances = IntStream.range(0, count)
                .mapToDouble(i -> seen.get(i)
                        .point()
                        .distanceTo(seen.get((i * 389 + count / 2) % count).point()))
                .sorted()
                .toArray();
        return count < 2 ? 1 : Math.max(1e-4, distances[count / 2]);
    }

    /** 1 if a spot sees that one of {@code count} points which cover the sun evenly, and otherwise 0. */
    double sun(Tracer tracer, Spot spot, int number, int count) {
        if (spot.surface().normal().dot(sun) <= 0) {
            return 0;
        }
        Vec3 direction = Disc.point(number, count).around(sun, SUN_RADIUS, 1).normalized();
        return tracer.isShaded(spot.leaving(direction, Double.POSITIVE_INFINITY)) ? 0 : 1;
    }

    /** As {@link #sun}, for the sky: from 0 if something shuts it out at once, to 1 if nothing near does. */
    double sky(Tracer tracer, Spot spot, int number, int count) {
        Disc point = Disc.point(number, count);
        Vec3 direction = point.around(spot.surface().normal(), 1, point.heightOnSphere());
        return Math.min(1, tracer.toShade(spot.leaving(direction, reach)) / reach);
    }

    /** The linear light on a surface that sees these shares of the sun and the sky. */
    Vec3 on(Surface surface, double sunShare, double skyShare) {
        Vec3 normal = surface.shading();
        double facingSky = 0.82 + 0.08 * normal.y() + 0.06 * normal.y() * normal.y() + 0.16 * normal.dot(fill);
        return sky.times(facingSky * (CORNER + (1 - CORNER) * skyShare))
                .plus(SUN_COLOR.times(facing(surface) * sunShare * (0.6 + 0.4 * skyShare)));
    }

    /** How much of the background the shadow on the ground covers. */
    static double onGround(double sunShare, double skyShare) {
        return 1 - (0.78 + 0.22 * sunShare) * (0.5 + 0.5 * skyShare);
    }

    private double facing(Surface surface) {
        return Math.max(0, surface.shading().dot(sun));
    }
}
