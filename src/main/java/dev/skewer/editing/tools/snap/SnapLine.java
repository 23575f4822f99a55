package dev.skewer.editing.tools.snap;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import java.util.Optional;

/** A stretch of an edge, of an underlay's line or of a guide, on which the cursor can come to rest. */
record SnapLine(Vec3 from, Vec3 to, SnapPoint.Kind kind) {
    Vec3 direction() {
        return to.minus(from).normalized();
    }

    Vec3 closestTo(Ray ray) {
        Vec3 edge = to.minus(from);
        Vec3 across = edge.minus(ray.direction().times(edge.dot(ray.direction())));
        double share = across.length() < 1e-9 * edge.length()
                ? 0
                : ray.origin().minus(from).dot(across) / across.dot(across);
        return from.lerp(to, Math.max(0, Math.min(1, share)));
    }

    /** The point of this line that {@code other} crosses as seen from above. */
    Optional<Vec3> crossing(SnapLine other) {
        PlanPoint along = PlanPoint.of(to.minus(from));
        PlanPoint otherAlong = PlanPoint.of(other.to.minus(other.from));
        PlanPoint between = PlanPoint.of(other.from.minus(from));
        double sine = along.dot(otherAlong.left());
        if (Math.abs(sine) <= 0.05 * along.length() * otherAlong.length()) {
            return Optional.empty();
        }
        double share = between.dot(otherAlong.left()) / sine;
        double otherShare = between.dot(along.left()) / sine;
        return share >= 0 && share <= 1 && otherShare >= 0 && otherShare <= 1
                ? Optional.of(from.lerp(to, share))
                : Optional.empty();
    }
}
