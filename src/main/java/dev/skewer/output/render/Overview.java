package dev.skewer.output.render;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a first view of a scene frames, and where it is cut to show the inside of each storey. */
public final class Overview {
    /** From the middle to the eye: high enough to look over walls. */
    private static final Vec3 BACK = new Vec3(0.3, 0.95, 0.55).normalized();

    private static final Lens LENS = new Lens.Perspective(30);
    private static final double HEADROOM = 1.8;
    private static final double NARROWEST_CEILING = 1.4;
    /** So that a cut takes a ceiling away whole. */
    private static final double UNDER = 0.02;

    private final Storeys storeys;
    private final List<Bounds> covers = new ArrayList<>();
    private final List<Bounds> roofs = new ArrayList<>();
    private final Bounds bounds;
    /** If not, a few high platforms make no ceiling. */
    private boolean building;

    public Overview(Hierarchy objects) {
        storeys = Storeys.of(objects);
        building = storeys.areStored();
        List<Bounds> all = new ArrayList<>();
        for (Placed placed : objects.all()) {
            Bounds own = objects.boundsOf(placed);
            if (!placed.isDrawn() || own.isEmpty() || !placed.object().role().isObstacle()) {
                continue;
            }
            all.add(own);
            if (placed.form().asRoof().isPresent()) {
                roofs.add(own);
                building = true;
            } else if (!placed.isInstance() && isCeiling(own.size())) {
                covers.add(own);
                building |= placed.form().asSlab().isPresent() && own.min().y() >= HEADROOM;
            }
        }
        bounds = withoutStrays(all);
    }

    /** Empty if nothing is drawn. */
    public Bounds bounds() {
        return bounds;
    }

    /** The ground floor. */
    public Storey first() {
        return storeys.at(Storey.THICKEST_FLOOR);
    }

    /** The world's height just under a storey's ceiling; null if nothing covers it. A mezzanine is too small to count. */
    public @Nullable Double cutThrough(Storey storey) {
        double floor = storeys.areStored() || bounds.isEmpty()
                ? storey.elevation()
                : Math.max(0, bounds.min().y());
        double next = storeys.above(storey).map(Storey::elevation).orElse(Double.POSITIVE_INFINITY);
        List<Bounds> over = new ArrayList<>();
        covers.stream().filter(cover -> cover.min().y() >= floor + HEADROOM).forEach(over::add);
        roofs.stream().filter(roof -> roof.max().y() >= floor + HEADROOM).forEach(over::add);
        over.removeIf(cover -> cover.min().y() > next);
        over.sort(Comparator.comparingDouble(cover -> cover.min().y()));
        double covered = over.stream().mapToDouble(Overview::planArea).sum();
        if (!building && covered < planArea(bounds) / 4) {
            return null;
        }
        double left = covered / 4;
        for (Bounds cover : over) {
            left -= planArea(cover);
            if (left <= 0) {
                return Math.min(next, Math.max(floor + HEADROOM, cover.min().y())) - UNDER;
            }
        }
        return Double.isFinite(next) ? next - UNDER : null;
    }

    /** As near as keeps all that lies under {@code cut} in the picture. */
    public Camera camera(double cut, double aspect) {
        if (bounds.isEmpty()) {
            return Camera.overviewOf(bounds, aspect);
        }
        Bounds shown = new Bounds(bounds.min(), bounds.clamp(bounds.max().with(Axis.Y, cut)));
        Camera turned = Camera.lookingAt(BACK, Vec3.ZERO);
        double distance = 1e-3;
        for (Vec3 corner : shown.corners()) {
            Vec3 offset = corner.minus(shown.center());
            double aside =
                    Math.max(Math.abs(offset.dot(turned.right())) / aspect, Math.abs(offset.dot(turned.screenUp())));
            distance = Math.max(distance, offset.dot(BACK) + 2.06 * aside / LENS.heightAt(1));
        }
        return new Camera(
                shown.center().plus(BACK.times(distance)),
                shown.center(),
                Vec3.Y,
                LENS,
                distance / 1000,
                distance * 10);
    }

    private static boolean isCeiling(Vec3 size) {
        double narrower = Math.min(size.x(), size.z());
        return narrower >= NARROWEST_CEILING && size.y() <= Storey.THICKEST_FLOOR && 4 * size.y() <= narrower;
    }

    private static double planArea(Bounds bounds) {
        return bounds.size().x() * bounds.size().z();
    }

    /** One object left at a map's origin must not make a speck of the rest. */
    private static Bounds withoutStrays(List<Bounds> all) {
        if (all.isEmpty()) {
            return Bounds.EMPTY;
        }
        Vec3 middle = new Vec3(median(all, Axis.X), median(all, Axis.Y), median(all, Axis.Z));
        ToDoubleFunction<Bounds> away = own -> own.clamp(middle).distanceTo(middle);
        double reach = 1000 + 100 * median(all, away);
        return all.stream().filter(own -> away.applyAsDouble(own) <= reach).reduce(Bounds.EMPTY, Bounds::union);
    }

    private static double median(List<Bounds> all, Axis axis) {
        return median(all, own -> own.center().get(axis));
    }

    private static double median(List<Bounds> all, ToDoubleFunction<Bounds> value) {
        return all.stream().mapToDouble(value).sorted().toArray()[all.size() / 2];
    }
}
