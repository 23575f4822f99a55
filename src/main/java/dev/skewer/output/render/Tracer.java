package dev.skewer.output.render;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Follows rays through zones and glass to what stops them. It remembers what it looked up, so each thread needs its own. */
final class Tracer {
    private static final Vec3 PLAIN_GLASS = new Vec3(0.62, 0.8, 0.88);
    private static final Vec3 PLASTER = new Vec3(0.88, 0.87, 0.85);
    private static final Vec3 CONCRETE = new Vec3(0.7, 0.7, 0.69);
    private static final Vec3 REFLECTED_SKY = new Vec3(0.9, 0.95, 1);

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
        return trace(ray, true);
    }

    private Trace trace(Ray ray, boolean reflects) {
        Vec3 glass = Vec3.ZERO;
        double through = 1;
        Layers layers = new Layers(picker, ray);
        for (Hit<String> hit = picker.nearest(ray).orElse(null); hit != null; hit = layers.behind(hit)) {
            Placed placed = placed(hit.key());
            SceneObject object = placed.object();
            if (!object.role().isObstacle()) {
                continue;
            }
            SurfaceColors.Rgba sample = colors.at(placed, hit);
            double alpha = sample.alpha() * object.shownOpacity();
            Vec3 outward = hit.normal();
            Vec3 normal = outward.dot(ray.direction()) > 0 ? outward.negated() : outward;
            if (alpha > 0.99) {
                Vec3 color = Srgb.linear(finish(object, sample.color())).times(isCap(hit) ? CAP_SHADE : 1);
                Vec3 shading = SurfaceColors.shadingNormal(placed, hit, normal);
                return new Trace(new Surface(hit.key(), hit.point(), normal, shading, color), glass, through);
            }
            boolean pane = object.role() == Role.GLASS;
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
        return new Trace(
                Double.isFinite(distance) ? new Surface(null, ray.at(distance), Vec3.Y, Vec3.Y, Vec3.ONE) : null,
                glass,
                through);
    }

    /** The distance to the first thing that stops light; infinite if there is none in the ray's range. */
    double toShade(Ray ray) {
        if (!colors.anyBlends()) {
            Optional<Hit<String>> hit =
                    colors.allOpaque() ? picker.nearest(ray) : picker.nearest(ray, id -> stopsLight(placed(id), 1));
            return hit.isPresent() ? hit.get().distance() : toGround(ray);
        }
        Layers layers = new Layers(picker, ray);
        for (Hit<String> hit = picker.nearest(ray).orElse(null); hit != null; hit = layers.behind(hit)) {
            Placed placed = placed(hit.key());
            if (stopsLight(placed, colors.alphaAt(placed, hit))) {
                return hit.distance();
            }
        }
        return toGround(ray);
    }

    /** A ray that starts just clear of a surface. */
    static Ray leaving(Vec3 point, Vec3 normal, Vec3 direction, double far) {
        double gap = 1e-6 + 1e-12 * (Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()));
        return new Ray(point.plus(normal.times(gap)), direction, 0, far);
    }

    /** In the one neutral colour, a wall, a floor and what stands on it could not be told apart. */
    private static Vec3 finish(SceneObject object, Vec3 color) {
        if (object.color() != null) {
            return color;
        }
        return object.form().asWall().isPresent()
                ? PLASTER
                : object.form().asSlab().isPresent() ? CONCRETE : color;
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
        Surface seen = trace(leaving(point, normal, direction, Double.POSITIVE_INFINITY), false)
                .surface();
        return seen == null || seen.id() == null
                ? REFLECTED_SKY
                : Srgb.shown(seen.color().times(0.7 + 0.25 * seen.normal().y()));
    }

    private boolean isCap(Hit<String> hit) {
        return Double.isFinite(picker.cut()) && hit.triangle() < 0 && hit.face().equals(Hit.CUT_FACE);
    }

    private Placed placed(String id) {
        return known.computeIfAbsent(id, picker.objects()::get);
    }
}
