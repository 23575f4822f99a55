package dev.skewer.query.rooms;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.storeys.Storey;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/**
 * A label that names the space round it.
 *
 * @param space between the faces of its walls; null if they enclose none
 * @param floor what its area is taken of
 * @param sharedWith the other names in that space
 */
public record Room(
        TextLabel label,
        Storey storey,
        Vec3 at,
        @Nullable Polygon space,
        List<Polygon> floor,
        List<String> sharedWith) {
    public double floorArea() {
        return floor.stream().mapToDouble(Polygon::getArea).sum();
    }

    /** Empty if there is a {@link #problem}. */
    public OptionalDouble area() {
        return problem().isEmpty() ? OptionalDouble.of(floorArea()) : OptionalDouble.empty();
    }

    public Optional<String> problem() {
        return space == null
                ? Optional.of("not enclosed")
                : sharedWith.stream()
                        .findFirst()
                        .map(other -> "one space with " + other
                                + (sharedWith.size() > 1 ? " and " + (sharedWith.size() - 1) + " more" : ""));
    }
}
