package dev.skewer.formats.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The objects of an FBX file, with their properties and the connections between them. */
final class FbxFile {
    static final long ROOT = 0;

    private static final int OLDEST_VERSION = 7100;
    private static final Pattern VERSION = Pattern.compile("FBXVersion:\\s*(\\d{4})|\\A; FBX (\\d)\\.(\\d)");

    private final FbxRecord root;
    private final Map<String, FbxRecord> templates = new HashMap<>();
    private final Map<Long, FbxRecord> objects = new HashMap<>();
    private final Map<Long, List<Long>> sources = new HashMap<>();

    /** An object's own properties, and behind them the file's defaults for its type. */
    record Properties(FbxRecord own, FbxRecord defaults) {
        private static final int FIRST_VALUE = 4;

        double number(String name, double fallback) {
            return find(name).number(FIRST_VALUE, fallback);
        }

        Vec3 vector(String name, double fallback) {
            FbxRecord found = find(name);
            return new Vec3(
                            found.number(FIRST_VALUE, fallback),
                            found.number(FIRST_VALUE + 1, fallback),
                            found.number(FIRST_VALUE + 2, fallback))
                    .map(Limits::requireNumber);
        }

        private FbxRecord find(String name) {
            for (FbxRecord table : List.of(own, defaults)) {
                for (FbxRecord property : table.children()) {
                    if (property.text(0).equals(name)) {
                        return property;
                    }
                }
            }
            return FbxRecord.MISSING;
        }
    }

    private FbxFile(FbxRecord root) {
        this.root = root;
        root.child("Definitions")
                .all("ObjectType")
                .forEach(type -> templates.put(
                        type.text(0), type.child("PropertyTemplate").child("Properties70")));
        root.child("Objects").children().forEach(object -> objects.put(object.id(0), object));
        root.child("Connections")
                .all("C")
                .filter(link -> link.text(0).equals("OO"))
                .forEach(link -> sources.computeIfAbsent(link.id(2), unused -> new ArrayList<>())
                        .add(link.id(1)));
    }

    static FbxFile read(Source source) throws IOException {
        return new FbxFile(isBinary(source) ? FbxBinary.parse(source) : FbxText.parse(source));
    }

    static void requireKnownVersion(Source source) throws IOException {
        int version = isBinary(source) ? FbxBinary.version(source.start(FbxBinary.HEADER_BYTES)) : textVersion(source);
        if (version < OLDEST_VERSION) {
            throw new UserError(
                    "",
                    "this is FBX " + version / 1000 + "." + version / 100 % 10
                            + ", and Skewer opens FBX 7.1 to 7.7 (FBX 2011 to 2020); export it again as one of those, or as GLB");
        }
    }

    private static int textVersion(Source source) throws IOException {
        return VERSION.matcher(source.opening())
                .results()
                .map(found -> Integer.parseInt(
                        found.group(1) != null ? found.group(1) : found.group(2) + found.group(3) + "00"))
                .reduce(OLDEST_VERSION, (earlier, later) -> later);
    }

    private static boolean isBinary(Source source) throws IOException {
        return source.size() >= FbxBinary.HEADER_BYTES
                && new String(source.start(FbxBinary.HEADER_BYTES), ISO_8859_1).startsWith(FbxBinary.MAGIC);
    }

    /** The objects of one type that are connected to the object {@code id}, in the order of their connections. */
    List<FbxRecord> connected(long id, String type) {
        return sources.getOrDefault(id, List.of()).stream()
                .map(source -> objects.getOrDefault(source, FbxRecord.MISSING))
                .filter(object -> object.name().equals(type))
                .toList();
    }

    /** Those of one subtype, such as the "Skin" among deformers. */
    List<FbxRecord> connected(FbxRecord to, String type, String subtype) {
        return connected(to.id(0), type).stream()
                .filter(object -> object.text(2).equals(subtype))
                .toList();
    }

    Properties properties(FbxRecord object) {
        return new Properties(object.child("Properties70"), templates.getOrDefault(object.name(), FbxRecord.MISSING));
    }

    Optional<ModelSpace> declaredSpace() {
        Properties settings = properties(root.child("GlobalSettings"));
        double centimetres = settings.number("UnitScaleFactor", 1);
        if (settings.own().children().isEmpty() || !(centimetres > 0)) {
            return Optional.empty();
        }
        int axis = (int) settings.number("UpAxis", 1);
        Axis up = axis == 0 ? Axis.X : axis == 2 ? Axis.Z : Axis.Y;
        // Exporters write the factor through a float, so that an inch is 2.53999996185303.
        double metres = new BigDecimal(Float.toString((float) centimetres))
                .movePointLeft(2)
                .doubleValue();
        return Optional.of(new ModelSpace(metres, up, settings.number("UpAxisSign", 1) < 0));
    }
}
