package dev.skewer.query.sensors;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one camera has in view, and at what pixel density. Safe to use from many threads. */
public final class Sight {
    private final NamedCamera named;
    private final Camera camera;
    private final Vec3 forward;
    private final Vec3 right;
    private final Vec3 up;

    /** The picture's height in metres at the eye, and how much that grows with each metre of depth. */
    private final double heightAtEye;

    private final double spread;
    private final double aspect;

    /** Null for a pinhole or a parallel view. */
    private final @Nullable LensCurve curve;

    private final double focalPixels;

    /** The square of the sine of the steepest look that counts. */
    private final double steepness;

    public Sight(NamedCamera named) {
        this(named, Steepest.ANY);
    }

    /** It does not count where it looks down more steeply than {@code steepest} degrees. */
    public Sight(NamedCamera named, double steepest) {
        this.curve = named.spec().curve().orElse(null);
        this.focalPixels = named.spec().focalPixels();

        this.steepness = Math.pow(Math.sin(Math.toRadians(steepest)), 2);
        this.named = named;
        this.camera = named.camera();
        this.forward = camera.forward();
        this.right = camera.right();
        this.up = camera.screenUp();
        this.heightAtEye = camera.lens().heightAt(0);
        this.spread = camera.lens().heightAt(1) - heightAtEye;
        this.aspect = named.aspect();
    }

    public NamedCamera camera() {
        return named;
    }

    public boolean hasResolution() {
        return named.optics().resolution() != null;
    }

    /** Whether a point lies in its picture and between its clip planes, hidden or not. A hidden camera frames none. */
    public boolean frames(Vec3 point) {
        Vec3 offset = point.minus(camera.eye());
        double depth = offset.dot(forward);
        if (curve != null) {
            // It may see beside and behind itself, so its near and far are distances.
            double distance = Math.sqrt(offset.dot(offset));
            return named.active()
                    && distance >= camera.near()
                    && distance <= camera.far()
                    && curve.frames(offset.dot(right), offset.dot(up), depth, distance);
        }
        double half = (heightAtEye + spread * depth) / 2;
        return named.active()
                && depth >= camera.near()
                && depth <= camera.far()
                && Math.abs(offset.dot(up)) <= half
                && Math.abs(offset.dot(right)) <= half * aspect;
    }

    /** Whether it looks down on a point too steeply to count there. */
    public boolean isTooSteep(Vec3 point) {
        if (steepness >= 1) {
            return false;
        }
        Vec3 look = camera.isOrthographic() ? forward : point.minus(camera.eye());
        return look.y() < 0 && look.y() * look.y() > (steepness + 1e-12) * look.dot(look);
    }

    /** Whether it counts at a point that nothing hides, for a rule that asks for {@code density}. */
    public boolean serves(Vec3 point, double density) {
        // A pinhole's frame is the quicker test, and a curved one the slower.
        return (curve == null ? frames(point) && resolves(point, density) : resolves(point, density) && frames(point))
                && !isTooSteep(point);
    }

    /** Whether {@link #densityAt} a point is at least {@code density}, which is quicker to tell. */
    public boolean resolves(Vec3 point, double density) {
        if (density <= 0 || curve == null) {
            return density <= 0 || densityAt(point) >= density;
        }
        Vec3 offset = point.minus(camera.eye());
        double distance = Math.sqrt(offset.dot(offset));
        return curve.keeps(density * distance / focalPixels, offset.dot(forward) / distance);
    }

    /** In pixels a metre, for a point that it {@link #frames} and that nothing hides. 0 without a resolution. */
    public double densityAt(Vec3 point) {
        if (curve == null) {
            Optics.Resolution resolution = named.optics().resolution();
            return resolution == null ? 0 : resolution.down() / (heightAtEye + spread * point.distanceTo(camera.eye()));
        }
        Vec3 offset = point.minus(camera.eye());
        double distance = Math.sqrt(offset.dot(offset));
        return focalPixels / distance * curve.falloff(offset.dot(forward) / distance);
    }

    /** The ray from its eye to just before a point that it {@link #frames}. */
    private Ray rayTo(Vec3 point) {
        double depth = point.minus(camera.eye()).dot(forward);
        Vec3 origin = camera.isOrthographic() ? point.minus(forward.times(depth)) : camera.eye();
        Vec3 direction = camera.isOrthographic() ? forward : point.minus(origin).normalized();
        double start = startOf(camera);
        double length = camera.isOrthographic() ? depth : point.distanceTo(origin);
        return new Ray(origin, direction, start, Math.max(start, length - Proximity.TOUCH));
    }

    /** How far along a camera's rays things begin to hide others. The near plane clips pictures; it lets nobody see through a wall. */
    public static double startOf(Camera camera) {
        return Math.min(camera.near(), Proximity.TOUCH);
    }

    /** The first thing that hides a point that it {@link #frames}. */
    public Optional<Hit<String>> blockerOf(Vec3 point, ScenePicker picker) {
        return picker.nearest(rayTo(point), picker::blocksSight);
    }

    public boolean sees(Vec3 point, ScenePicker picker) {
        return frames(point) && !picker.index().anyHit(rayTo(point), picker::blocksSight);
    }
}
