package dev.skewer.formats.ifc;

import dev.skewer.formats.step.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Chooses among a product's representations, of which most are lines and symbols for drawings. */
final class Representations {
    /** Best first. */
    private static final List<String> BODIES = List.of("body", "body-fallback", "facetation", "mesh", "", "surface");

    private static final Set<String> FLAT_TYPES =
            Set.of("Curve2D", "Curve3D", "Annotation2D", "GeometricCurveSet", "BoundingBox");

    private Representations() {}

    /** The items of its body; none if it has none. */
    static List<Entity> bodyOf(Entity product) {
        List<Entity> all = of(product);
        if (Roles.Kind.of(product.type()) == Roles.Kind.ANALYSIS) {
            return itemsOf(all, all.isEmpty() ? "" : all.get(0).get(1).text().toLowerCase(Locale.ROOT));
        }
        all.removeIf(representation -> FLAT_TYPES.contains(representation.get(2).text()));
        for (String identifier : BODIES) {
            List<Entity> items = itemsOf(all, identifier);
            if (!items.isEmpty()) {
                return items;
            }
        }
        return List.of();
    }

    static List<Entity> footprintOf(Entity product) {
        return itemsOf(of(product), "footprint");
    }

    static boolean hasAny(Entity product) {
        return !of(product).isEmpty();
    }

    private static List<Entity> of(Entity product) {
        List<Entity> all =
                product.get(6).isSet() ? product.get(6).entity().get(2).entities() : new ArrayList<>();
        all.removeIf(representation ->
                !representation.is("IFCSHAPEREPRESENTATION") && !representation.is("IFCTOPOLOGYREPRESENTATION"));
        return all;
    }

    /** Only those in the first one's context, since another context is another level of detail. */
    private static List<Entity> itemsOf(List<Entity> representations, String identifier) {
        List<Entity> items = new ArrayList<>();
        String context = "";
        for (Entity representation : representations) {
            if (representation.get(1).text().toLowerCase(Locale.ROOT).equals(identifier)
                    && (items.isEmpty() || representation.get(0).spelling().equals(context))) {
                context = representation.get(0).spelling();
                items.addAll(representation.get(3).entities());
            }
        }
        return items;
    }
}
