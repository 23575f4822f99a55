package dev.skewer.query.sensors;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.Optional;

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

    public Sight(NamedCamera named) {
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
        double half = (heightAtEye + spread * depth) / 2;
        return named.active()
                && depth >= camera.near()
                && depth <= camera.far()
                && Math.abs(offset.dot(up)) <= half
                && Math.abs(offset.dot(right)) <= half * aspect;
    }

    /** In pixels a metre, for a point that it {@link #frames} and that nothing hides: a pinhole's figure on its axis. 0 without a resolution. */
    public double densityAt(Vec3 point) {
        Optics.Resolution resolution = named.optics().resolution();
        return resolution == null ? 0 : resolution.down() / (heightAtEye + spread * point.distanceTo(camera.eye()));
    }

    /** The ray from its eye to just before a point that it {@link #frames}. */
    private Ray rayTo(Vec3 point) {
        double depth = point.minus(camera.eye()).dot(forward);
        Vec3 origin = camera.isOrthographic() ? point.minus(forward.times(depth)) : camera.eye();
        Vec3 direction = camera.isOrthographic() ? forward : point.minus(origin).normalized();
        double start = startOf(camera);
        return new Ray(origin, direction, start, Math.max(start, depth / direction.dot(forward) - Proximity.TOUCH));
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
