package dev.skewer.model;

import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.ModelMesh;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/**
 * What only some forms have, for code that works on those alone. It is apart from {@link Form} because an interface with
 * both default methods and a constant of its own subtype can deadlock when two threads first use it.
 */
public interface FormAccessors {
    /** The surface with colours and textures of its own; null for any form but a model that was loaded. */
    default @Nullable ModelMesh mesh() {
        return null;
    }

    default Optional<WallSpec> asWall() {
        return Optional.empty();
    }

    default Optional<SlabSpec> asSlab() {
        return Optional.empty();
    }

    default Optional<RoofSpec> asRoof() {
        return Optional.empty();
    }

    default Optional<StairSpec> asStair() {
        return Optional.empty();
    }

    /** What a wall, with its openings closed, or a slab covers on a plan. A wall's pieces are convex. */
    default List<Polygon> footprint() {
        return List.of();
    }

    /** What a file holds of a part of a building, without what is worked out from the objects round it. */
    default Optional<Record> asBuilt() {
        return Optional.empty();
    }

    default Optional<Form.Sensor> sensor() {
        return Optional.empty();
    }

    /** The id of the component that it is an instance of. */
    default Optional<String> component() {
        return Optional.empty();
    }

    /** A wall's centre line, or the outline of a slab or a roof. */
    default Optional<PlanPath> path() {
        return asWall().map(WallSpec::path)
                .or(() -> asSlab().map(slab -> new PlanPath(slab.outline(), true)))
                .or(() -> asRoof().map(roof -> new PlanPath(roof.outline(), true)));
    }

    /** The source of a model that could not be loaded. */
    default Optional<String> missingSource() {
        return Optional.empty();
    }
}
