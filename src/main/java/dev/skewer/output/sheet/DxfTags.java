package dev.skewer.output.sheet;

import dev.skewer.base.units.Unit;
import dev.skewer.formats.dxf.DxfUnits;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** The codes and values of a DXF file, and the tables that CAD programs expect round its entities. */
final class DxfTags {
    static final String DASHED = "DASHED";
    /** Above any handle that is given out. The header states it before their number is known. */
    private static final String HANDLE_SEED = "7FFFFFFF";

    private static final String MODEL_SPACE = "*Model_Space";
    private static final List<String> SPACES = List.of(MODEL_SPACE, "*Paper_Space");
    private static final String PLOT_STYLES = "1";
    private static final String PLOT_STYLE = "2";

    private final Writer out;
    private int handles = 2;
    private final Map<String, String> blockRecords = new HashMap<>();
    private String owner = "0";

    DxfTags(Writer out) {
        this.out = out;
    }

    /** Codes and values by turns. */
    void put(Object... tags) throws IOException {
        for (int at = 0; at < tags.length; at += 2) {
            out.append(tags[at].toString())
                    .append('\n')
                    .append(tags[at + 1] instanceof Double number ? Digits.of(number, 7) : tags[at + 1].toString())
                    .append('\n');
        }
    }

    /** The x of a point has this code, and its y and z the next two tens. */
    void point(int code, Vec3 point) throws IOException {
        put(code, point.x(), code + 10, point.y(), code + 20, 0);
    }

    /** Starts an entity of the block that is open, or else of model space. */
    void entity(String kind, String layer) throws IOException {
        put(0, kind, 5, nextHandle(), 330, owner, 100, "AcDbEntity", 8, layer);
    }

    /** All before the first of {@code blocks}, which are anonymous. The file opens on {@code extents}. */
    void begin(
            Envelope extents, int unit, Collection<String> layers, List<DxfDimensionStyle> styles, List<String> blocks)
            throws IOException {
        header(extents, unit);
        put(0, "SECTION", 2, "CLASSES", 0, "ENDSEC");
        put(0, "SECTION", 2, "TABLES");
        table("VPORT", "Viewport", List.of("*Active"), name -> viewport(extents));
        table("LTYPE", "Linetype", List.of("ByBlock", "ByLayer", "Continuous", DASHED), this::lineType);
        table(
                "LAYER",
                "Layer",
                Stream.concat(Stream.of("0"), layers.stream()).distinct().toList(),
                name -> put(70, 0, 62, 7, 6, "Continuous", 370, -3, 390, PLOT_STYLE));
        List<String> textStyles = table(
                "STYLE",
                "TextStyle",
                Stream.of(DxfTextStyle.values()).map(style -> style.title).toList(),
                name -> put(70, 0, 40, 0, 41, 1, 50, 0, 71, 0, 42, 1, 3, "arial.ttf", 4, ""));
        table("VIEW", "View", List.of(), name -> {});
        table("UCS", "UCS", List.of(), name -> {});
        table("APPID", "RegApp", List.of("ACAD"), name -> put(70, 0));
        Map<String, DxfDimensionStyle> named = new LinkedHashMap<>();
        styles.forEach(style -> named.put(style.name(), style));
        table(
                "DIMSTYLE",
                "DimStyle",
                Stream.concat(Stream.of("Standard"), named.keySet().stream()).toList(),
                name -> {
                    DxfDimensionStyle style = named.get(name);
                    if (style == null) {
                        put(70, 0);
                    } else {
                        style.writeTo(this, textStyles.get(0));
                    }
                });
        List<String> names = Stream.concat(SPACES.stream(), blocks.stream()).toList();
        List<String> records = table("BLOCK_RECORD", "Block", names, name -> {});
        for (int block = 0; block < names.size(); block++) {
            blockRecords.put(names.get(block), records.get(block));
        }
        put(0, "ENDSEC", 0, "SECTION", 2, "BLOCKS");
        for (String space : SPACES) {
            beginBlock(space);
            endBlock();
        }
    }

    void beginBlock(String name) throws IOException {
        owner = Objects.requireNonNull(blockRecords.get(name));
        entity("BLOCK", "0");
        put(100, "AcDbBlockBegin", 2, name, 70, SPACES.contains(name) ? 0 : 1, 10, 0, 20, 0, 30, 0, 3, name, 1, "");
    }

    void endBlock() throws IOException {
        entity("ENDBLK", "0");
        put(100, "AcDbBlockEnd");
    }

    void beginEntities() throws IOException {
        owner = Objects.requireNonNull(blockRecords.get(MODEL_SPACE));
        put(0, "ENDSEC", 0, "SECTION", 2, "ENTITIES");
    }

    void end() throws IOException {
        String root = nextHandle();
        String groups = nextHandle();
        put(0, "ENDSEC", 0, "SECTION", 2, "OBJECTS");
        put(0, "DICTIONARY", 5, root, 330, 0, 100, "AcDbDictionary", 281, 1);
        put(3, "ACAD_GROUP", 350, groups, 3, "ACAD_PLOTSTYLENAME", 350, PLOT_STYLES);
        put(0, "DICTIONARY", 5, groups, 330, root, 100, "AcDbDictionary", 281, 1);
        put(0, "ACDBDICTIONARYWDFLT", 5, PLOT_STYLES, 330, root, 100, "AcDbDictionary", 281, 1);
        put(3, "Normal", 350, PLOT_STYLE);
        put(100, "AcDbDictionaryWithDefault", 340, PLOT_STYLE, 0, "ACDBPLACEHOLDER", 5, PLOT_STYLE, 330, PLOT_STYLES);
        put(0, "ENDSEC", 0, "EOF");
    }

    /** DXF 2007, with line weights shown. */
    private void header(Envelope extents, int unit) throws IOException {
        boolean imperial = DxfUnits.unitOf(unit)
                .filter(List.of(Unit.INCH, Unit.FOOT, Unit.YARD)::contains)
                .isPresent();
        put(0, "SECTION", 2, "HEADER");
        put(9, "$ACADVER", 1, "AC1021", 9, "$DWGCODEPAGE", 3, "ANSI_1252", 9, "$HANDSEED", 5, HANDLE_SEED);
        put(9, "$INSUNITS", 70, unit, 9, "$MEASUREMENT", 70, imperial ? 0 : 1, 9, "$LWDISPLAY", 290, 1);
        put(9, "$EXTMIN", 10, extents.getMinX(), 20, extents.getMinY(), 30, 0);
        put(9, "$EXTMAX", 10, extents.getMaxX(), 20, extents.getMaxY(), 30, 0);
        put(0, "ENDSEC");
    }

    private void viewport(Envelope extents) throws IOException {
        put(70, 0, 10, 0, 20, 0, 11, 1, 21, 1); // It fills the window.
        put(12, extents.centre().x, 22, extents.centre().y);
        put(16, 0, 26, 0, 36, 1); // From above.
        put(40, extents.getHeight(), 41, extents.getWidth() / extents.getHeight());
    }

    private void lineType(String name) throws IOException {
        put(70, 0, 3, "", 72, 65);
        if (name.equals(DASHED)) {
            put(73, 2, 40, 1.5, 49, 1.0, 74, 0, 49, -0.5, 74, 0); // A dash of 1 and a gap of 0.5.
        } else {
            put(73, 0, 40, 0);
        }
    }

    private interface TagWriter {
        void put(String name) throws IOException;
    }

    /** Returns the handles of its records. */
    private List<String> table(String kind, String subclass, List<String> names, TagWriter fields) throws IOException {
        String table = nextHandle();
        boolean dimensions = kind.equals("DIMSTYLE");
        put(0, "TABLE", 2, kind, 5, table, 330, 0, 100, "AcDbSymbolTable", 70, names.size());
        if (dimensions) {
            put(100, "AcDbDimStyleTable");
        }
        List<String> records = new ArrayList<>();
        for (String name : names) {
            String handle = nextHandle();
            records.add(handle);
            put(0, kind, dimensions ? 105 : 5, handle, 330, table);
            put(100, "AcDbSymbolTableRecord", 100, "AcDb" + subclass + "TableRecord", 2, name);
            fields.put(name);
        }
        put(0, "ENDTAB");
        return records;
    }

    private String nextHandle() {
        return Integer.toHexString(++handles).toUpperCase(Locale.ROOT);
    }
}
