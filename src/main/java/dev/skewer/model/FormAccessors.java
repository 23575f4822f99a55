package dev.skewer.model;

import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.ModelMesh;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    default Optional<Form.Sensor> sensor() {
        return Optional.empty();
    }

    /** The id of the component that it is an instance of. */
    default Optional<String> component() {
        return Optional.empty();
    }

    /** A wall's centre line, or a slab's outline. */
    default Optional<PlanPath> path() {
        return asWall().map(WallSpec::path).or(() -> asSlab().map(slab -> new PlanPath(slab.outline(), true)));
    }

    /** The source of a model that could not be loaded. */
    default Optional<String> missingSource() {
        return Optional.empty();
    }
}
