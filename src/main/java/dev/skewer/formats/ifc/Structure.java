package dev.skewer.formats.ifc;

import dev.skewer.base.UserError;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What each product is a part of, where it stands, and what is cut out of it. */
final class Structure {
    private final Relations holders = new Relations();
    private final Relations openings = new Relations();

    Structure(StepFile file) {
        holders.add(file, "IFCRELAGGREGATES", 5, 4, Structure::refuse)
                .add(file, "IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5, Structure::refuse)
                .add(file, "IFCRELNESTS", 5, 4, Structure::refuse)
                .add(file, "IFCRELPROJECTSELEMENT", 5, 4, Structure::refuse)
                .add(file, "IFCRELADHERESTOELEMENT", 5, 4, Structure::refuse);
        openings.add(file, "IFCRELVOIDSELEMENT", 4, 5, Structure::refuse);
    }

    private static void refuse(UserError fault) {
        throw fault;
    }

    /** The elements that it is a part of, innermost first, and then the places that it is in. */
    List<Entity> holdersOf(Entity product) {
        List<Entity> chain = new ArrayList<>();
        for (Optional<Entity> next = holders.first(product); next.isPresent(); next = holders.first(next.get())) {
            chain.add(next.get());
        }
        return chain;
    }

    /** Its own, and those of what it is a part of, as a wall's go through its layers. */
    List<Entity> openingsOf(Entity element, List<Entity> itsHolders) {
        List<Entity> all = openings.of(element);
        // A curtain wall's door stands in an opening of that wall.
        if (Roles.Kind.of(element.type()).fillsOpenings()) {
            return all;
        }
        for (Entity holder : itsHolders) {
            if (!IfcClasses.isPlace(holder.type())) {
                all.addAll(openings.of(holder));
            }
        }
        return all;
    }
}
