package dev.skewer.output.render;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Patch;
import dev.skewer.query.ScenePicker;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows rays through zones and glass to what stops them. It remembers what it looked up, so each thread needs its own. */
final class Tracer {
    private static final Vec3 PLAIN_GLASS = new Vec3(0.62, 0.8, 0.88);
    private static final Vec3 PLASTER = new Vec3(0.88, 0.87, 0.85);
    private static final Vec3 CONCRETE = new Vec3(0.7, 0.7, 0.69);
    private static final Vec3 REFLECTED_SKY = new Vec3(0.9, 0.95, 1);

    private static final double OPAQUE = 0.99;

    /** A cut face is darker than its object, as on a drawing. */
    private static final double CAP_SHADE = 0.2;

    private final ScenePicker picker;
    private final SurfaceColors colors;
    private final double ground;
    private final Map<String, Placed> known = new HashMap<>();

    /** {@code ground} is the height of the plane that takes shadows; infinite for none. */
    Tracer(ScenePicker picker, SurfaceColors colors, double ground) {
        this.picker = picker;
        this.colors = colors;
        this.ground = ground;
    }

    Trace trace(Ray ray) {
        return trace(ray, picker.nearest(ray).orElse(null), true);
    }

    /** {@code first} is the nearest hit, on a surface that the scene may pass; empty for none. */
    Trace trace(Ray ray, Optional<Hit<String>> first) {
        return trace(ray, picker.behindPassed(first, ray, id -> true).orElse(null), true);
    }

    /** The surface of a patch that this ray meets, if it is opaque and of one colour all over. */
    @Nullable
    Surface plainSurface(Patch<String> patch, Ray ray) {
        Placed placed = placed(patch.key());
        SceneObject object = placed.object();
        if (object.form().mesh() != null || !object.role().isObstacle() || object.shownOpacity() <= OPAQUE) {
            return null;
        }
        Vec3 normal = facing(patch.normal(), ray);
        return new Surface(
                placed.id(),
                normal,
                normal,
                finish(object, SurfaceColors.channels(object.colorOrNeutral()), patch.isCap()));
    }

    private Trace trace(Ray ray, @Nullable Hit<String> first, boolean reflects) {
        Vec3 glass = Vec3.ZERO;
        double through = 1;
        SurfaceStack layers = new SurfaceStack(picker, ray);
        for (Hit<String> hit = first; hit != null; hit = layers.behind(hit)) {
            Placed placed = placed(hit.key());
            SceneObject object = placed.object();
            if (!object.role().isObstacle()) {
                continue;
            }
            SurfaceColors.Rgba sample = colors.at(placed, hit);
            double alpha = sample.alpha() * object.shownOpacity();
            Vec3 normal = facing(hit.normal(), ray);
            if (alpha > OPAQUE) {
                Vec3 color = finish(object, sample.color(), isCap(hit));
                Vec3 shading = SurfaceColors.shadingNormal(placed, hit, normal);
                return new Trace(new Surface(hit.key(), normal, shading, color), hit.distance(), glass, through);
            }
            boolean pane = object.role().isGlazed();
            if (reflects && alpha > 0 && !hit.backFace() && (pane || object.shownOpacity() == 1)) {
                // The clear parts of a texture are holes, which mirror nothing.
                double share = reflectance(-normal.dot(ray.direction())) * Math.min(1, 10 * alpha);
                glass = glass.plus(reflection(ray, hit.point(), normal).times(through * share));
                through *= 1 - share;
            }
            boolean plain = pane && object.color() == null && object.form().mesh() == null;
            // A pane has two faces, and its reflection too shows where it is.
            double cover = pane ? alpha * 0.4 : alpha;
            double lit = 0.88 + 0.12 * normal.y() + 0.05 * normal.z();
            glass = glass.plus((plain ? PLAIN_GLASS : sample.color()).times(through * cover * lit));
            through *= 1 - cover;
        }
        double distance = toGround(ray);
        return new Trace(Double.isFinite(distance) ? Surface.GROUND : null, distance, glass, through);
    }

    private static Vec3 facing(Vec3 normal, Ray ray) {
        return normal.dot(ray.direction()) > 0 ? normal.negated() : normal;
    }

    /** Whether anything stops the light along a ray that climbs. */
    boolean isShaded(Ray ray) {
        if (colors.anyBlends() || picker.passesAny()) {
            return Double.isFinite(toShade(ray));
        }
        return picker.index().anyHit(ray, id -> colors.allOpaque() || stopsLight(placed(id), 1));
    }

    /** The distance to the first thing that stops light; infinite if there is none in the ray's range. */
    double toShade(Ray ray) {
        if (!colors.anyBlends()) {
            Optional<Hit<String>> hit =
                    colors.allOpaque() ? picker.nearest(ray) : picker.nearest(ray, id -> stopsLight(placed(id), 1));
            return hit.isPresent() ? hit.get().distance() : toGround(ray);
        }
        SurfaceStack layers = new SurfaceStack(picker, ray);
        for (Hit<String> hit = picker.nearest(ray).orElse(null); hit != null; hit = layers.behind(hit)) {
            Placed placed = placed(hit.key());
            if (stopsLight(placed, colors.alphaAt(placed, hit))) {
                return hit.distance();
            }
        }
        return toGround(ray);
    }

    /** In linear light. In the one neutral colour, a wall, a floor and what stands on it could not be told apart. */
    private static Vec3 finish(SceneObject object, Vec3 color, boolean cap) {
        Vec3 paint = color;
        if (object.color() == null) {
            paint = object.form().asWall().isPresent()
                    ? PLASTER
                    : object.form().asSlab().isPresent() ? CONCRETE : color;
        }
        return Srgb.linear(paint).times(cap ? CAP_SHADE : 1);
    }

    private static boolean stopsLight(Placed placed, double alpha) {
        return placed.object().role().blocksSight() && placed.object().shownOpacity() * alpha > 0.6;
    }

    private double toGround(Ray ray) {
        double distance = (ground - ray.origin().y()) / ray.direction().y();
        return ray.direction().y() < 0 && distance >= ray.near() && distance <= ray.far()
                ? distance
                : Double.POSITIVE_INFINITY;
    }

    /** Schlick's approximation. */
    private static double reflectance(double cosine) {
        double grazing = 1 - cosine;
        return 0.1 + 0.8 * grazing * grazing * grazing * grazing * grazing;
    }

    /** It is faint, so it does without shadows. */
    private Vec3 reflection(Ray ray, Vec3 point, Vec3 normal) {
        Vec3 direction = ray.direction().minus(normal.times(2 * normal.dot(ray.direction())));
        Ray mirrored = new Spot(new Surface(null, normal, normal, Vec3.ONE), point)
                .leaving(direction, Double.POSITIVE_INFINITY);
        Surface seen =
                trace(mirrored, picker.nearest(mirrored).orElse(null), false).surface();
        return seen == null || seen.id() == null
                ? REFLECTED_SKY
                : Srgb.shown(seen.color().times(0.7 + 0.25 * seen.normal().y()));
    }

    private boolean isCap(Hit<String> hit) {
        return hit.triangle() < 0 && hit.face().equals(Hit.CUT_FACE);
    }

    private Placed placed(String id) {
        return known.computeIfAbsent(id, picker.objects()::get);
    }
}
