package dev.skewer.formats;

import static dev.skewer.formats.Drawings.section;
import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.dxf.DxfReader;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;

class DxfTest {
    private static final String LINE = "0 LINE 8 0 10 0 20 0 11 3 21 4 ";

    @TempDir
    Path folder;

    private final Warnings warnings = new Warnings();

    private Source source(byte[] bytes) throws IOException {
        return Source.of(Files.write(folder.resolve("d.dxf"), bytes), Progress.NONE, warnings);
    }

    private Source source(String sections) throws IOException {
        return source(Drawings.text(sections).getBytes(StandardCharsets.UTF_8));
    }

    private static String drawing(String blocks, String entities) {
        return section("BLOCKS", blocks) + section("ENTITIES", entities);
    }

    private static String block(String name, String entities) {
        return "0 BLOCK 2 " + name + " " + entities + " 0 ENDBLK ";
    }

    private Map<String, DxfReader.LayerSummary> layers(Source source) throws IOException {
        return DxfReader.summarize(source).layers().stream()
                .filter(layer -> layer.length() > 0)
                .collect(Collectors.toMap(DxfReader.LayerSummary::name, layer -> layer));
    }

    private void assertDraws(String blocks, String entities, double length, double... box) throws IOException {
        DxfReader.LayerSummary layer = layers(source(drawing(blocks, entities))).get("0");
        Envelope extents = layer.extents();
        assertThat(layer.length()).as(entities).isCloseTo(length, within(length / 1000));
        assertThat(new double[] {extents.getMinX(), extents.getMinY(), extents.getMaxX(), extents.getMaxY()})
                .as(entities)
                .containsExactly(box, within(0.005));
    }

    @Test
    void curvesHaveTheirLengthsAndExtents() throws IOException {
        assertDraws("", "0 CIRCLE 10 1 20 1 40 2", 4 * PI, -1, -1, 3, 3);
        assertDraws("", "0 ARC 10 0 20 0 40 1 50 270 51 90", PI, 0, -1, 1, 1);
        assertDraws("", "0 ARC 10 5 20 0 40 1 50 0 51 90 210 0 220 0 230 -1", PI / 2, -6, 0, -5, 1);
        assertDraws("", "0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 2 20 0", PI + 2, 0, -1, 2, 0);
        assertDraws("", "0 LWPOLYLINE 10 1 20 0 42 -2.41421356 10 0 20 1", 1.5 * PI, -1, -1, 1, 1);
        assertDraws(
                "",
                "0 POLYLINE 70 1 0 VERTEX 10 0 20 0 0 VERTEX 10 9 20 9 70 16 0 VERTEX 10 3 20 0 0 VERTEX 10 3 20 4 0 SEQEND",
                12,
                0,
                0,
                3,
                4);
        assertDraws("", "0 ELLIPSE 10 0 20 0 11 0 21 2 40 0.5 41 0 42 3.14159265", 4.8442, -1, -2, 0, 2);
        assertDraws(
                "",
                "0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 0.70710678 41 1 10 1 20 0 10 1 20 1 10 0 20 1",
                PI / 2,
                0,
                0,
                1,
                1);
        // The natural spline through these is y = 1.5 x − 0.5 x³, and its mirror image.
        assertDraws("", "0 SPLINE 71 3 11 0 21 0 11 1 21 1 11 2 21 0", 2.9145, 0, 0, 2, 1);
    }

    @Test
    void blocksAreNestedMirroredFlippedAndArrayed() throws IOException {
        String blocks = block("A", "10 1 20 0 " + LINE) + block("B", "0 INSERT 2 a 10 10 20 0 50 90");
        assertDraws(blocks, "0 INSERT 2 A 41 -1", 5, -2, 0, 1, 4);
        assertDraws(blocks, "0 INSERT 2 A 10 5 230 -1", 5, -7, 0, -4, 4);
        assertDraws(blocks, "0 INSERT 2 B 41 2 42 2", 10, 12, -2, 20, 4);
        assertDraws(blocks, "0 INSERT 2 A 41 2 42 2 50 90 70 3 71 2 44 10 45 100", 60, -108, -2, 0, 24);
    }

    @Test
    void layerZeroInABlockIsTheInsertsAndAnnotationsAreDrawnButNotCountedOrTraced() throws IOException {
        Source source = source(
                section("TABLES", "0 LAYER 2 Doors 62 -1 0 LAYER 2 Frozen 70 1")
                        + drawing(
                                block("A", LINE + LINE.replace("8 0", "8 Frozen")) + block("*D1", LINE),
                                "0 INSERT 8 DOORS 2 A 0 DIMENSION 8 Dims 2 *D1 0 LINE 67 1 8 Paper 10 0 20 0 11 1 21 1 "
                                        + "0 HATCH 8 Fill 10 0 20 0 91 1 92 1 93 1 72 2 10 0 20 0 40 1 50 0 51 90 73 0 97 0 75 0 98 1 10 50 20 50 "
                                        + "0 MLINE 8 Walls 11 0 21 0 13 0 23 1 74 1 41 1 74 1 41 -1 11 5 21 0 13 0 23 1 74 1 41 1 74 1 41 -1 0 3DSOLID 0 INSERT 2 Lost"));
        assertThat(layers(source)).containsOnlyKeys("Doors", "Frozen");
        LineDrawing lines = DxfReader.read(source).lines();
        assertThat(lines.layers())
                .map(layer -> layer.name() + " " + layer.on())
                .containsExactly("Doors false", "Frozen false", "Dims true", "Fill true", "Walls true");
        assertThat(lines.strokes().get(0).rgb()).isEqualTo(0xff0000);
        assertThat(lines.extents(layer -> layer.name().equals("Fill")).getMinY())
                .isCloseTo(-1, within(1e-9));
        assertThat(Underlay.of("u", new Underlay.Reference("d.dxf", 1, lines), UnderlayPlacement.IDENTITY)
                        .linesIn(new Envelope(-9, 9, -9, 9)))
                .map(line -> line.from().z() + " " + line.length())
                .containsExactlyInAnyOrder("-1.0 5.0", "1.0 5.0");
        assertThat(String.join("\n", warnings.list())).contains("1 \"3DSOLID\"", "\"Lost\"");
    }

    @Test
    void textLosesItsCodesAndStaysReadableInAMirror() throws IOException {
        List<LineDrawing.Text> texts = DxfReader.read(source(drawing(
                        block("A", "0 TEXT 10 1 20 0 40 2 1 Door 0 ATTDEF 1 template"),
                        "0 INSERT 2 A 41 -1 0 ATTRIB 1 D1 0 ATTRIB 70 1 1 hidden 0 SEQEND 0 TEXT 1 %%c20~\\U+00e9%%d "
                                + "0 MTEXT 40 3 71 1 3 {\\fArial|b1;Of 1 fice}\\P1\\S1#2;\"")))
                .lines()
                .texts();
        assertThat(texts).map(LineDrawing.Text::text).containsExactly("Door", "D1", "Ø20 é°", "Office", "1 1/2\"");
        LineDrawing.Text door = texts.get(0);
        assertThat(new double[] {door.x(), door.height(), door.angle(), door.across()})
                .containsExactly(new double[] {-1, 2, 0, 1}, within(1e-9));
        assertThat(texts.get(4).y()).isCloseTo(-5, within(1e-9));
    }

    @Test
    void namesAreReadInTheFilesCodePage() throws IOException {
        for (String[] each : new String[][] {
            {"AC1015", "1251", "windows-1251", "Стены"},
            {"AC1009", "932", "windows-31j", "壁表"},
            {"AC1032", "1252", "UTF-8", "Wände"},
            {"AC1015", "1252", "UTF-16", "Wände"}
        }) {
            String text =
                    Drawings.text(section("HEADER", "9 $ACADVER 1 " + each[0] + " 9 $DWGCODEPAGE 3 ANSI_" + each[1])
                            + section("ENTITIES", LINE.replace("8 0", "8 " + each[3])));
            assertThat(layers(source(text.replace("\n", "\r\n").getBytes(Charset.forName(each[2])))))
                    .containsOnlyKeys(each[3]);
        }
    }

    @Test
    void binaryFilesOfBothKindsAreRead() throws IOException {
        String[] tags = Drawings.text(section("HEADER", "9 $INSUNITS 70 1") + section("ENTITIES", LINE + "420 255"))
                .lines()
                .toArray(String[]::new);
        for (boolean r12 : List.of(true, false)) {
            ByteBuffer bytes = ByteBuffer.allocate(400)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put("AutoCAD Binary DXF\r\n\u001a\0".getBytes(StandardCharsets.US_ASCII));
            for (int at = 0; at < tags.length; at += 2) {
                int code = Integer.parseInt(tags[at]);
                if (r12) {
                    bytes.put((byte) Math.min(code, 255));
                }
                if (!r12 || code > 254) {
                    bytes.putShort((short) code);
                }
                switch (code) {
                    case 70 -> bytes.putShort(Short.parseShort(tags[at + 1]));
                    case 420 -> bytes.putInt(Integer.parseInt(tags[at + 1]));
                    case 10, 11, 20, 21 -> bytes.putDouble(Double.parseDouble(tags[at + 1]));
                    default -> bytes.put((tags[at + 1] + "\0").getBytes(StandardCharsets.US_ASCII));
                }
            }
            DxfReader.Drawing drawing = DxfReader.read(source(Arrays.copyOf(bytes.array(), bytes.position())));
            assertThat(drawing.unit()).contains(Unit.INCH);
            assertThat(drawing.lines().extents().toString()).isEqualTo(new Envelope(0, 3, 0, 4).toString());
            assertThat(drawing.lines().strokes().get(0).rgb()).isEqualTo(255);
        }
    }

    @Test
    void loopsFloodsAndDamageAreRefusedWithTheirCause() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(n -> block("B" + n, ("0 INSERT 2 B" + (n + 1) + " ").repeat(2)))
                .collect(Collectors.joining());
        String deep = IntStream.range(0, 5000)
                .mapToObj(n -> block("B" + n, "0 INSERT 2 B" + (n + 1)))
                .collect(Collectors.joining());
        Map.of(
                        drawing(block("A", "0 INSERT 2 B") + block("B", "0 INSERT 2 A"), "0 INSERT 2 A"),
                        "\"A\" contains itself through \"B\"",
                        drawing(doubling + block("B60", ""), "0 INSERT 2 B0"),
                        "multiply to more than the limit",
                        drawing(block("A", LINE), "0 INSERT 2 A 70 32000 71 32000 44 1 45 1"),
                        "multiply to more than the limit",
                        drawing(block("A", "0 CIRCLE 40 1"), "0 INSERT 2 A 70 900 71 900 44 1 45 1"),
                        "points",
                        drawing(deep, "0 INSERT 2 B0"),
                        "levels of nesting",
                        section("ENTITIES", LINE.replace("3", "nan")),
                        "line 14: \"nan\" is not a finite number",
                        section("ENTITIES", "0 LINE 10 0 20 0"),
                        "line 6: this LINE lacks",
                        "0 SECTION 2 ENTITIES " + LINE,
                        "cut short",
                        section("HEADER", ""),
                        "no ENTITIES",
                        "hello there ",
                        "not a DXF")
                .forEach((text, cause) -> assertThatThrownBy(() -> DxfReader.read(source(text)))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void aFileCutOffAnywhereIsRefused() {
        byte[] whole =
                Drawings.text(drawing(block("A", LINE), "0 INSERT 2 A " + LINE)).getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < whole.length - "\n0\nEOF\n".length(); length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> DxfReader.read(source(part))).isInstanceOf(UserError.class);
        }
    }
}
