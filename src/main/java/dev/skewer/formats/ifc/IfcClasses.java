package dev.skewer.formats.ifc;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skewer.formats.step.Entity;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The classes of products. {@code classes.txt} has those of the three schemas that are matter, or hold it. */
public final class IfcClasses {
    static final String STOREY = "IFCBUILDINGSTOREY";
    static final String SPACE = "IFCSPACE";

    private static final Map<String, String> NAMES = load();

    /** Those that have a shape and are no matter. */
    private static final Pattern IMMATERIAL = Pattern.compile(
            "IFC(OPENING.*|VOIDINGFEATURE|.*EDGEFEATURE|EARTHWORKSCUT|VIRTUALELEMENT"
                    + "|ANNOTATION|GRID|STRUCTURAL(?!SURFACE(MEMBER|CONNECTION)).*|ALIGNMENT.*|LINEAR.*ELEMENT|REFERENT|DISTRIBUTIONPORT|SPATIALZONE|EXTERNALSPATIALELEMENT)");

    private static final Set<String> PLACES = Set.of(
            "IFCSITE",
            "IFCBUILDING",
            "IFCFACILITY",
            "IFCFACILITYPARTCOMMON",
            "IFCBRIDGE",
            "IFCBRIDGEPART",
            "IFCROAD",
            "IFCROADPART",
            "IFCRAILWAY",
            "IFCRAILWAYPART",
            "IFCMARINEFACILITY",
            "IFCMARINEPART",
            STOREY,
            SPACE);

    private IfcClasses() {}

    private static Map<String, String> load() {
        try (InputStream in = Objects.requireNonNull(IfcClasses.class.getResourceAsStream("classes.txt"))) {
            Map<String, String> names = new HashMap<>();
            for (String name : new String(in.readAllBytes(), US_ASCII).strip().split("\\s+", -1)) {
                names.put("IFC" + name.toUpperCase(Locale.ROOT), "Ifc" + name);
            }
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As the schema spells it. */
    static String nameOf(String type) {
        return NAMES.getOrDefault(type, type);
    }

    static boolean isKnown(String type) {
        return NAMES.containsKey(type);
    }

    /** Whether a class may be a product's that no schema lists, such as one from a draft. */
    static boolean mayBeUnlisted(String type) {
        return !isKnown(type) && !IMMATERIAL.matcher(type).matches();
    }

    /** Whether an entity has a product's attributes, with a shape. */
    static boolean hasShape(Entity entity) {
        return entity.get(0).isText()
                && entity.get(6).isReference()
                && entity.get(6).entity().is("IFCPRODUCTDEFINITIONSHAPE");
    }

    /** Whether it is a site, a storey or the like, and no element. */
    static boolean isPlace(String type) {
        return PLACES.contains(type);
    }
}
