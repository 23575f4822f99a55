package dev.skewer.output.sheet;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The codes and values of a DXF file, and the tables that CAD programs expect round its entities. */
final class DxfTags {
    static final String DASHED = "DASHED";
    /** Above any handle that is given out. The header states it before their number is known. */
    private static final String HANDLE_SEED = "7FFFFFFF";

    private static final String PLOT_STYLES = "1";
    private static final String PLOT_STYLE = "2";

    private final Writer out;
    private int handles = 2;
    private String modelSpace = "0";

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

    /** Starts an entity of model space. */
    void entity(String kind, String layer) throws IOException {
        put(0, kind, 5, nextHandle(), 330, modelSpace, 100, "AcDbEntity", 8, layer);
    }

    /** All before the first entity. The file opens on the whole sheet. */
    void begin(Sheet sheet, Collection<String> layers) throws IOException {
        header(sheet);
        put(0, "SECTION", 2, "CLASSES", 0, "ENDSEC");
        put(0, "SECTION", 2, "TABLES");
        table("VPORT", "Viewport", List.of("*Active"), name -> viewport(sheet));
        table("LTYPE", "Linetype", List.of("ByBlock", "ByLayer", "Continuous", DASHED), this::lineType);
        table(
                "LAYER",
                "Layer",
                Stream.concat(Stream.of("0"), layers.stream()).distinct().toList(),
                name -> put(70, 0, 62, 7, 6, "Continuous", 370, -3, 390, PLOT_STYLE));
        table(
                "STYLE",
                "TextStyle",
                Stream.of(DxfTextStyle.values()).map(style -> style.title).toList(),
                name -> put(70, 0, 40, 0, 41, 1, 50, 0, 71, 0, 42, 1, 3, "arial.ttf", 4, ""));
        table("VIEW", "View", List.of(), name -> {});
        table("UCS", "UCS", List.of(), name -> {});
        table("APPID", "RegApp", List.of("ACAD"), name -> put(70, 0));
        table("DIMSTYLE", "DimStyle", List.of("Standard"), name -> put(70, 0));
        List<String> spaces = List.of("*Model_Space", "*Paper_Space");
        List<String> records = table("BLOCK_RECORD", "Block", spaces, name -> {});
        modelSpace = records.get(0);
        put(0, "ENDSEC", 0, "SECTION", 2, "BLOCKS");
        for (int block = 0; block < spaces.size(); block++) {
            put(0, "BLOCK", 5, nextHandle(), 330, records.get(block), 100, "AcDbEntity", 8, "0", 100, "AcDbBlockBegin");
            put(2, spaces.get(block), 70, 0, 10, 0, 20, 0, 30, 0, 3, spaces.get(block), 1, "");
            put(0, "ENDBLK", 5, nextHandle(), 330, records.get(block), 100, "AcDbEntity", 8, "0", 100, "AcDbBlockEnd");
        }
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

    /** DXF 2007, in metres, with line weights shown. */
    private void header(Sheet sheet) throws IOException {
        Space model = sheet.model();
        put(0, "SECTION", 2, "HEADER");
        put(9, "$ACADVER", 1, "AC1021", 9, "$DWGCODEPAGE", 3, "ANSI_1252", 9, "$HANDSEED", 5, HANDLE_SEED);
        put(9, "$INSUNITS", 70, 6, 9, "$MEASUREMENT", 70, 1, 9, "$LWDISPLAY", 290, 1);
        put(9, "$EXTMIN", 10, model.left(), 20, model.bottom(), 30, 0);
        put(9, "$EXTMAX", 10, model.xAt(sheet.width()), 20, model.yAt(sheet.height()), 30, 0);
        put(0, "ENDSEC");
    }

    private void viewport(Sheet sheet) throws IOException {
        Space model = sheet.model();
        double right = model.xAt(sheet.width());
        double top = model.yAt(sheet.height());
        put(70, 0, 10, 0, 20, 0, 11, 1, 21, 1); // It fills the window.
        put(12, (model.left() + right) / 2, 22, (model.bottom() + top) / 2); // Its centre.
        put(16, 0, 26, 0, 36, 1); // From above.
        put(40, top - model.bottom(), 41, sheet.width() / sheet.height()); // Its height and aspect.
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
