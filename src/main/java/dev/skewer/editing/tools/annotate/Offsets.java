package dev.skewer.editing.tools.annotate;

import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.probes.Dimension;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Collection;
import java.util.OptionalDouble;

/** Where the cursor puts a dimension's line. */
final class Offsets {
    /** A plane that is seen flatter than this would throw the line far off. */
    private static final double GRAZING = 0.2;

    private static final double REACH_PIXELS = 8;

    private Offsets() {}

    /** Level with its first point, unless the view grazes that plane. It lines up with a parallel dimension close by. */
    static Dimension at(
            Dimension dimension,
            Pixel cursor,
            OptionalDouble typed,
            ViewState view,
            Collection<Dimension.Line> others) {
        Hierarchy objects = view.state().objects();
        ScreenProjection projection = view.projection();
        Dimension.Line line = dimension.lineIn(objects);
        Vec3 along = line.end().minus(line.start()).normalized();
        Vec3 sight = projection.directionTo(line.from());
        Vec3 level = along.cross(Vec3.Y).length() < 1e-6
                ? (Math.abs(sight.z()) > Math.abs(sight.x()) ? Vec3.X : Vec3.Z)
                : along.cross(Vec3.Y).normalized();
        Vec3 side = Math.abs(along.cross(level).dot(sight)) > GRAZING ? level : along.cross(level);
        double distance = projection
                .onPlane(cursor, line.from(), along.cross(side))
                .map(point -> point.minus(line.from()).dot(side))
                .orElse(0.0);
        double reach = REACH_PIXELS * projection.metresPerPixel(line.middle());
        double chosen = typed.isPresent()
                ? typed.getAsDouble() * (distance < 0 ? -1 : 1)
                : others.stream()
                        .filter(other -> other.end()
                                        .minus(other.start())
                                        .normalized()
                                        .cross(along)
                                        .length()
                                < 1e-6)
                        .map(other -> other.start().minus(line.from()).dot(side))
                        .filter(theirs -> Math.abs(theirs - distance) < reach)
                        .findFirst()
                        .orElse(projection.toPixelPrecision(distance, line.from()));
        return dimension.through(line.from().plus(side.times(chosen)), objects);
    }
}
