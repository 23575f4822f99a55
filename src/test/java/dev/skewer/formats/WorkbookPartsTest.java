package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.app.Main;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks written part by part, as programs other than Excel write them. */
class WorkbookPartsTest extends FileTest {
    private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    private static final String LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    private static final String HEADER =
            "<row r='1'>" + texts("name", "length", "width", "height", "a", "b", "c", "e") + "</row>";
    private static final String SIZE = "<c><v>0.6</v></c><c><v>0.4</v></c><c><v>0.25</v></c>";

    private static String texts(String... texts) {
        return "<c t='inlineStr'><is><t>" + String.join("</t></is></c><c t='inlineStr'><is><t>", texts)
                + "</t></is></c>";
    }

    private static String links(String... typesAndTargets) {
        StringBuilder xml = new StringBuilder(
                "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>");
        for (int at = 0; at < typesAndTargets.length; at += 2) {
            xml.append("<Relationship Id='r%d' Type='%s/%s' Target='%s'/>"
                    .formatted(at, LINKS, typesAndTargets[at], typesAndTargets[at + 1]));
        }
        return xml + "</Relationships>";
    }

    /** Style n has the nth of {@code formats}. With none, the workbook has no styles at all. */
    private Path workbook(boolean strict, String rows, String... formats) throws IOException {
        Map<String, String> parts = new HashMap<>();
        parts.put("[Content_Types].xml", """
                <Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>
                <Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>
                <Override PartName='/xl/workbook.xml' ContentType='@sheet.main+xml'/>
                <Override PartName='/xl/list.xml' ContentType='@worksheet+xml'/>
                <Override PartName='/xl/strings.xml' ContentType='@sharedStrings+xml'/>
                <Override PartName='/xl/styles.xml' ContentType='@styles+xml'/></Types>""".replace("@", TYPE));
        parts.put("_rels/.rels", links("officeDocument", "xl/workbook.xml"));
        parts.put("xl/_rels/workbook.xml.rels", links("worksheet", "list.xml", "sharedStrings", "strings.xml"));
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns='" + MAIN + "' xmlns:r='" + LINKS
                        + "'><sheets><sheet name='List' sheetId='1' r:id='r0'/></sheets></workbook>");
        parts.put(
                "xl/list.xml",
                "<worksheet xmlns='" + MAIN + "'><sheetData>" + HEADER + rows + "</sheetData></worksheet>");
        parts.put("xl/strings.xml", "<sst xmlns='" + MAIN + "'><si><t>Bin_x000A_tall _x005F_x0041_</t></si></sst>");
        if (formats.length > 0) {
            StringBuilder codes = new StringBuilder();
            StringBuilder styles = new StringBuilder("<xf numFmtId='0'/>");
            for (int at = 0; at < formats.length; at++) {
                codes.append("<numFmt numFmtId='%d' formatCode='%s'/>".formatted(164 + at, formats[at]));
                styles.append("<xf numFmtId='%d'/>".formatted(164 + at));
            }
            parts.put(
                    "xl/styles.xml",
                    "<styleSheet xmlns='" + MAIN + "'><numFmts>" + codes + "</numFmts><cellXfs>" + styles
                            + "</cellXfs></styleSheet>");
        }
        Path file = folder.resolve("list.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                String xml = strict
                        ? part.getValue()
                                .replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
                                .replace(LINKS, "http://purl.oclc.org/ooxml/officeDocument/relationships")
                        : part.getValue();
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(xml.getBytes(UTF_8));
            }
        }
        return file;
    }

    private static Placed only(Loaded loaded) {
        assertThat(loaded.scene().objects().size()).isEqualTo(1);
        return loaded.scene().objects().all().get(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsEitherDialectWithoutStylesAndWithItsEscapes(boolean strict) throws IOException {
        Placed bin =
                only(open(workbook(strict, "<row r='2'><c t='s'><v>0</v></c>" + SIZE + texts("a_x000A_b") + "</row>")));

        assertThat(bin.name()).isEqualTo("Bin\ntall _x0041_");
        assertThat(bin.object().notes()).isEqualTo(Map.of("a", "a\nb"));
        assertThat(bin.bounds().size()).isEqualTo(new Vec3(0.6, 0.25, 0.4));
    }

    @Test
    void aNoteIsWhatItsCellShowsAndALengthKeepsItsFullValue() throws IOException {
        String cells = """
                <c s='1'><v>42</v></c>
                <c s='2'><v>1.2345</v></c><c s='3'><f>1+1</f><v>40.5</v></c><c s='4'><v>10.3</v></c>
                <c s='2'><v>1.2345</v></c><c s='5'><v>0.15</v></c><c><v>4006381333931</v></c><c s='6'><f>A9</f><v>46082</v></c>""";

        Placed bin = only(open(workbook(
                false, "<row r='2'>" + cells + "</row>", "00000", "0.0", "0 \"cm\"", "# ?/4\\\"", "0%", "dd.mm.yyyy")));

        assertThat(bin.name()).isEqualTo("00042");
        assertThat(bin.object().form().shape().bounds().size()).isEqualTo(new Vec3(1.2345, 0.26162, 0.405));
        assertThat(bin.object().notes())
                .isEqualTo(Map.of("a", "1.2", "b", "15%", "c", "4006381333931", "e", "01.03.2026"));
    }

    @Test
    void aFormulaThatWasNeverWorkedOutIsNoSize() throws IOException {
        assertThat(refusal(
                        workbook(false, "<row r='2'>" + texts("Bin") + "<c><f>1+1</f><v/></c>".repeat(3) + "</row>")))
                .contains("row 2, column length", "never worked out");
    }

    @Test
    void hiddenRowsAreLeftOutWithAWarning() throws IOException {
        Loaded loaded = open(workbook(
                false,
                "<row r='2' hidden='1'>" + texts("Old") + SIZE + "</row><row r='3'>" + texts("Bin") + SIZE + "</row>"));

        assertThat(only(loaded).name()).isEqualTo("Bin");
        assertThat(loaded.warnings()).singleElement().asString().contains("1 row hidden", "row 2 \"Old\"");
    }

    @Test
    void aCellBeyondTheSheetIsRefusedByNameInASmallHeap() throws Exception {
        assertThat(onlyLineAbout(workbook(false, "<row r='3'><c r='ZZZZZZ3'><v>1</v></c></row>")))
                .contains("cell ZZZZZZ3", "XFD");
    }

    @Test
    void aWorkbookThatCannotBeOpenedIsLeftAsItIsAndNoLibrarySpeaks() throws Exception {
        Path file = workbook(false, "", "<");
        byte[] before = Files.readAllBytes(file);

        assertThat(onlyLineAbout(file)).contains("damaged");
        assertThat(file).hasBinaryContent(before);
    }

    private static String onlyLineAbout(Path refused) throws Exception {
        Process info = jvm(List.of("-Xmx48m"), Main.class, "info", refused).start();
        List<String> said = info.inputReader()
                .lines()
                .filter(line -> !line.startsWith("Picked up"))
                .toList();
        assertThat(info.waitFor()).isEqualTo(2);
        assertThat(said).hasSize(1);
        return said.get(0);
    }
}
