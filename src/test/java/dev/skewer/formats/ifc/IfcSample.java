package dev.skewer.formats.ifc;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an IFC file by hand. An entity in braces is given a line of its own, and {@code <1,2,3>} is a point, {@code [0,0,1]} a direction. */
public final class IfcSample {
    private static final Pattern INNERMOST = Pattern.compile("\\{([^{}]*)}");

    private final StringBuilder data = new StringBuilder();
    private int count;

    /** In metres and radians. */
    public IfcSample() {
        this("{IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.)},{IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)}");
    }

    public IfcSample(String units) {
        add("IFCPROJECT('project',$,'Project',$,$,$,$,$,{IFCUNITASSIGNMENT((%s))})", units);
    }

    /** Returns the reference to it. */
    public String add(String format, Object... values) {
        String text = String.format(Locale.ROOT, format, values)
                .replaceAll("<([^>]*)>", "{IFCCARTESIANPOINT(($1))}")
                .replaceAll("\\[([^]]*)]", "{IFCDIRECTION(($1))}");
        for (Matcher inner = INNERMOST.matcher(text); inner.find(); inner = INNERMOST.matcher(text)) {
            text = text.substring(0, inner.start()) + line(inner.group(1)) + text.substring(inner.end());
        }
        return line(text);
    }

    private String line(String entity) {
        data.append('#').append(++count).append('=').append(entity).append(";\n");
        return "#" + count;
    }

    public String axes(double x, double y, double z) {
        return add("IFCAXIS2PLACEMENT3D(<%s,%s,%s>,$,$)", x, y, z);
    }

    public String place(String in, double x, double y, double z) {
        return add("IFCLOCALPLACEMENT(%s,%s)", in, axes(x, y, z));
    }

    /** Closed, through pairs of coordinates. */
    public String ring(double... xy) {
        return add(
                "IFCPOLYLINE((%s))",
                IntStream.rangeClosed(0, xy.length / 2)
                        .mapToObj(i -> "<" + xy[2 * i % xy.length] + "," + xy[2 * i % xy.length + 1] + ">")
                        .collect(Collectors.joining(",")));
    }

    public String prism(String curve, double bottom, double height) {
        return add(
                "IFCEXTRUDEDAREASOLID({IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,%s)},%s,[0,0,1],%s)",
                curve, axes(0, 0, bottom), height);
    }

    /** From its lowest corner. */
    public String box(double x, double y, double z, double width, double depth, double height) {
        return prism(ring(x, y, x + width, y, x + width, y + depth, x, y + depth), z, height);
    }

    public String styled(String item, String name, double transparency) {
        add(
                "IFCSTYLEDITEM(%s,({IFCSURFACESTYLE('%s',.BOTH.,({IFCSURFACESTYLESHADING({IFCCOLOURRGB($,0.2,0.4,0.6)},%s)}))}),$)",
                item, name, transparency);
        return item;
    }

    public String body(String... items) {
        return add("IFCSHAPEREPRESENTATION($,'Body','SolidModel',(%s))", String.join(",", items));
    }

    /** Its name is its GlobalId with a capital. */
    public String product(String type, String globalId, String placement, String... items) {
        return add(
                "%s('%s',$,'%s',$,$,%s,%s,$)",
                type,
                globalId,
                globalId.substring(0, 1).toUpperCase(Locale.ROOT) + globalId.substring(1),
                placement,
                items.length == 0 ? "$" : add("IFCPRODUCTDEFINITIONSHAPE($,$,(%s))", body(items)));
    }

    public void contain(String storey, String... elements) {
        add("IFCRELCONTAINEDINSPATIALSTRUCTURE('r',$,$,$,(%s),%s)", String.join(",", elements), storey);
    }

    public void aggregate(String whole, String... parts) {
        add("IFCRELAGGREGATES('r',$,$,$,%s,(%s))", whole, String.join(",", parts));
    }

    public void cut(String element, String placement, String item) {
        add("IFCRELVOIDSELEMENT('r',$,$,$,%s,%s)", element, product("IFCOPENINGELEMENT", "opening", placement, item));
    }

    /** Each property is its name, a comma and its value. */
    public String set(String name, String... properties) {
        return add(
                "IFCPROPERTYSET('s',$,'%s',$,(%s))",
                name,
                Arrays.stream(properties)
                        .map(property -> "{IFCPROPERTYSINGLEVALUE('" + property.replaceFirst(",", "',\\$,") + ",$)}")
                        .collect(Collectors.joining(",")));
    }

    public void describe(String element, String set) {
        add("IFCRELDEFINESBYPROPERTIES('r',$,$,$,(%s),%s)", element, set);
    }

    public String text() {
        return "ISO-10303-21;\nHEADER;\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n" + data
                + "ENDSEC;\nEND-ISO-10303-21;\n";
    }

    public Path write(Path file) {
        try {
            return Files.writeString(file, text());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Loaded open(Path folder) {
        return SceneFiles.open(write(folder.resolve("house.ifc")), Progress.NONE);
    }

    /**
     * An L-shaped house of two storeys. Upstairs, at 3 m, the south wall has a window at x = 2 to 3.2, the study reaches from y = 0.3 to the
     * partition at y = 4, and that has a door at x = 1 to 2.
     *
     * @param revised whether the partition is 0.5 m farther north and has another fire rating, the east wall is 0.1 m thicker, the cupboard is
     *     gone, and there is a column
     */
    public static IfcSample house(boolean revised) {
        IfcSample ifc = new IfcSample();
        double partitionAt = revised ? 4.5 : 4;
        String lower = ifc.place("$", 0, 0, 0);
        String upper = ifc.place(lower, 0, 0, 3);
        String ground = ifc.product("IFCBUILDINGSTOREY", "ground", lower);
        String first = ifc.product("IFCBUILDINGSTOREY", "first", upper);
        String outline = ifc.ring(0, 0, 6, 0, 6, 8, 3, 8, 3, 10, 0, 10);
        ifc.contain(
                ground,
                ifc.product("IFCSLAB", "base", lower, ifc.prism(outline, -0.2, 0.2)),
                ifc.product("IFCWALL", "below", lower, ifc.box(0, 0, 0, 6, 0.3, 2.8)));
        String south = ifc.product("IFCWALL", "south", upper, ifc.box(0, 0, 0, 6, 0.3, 2.8));
        ifc.cut(south, upper, ifc.box(2, 0, 0.9, 1.2, 0.3, 1.2));
        String inner = ifc.place(upper, 0.3, partitionAt, 0);
        String partition = ifc.product("IFCWALL", "partition", inner, ifc.box(0, 0, 0, 5.4, 0.1, 2.8));
        ifc.cut(partition, inner, ifc.box(0.7, -0.1, 0, 1, 0.3, 2.1));
        ifc.describe(
                partition, ifc.set("Pset_WallCommon", "FireRating,IFCLABEL('" + (revised ? "EI 90" : "EI 60") + "')"));
        ifc.contain(
                first,
                south,
                partition,
                ifc.product("IFCSLAB", "floor", upper, ifc.prism(outline, -0.2, 0.2)),
                ifc.product("IFCWALL", "west", upper, ifc.box(0, 0.3, 0, 0.3, 9.7, 2.8)),
                ifc.product("IFCWALL", "east", upper, ifc.box(5.7, 0.3, 0, revised ? 0.4 : 0.3, 7.7, 2.8)),
                ifc.product(
                        "IFCWINDOW",
                        "window",
                        upper,
                        ifc.styled(ifc.box(2, 0.14, 0.95, 1.2, 0.02, 1.15), "Pane", 0.8),
                        ifc.box(2, 0.1, 0.9, 1.2, 0.1, 0.05)),
                ifc.product(
                        "IFCDOOR",
                        "door",
                        inner,
                        ifc.box(0.7, 0, 0, 0.05, 0.1, 2.1),
                        ifc.box(1.65, 0, 0, 0.05, 0.1, 2.1),
                        ifc.box(0.75, 0, 0, 0.9, 0.04, 1),
                        ifc.styled(ifc.box(0.75, 0.01, 1, 0.9, 0.02, 1.1), "Pane", 0.8)),
                revised
                        ? ifc.product("IFCCOLUMN", "column", upper, ifc.box(4, 6, 0, 0.3, 0.3, 2.8))
                        : ifc.product("IFCFURNITURE", "cupboard", upper, ifc.box(4.5, 0.3, 0, 1.2, 0.6, 2)));
        ifc.aggregate(
                first, ifc.product("IFCSPACE", "study", upper, ifc.box(0.3, 0.3, 0, 5.4, partitionAt - 0.3, 2.8)));
        return ifc;
    }
}
