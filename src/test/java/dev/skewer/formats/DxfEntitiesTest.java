package dev.skewer.formats;

import static dev.skewer.formats.Drawings.section;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.dxf.DxfReader;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.underlay.Dashes;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;

/** What CAD programs put in a drawing besides plain curves and blocks. */
class DxfEntitiesTest {
    private static final String IDENTITY = " 40 1 40 0 40 0 40 0 40 0 40 1 40 0 40 0 40 0 40 0 40 1 40 0 ";

    @TempDir
    Path folder;

    private final Warnings warnings = new Warnings();

    private Source source(String sections) throws IOException {
        return Source.of(Files.writeString(folder.resolve("d.dxf"), Drawings.text(sections)), Progress.NONE, warnings);
    }

    private LineDrawing read(String sections) throws IOException {
        return DxfReader.read(source(sections)).lines();
    }

    private static String entities(String tags) {
        return section("ENTITIES", tags);
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> Decimals.upTo(value, 2))
                .collect(Collectors.joining(" "));
    }

    /** The length, and then the lowest and highest corners. */
    private String measured(String sections) throws IOException {
        Envelope box = new Envelope();
        double length = 0;
        for (DxfReader.LayerSummary layer :
                DxfReader.summarize(source(sections)).layers()) {
            box.expandToInclude(layer.extents());
            length += layer.length();
        }
        return numbers(length, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
    }

    /** Each with its x, y and angle. */
    private List<String> texts(String sections) throws IOException {
        return DxfReader.summarize(source(sections)).layers().stream()
                .flatMap(layer -> layer.texts().stream())
                .map(text -> text.text() + " @ " + numbers(text.x(), text.y(), Math.toDegrees(text.angle())))
                .toList();
    }

    /** The pieces that tools snap to, in the drawing's coordinates. */
    private List<String> traced(String sections) throws IOException {
        return Underlay.of("u", new Underlay.Reference("d.dxf", 1, read(sections)), UnderlayPlacement.IDENTITY)
                .linesIn(new Envelope(-999, 999, -999, 999))
                .stream()
                .map(line -> numbers(
                        line.from().x(),
                        -line.from().z(),
                        line.to().x(),
                        -line.to().z()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 3DFACE 10 0 20 0 11 4 21 0 12 4 22 3 32 9 13 0 23 3                 | 14 0 0 4 3
            0 3DFACE 10 0 20 0 11 4 21 0 12 4 22 3 13 4 23 3 70 8                 | 7 0 0 4 3
            0 POLYLINE 70 64 0 VERTEX 10 1 20 1 70 192 0 VERTEX 10 5 20 1 70 192 0 VERTEX 10 5 20 4 70 192 \
            0 VERTEX 10 0 20 0 70 128 71 1 72 -2 73 3 0 SEQEND                    | 9 1 1 5 4
            0 POLYLINE 70 16 71 2 72 2 0 VERTEX 10 0 20 0 70 64 0 VERTEX 10 4 20 0 70 64 0 VERTEX 10 0 20 3 70 64 \
            0 VERTEX 10 4 20 3 70 64 0 SEQEND                                     | 14 0 0 4 3
            0 MESH 92 3 10 0 20 0 10 4 20 0 10 4 20 3 93 4 90 3 90 0 90 1 90 2 94 0 90 0 | 12 0 0 4 3
            0 LINE 10 0 20 0 30 1e99 11 3 21 4 31 -1e300 0 TEXT 30 1e99 1 a       | 5 0 0 3 4
            0 LWPOLYLINE 38 1e20 39 1e20 210 1e-17 230 1 10 0 20 0 10 3 20 4      | 5 0 0 3 4
            0 LINE 10 0 20 0 11 3 21 4 0 ARC 10 99 20 99 40 0 0 CIRCLE 10 -99 20 0 0 ELLIPSE 10 0 20 99 | 5 0 0 3 4
            """)
    void facesAreMeasuredAndStrayValuesAreNot(String tags, String expected) throws IOException {
        assertThat(measured(entities(tags))).isEqualTo(expected);
    }

    @Test
    void aFaceWithAnUnknownVertexIsRefusedWithItsLine() {
        assertThatThrownBy(() -> read(entities("0 POLYLINE 70 64 0 VERTEX 70 128 71 1 72 2 73 3 0 SEQEND")))
                .hasMessageContaining("line 6: this POLYLINE has a face with a vertex that it does not list");
    }

    private static String clipped(String insert, String filter) {
        return section(
                        "BLOCKS",
                        "0 BLOCK 2 A 0 LINE 10 0 20 0 11 90 21 0 0 TEXT 10 2 20 0 1 in 0 TEXT 10 50 20 0 1 out 0 ENDBLK")
                + entities("0 INSERT 102 {ACAD_XDICTIONARY 360 a1 102 } 2 A " + insert)
                + section(
                        "OBJECTS",
                        "0 DICTIONARY 5 A1 3 ACAD_FILTER 360 A2 0 DICTIONARY 5 A2 3 SPATIAL 360 A3 0 SPATIAL_FILTER 5 A3 "
                                + filter);
    }

    @Test
    void anInsertShowsWhatItsClipLeaves() throws IOException {
        String box = "10 1 20 -1 10 7 20 1 71 1" + IDENTITY + IDENTITY;
        assertThat(measured(clipped("", box))).isEqualTo("6 1 0 7 0");
        assertThat(texts(clipped("", box))).containsExactly("in @ 2 0 0");
        assertThat(measured(clipped("10 100 41 -2 50 90", box))).isEqualTo("12 100 -14 100 -2");
        assertThat(measured(clipped("", box.replace("71 1", "71 0"))))
                .as("switched off")
                .isEqualTo("90 0 0 90 0");
        assertThat(measured(clipped("50 30", "10 1 20 0 10 7 20 1 71 1")))
                .as("on the boundary")
                .startsWith("6 ");
        assertThat(measured(clipped(
                        "", "10 0 20 -1 10 2 20 -1 10 2 20 1 10 8 20 1 10 8 20 -1 10 9 20 -1 10 9 20 2 10 0 20 2")))
                .as("concave")
                .isEqualTo("3 0 0 9 0");
        assertThat(measured(clipped(
                        "10 100",
                        "10 101 20 -1 10 107 20 1 72 1 40 5"
                                + IDENTITY.replaceFirst("40 0 40 0 40 0", "40 0 40 0 40 -100") + IDENTITY)))
                .as("drawn in the world, with a front plane")
                .isEqualTo("6 101 0 107 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            70 32 10 60 20 -8 13 0 23 0 14 60 24 11                               | 60 @ 30 -6 0
            70 0 50 90 2 *D9 10 -8 20 0 11 -9 21 5 13 0 23 0 14 60 24 11 1 <>~min | 11 min @ -9 5 90
            70 1 10 0 20 0 11 1 21 1 13 30 23 40 14 0 24 0                        | 50 @ 1 1 53.13
            70 2 13 0 23 0 14 9 24 0 15 0 25 0 10 9 20 9 16 -3 26 3 11 1 21 1     | 135° @ 1 1 22.5
            70 3 10 0 20 0 15 12.5 25 0 11 1 21 1                                 | Ø12.5 @ 1 1 0
            70 4 10 0 20 0 15 0 25 7 11 1 21 1                                    | R7 @ 1 1 90
            70 5 15 0 25 0 13 5 23 0 14 0 24 5 10 -3 20 -3 11 1 21 1              | 270° @ 1 1 -45
            70 70 10 1 20 1 13 9 23 4 14 9 24 8                                   | 8 @ 8.33 8 90
            70 6 10 1 20 1 13 9 23 4 14 12 24 4 11 1 21 1                         | 3 @ 1 1 0
            3 Metres 14 6004 11 1 21 1                                            | 6,00 m @ 1 1 0
            3 Metres 14 6004 11 1 21 1 1001 ACAD 1000 DSTYLE 1002 { 1070 271 1070 3 1002 } | 6,004 m @ 1 1 0
            3 Feet 14 150.52 11 1 21 1                                            | 12'-6 1/2" @ 1 1 0
            """)
    void aDimensionWithNoBlockIsDrawnFromItsPoints(String tags, String text) throws IOException {
        String drawing = section(
                        "TABLES",
                        "0 DIMSTYLE 2 METRES 3 <>~m 144 0.001 271 2 78 0 278 44 0 DIMSTYLE 2 Feet 277 4 271 4")
                + entities("0 DIMENSION " + tags);
        assertThat(texts(drawing)).containsExactly(text);
        assertThat(read(drawing).strokes()).isNotEmpty().allMatch(LineDrawing.Stroke::annotation);
    }

    @Test
    void aDimensionUsesABlockThatIsDefinedAfterIt() throws IOException {
        assertThat(texts(section(
                                "BLOCKS",
                                "0 BLOCK 2 A 0 DIMENSION 2 *D1 14 5 0 ENDBLK 0 BLOCK 2 *D1 0 TEXT 1 own 0 ENDBLK")
                        + entities("0 INSERT 2 A")))
                .containsExactly("own @ 0 0 0");
    }

    @Test
    void fitAndAlignedTextSpanTheirTwoPoints() throws IOException {
        List<LineDrawing.Text> texts = read(entities(
                        "0 TEXT 10 1 20 0 40 2 1 AISLE 72 5 11 1 21 30 0 TEXT 40 0.1 1 AISLE 72 3 11 33 21 0"))
                .texts();
        assertThat(texts)
                .allMatch(LineDrawing.Text::fitted)
                .map(text -> numbers(
                        text.x(),
                        text.y(),
                        Math.toDegrees(text.angle()),
                        text.height(),
                        text.height() * text.stretch()))
                .containsExactly("1 0 90 2 30", "0 0 0 10 33");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12~m\\S2^~;             | 12 m²
            12~m{\\H0.7x;\\S2^;}    | 12 m²
            CO\\S^~2;               | CO₂
            1\\Sst^~;               | 1st
            3{\\H0.7x;\\S1/4;}      | 3 1/4
            \\S1#2;~in              | 1/2 in
            50\\S+0.1^~-0.2;        | 50 +0.1/-0.2
            \\Sa\\/b^~c;            | a/b/c
            x^~2                    | x^2
            """)
    void stackedTextIsReadOnOneLine(String raw, String plain) throws IOException {
        assertThat(texts(entities("0 MTEXT 1 " + raw))).containsExactly(plain + " @ 0 0 0");
    }

    @Test
    void anAttributeHasAllItsLines() throws IOException {
        assertThat(
                        texts(
                                section("BLOCKS", "0 BLOCK 2 A 0 ENDBLK")
                                        + entities(
                                                "0 INSERT 2 A 0 ATTRIB 1 Store 101 Embedded~Object 10 4 20 9 40 3 71 1 1 Store\\PRoom~24 0 SEQEND")))
                .containsExactly("Store @ 4 9 0", "Room 24 @ 4 4 0");
    }

    @Test
    void aMultileaderHasItsLinesAndItsTextOrBlock() throws IOException {
        String leader =
                " 302 LEADER{ 10 8 20 5 11 1 21 0 40 2 304 LEADER_LINE{ 10 0 20 0 305 } 303 } 301 } 170 1 10 1 20 1 ";
        String worded = entities(
                "0 MULTILEADER 300 CONTEXT_DATA{ 10 7 20 7 41 3 304 Fire\\Pexit 12 11 22 6 13 1 23 0" + leader);
        assertThat(texts(worded)).containsExactly("Fire @ 11 6 0", "exit @ 11 1 0");
        assertThat(read(worded).strokes())
                .map(line -> numbers(line.x(0), line.y(0), line.x(1), line.y(1)))
                .containsExactly("0 0 8 5", "8 5 10 5");
        assertThat(texts(section("TABLES", "0 BLOCK_RECORD 5 B1 2 Tag")
                        + section("BLOCKS", "0 BLOCK 2 Tag 0 TEXT 1 No. 0 ATTDEF 5 C1 10 1 20 0 1 ? 0 ENDBLK")
                        + entities("0 MLEADER 300 CONTEXT_DATA{ 341 B1 15 12 25 5 16 2 26 2 36 2" + leader
                                + "330 C1 302 A7")))
                .containsExactly("No. @ 12 5 0", "A7 @ 14 5 0");
    }

    @Test
    void theFirstLayoutWithAnythingStandsInForAnEmptyModel() throws IOException {
        String paper = "0 POLYLINE 67 1 0 VERTEX 10 0 20 0 0 VERTEX 10 3 20 4 0 SEQEND ";
        assertThat(measured(entities(paper))).isEqualTo("5 0 0 3 4");
        assertThat(measured(entities(paper + "0 LINE 10 0 20 0 11 1 21 0"))).isEqualTo("1 0 0 1 0");
        assertThat(measured(section(
                                "TABLES",
                                "0 BLOCK_RECORD 5 A 2 *Paper_Space 0 BLOCK_RECORD 5 B 2 *Paper_Space0 0 BLOCK_RECORD 5 C 2 *Paper_Space1")
                        + section(
                                "BLOCKS",
                                "0 BLOCK 2 *Paper_Space0 0 VIEWPORT 0 ENDBLK 0 BLOCK 2 *Paper_Space1 0 LINE 67 1 10 0 20 0 11 7 21 0 0 ENDBLK")
                        + entities(paper)
                        + section(
                                "OBJECTS",
                                "0 LAYOUT 100 AcDbLayout 1 Last 71 3 330 A 0 LAYOUT 100 AcDbLayout 1 Blank 71 1 330 B "
                                        + "0 LAYOUT 330 F 1 Printer 100 AcDbLayout 1 Ground 71 2 330 C")))
                .isEqualTo("7 0 0 7 0");
        assertThat(warnings.list()).contains("its model space is empty, so the layout \"Ground\" is read");
    }

    @Test
    void aFrozenLayerHidesAllOfItsInsertsAndOneThatIsOffDoesNot() throws IOException {
        String drawing = section("TABLES", "0 LAYER 2 Frozen 70 1 0 LAYER 2 Off 62 -7")
                + section(
                        "BLOCKS",
                        "0 BLOCK 2 A 0 LINE 8 Walls 10 0 20 0 11 1 21 0 0 ENDBLK 0 BLOCK 2 B 0 INSERT 8 Walls 2 A 0 ENDBLK")
                + entities("0 INSERT 8 Frozen 2 B 0 ATTRIB 8 Walls 1 tag 0 SEQEND 0 INSERT 8 Off 2 A 20 5");
        assertThat(traced(drawing)).containsExactly("0 5 1 5");
        LineDrawing lines = read(drawing);
        assertThat(lines.layers().get(lines.texts().get(0).layer()).name()).isEqualTo("Frozen");
    }

    @Test
    void aWidePolylineHasTwoMitredFacesAndTheLengthOfItsMiddle() throws IOException {
        String light = entities("0 LWPOLYLINE 43 2 10 0 20 0 10 10 20 0 10 10 20 8");
        assertThat(measured(light)).isEqualTo("18 0 0 10 8");
        assertThat(traced(light))
                .containsExactlyInAnyOrder(
                        "0 0 10 0",
                        "10 0 10 8",
                        "0 1 9 1",
                        "9 1 9 8",
                        "0 -1 11 -1",
                        "11 -1 11 8",
                        "0 1 0 -1",
                        "9 8 11 8");
        assertThat(
                        traced(
                                entities(
                                        "0 POLYLINE 70 1 40 2 41 2 0 VERTEX 10 0 20 0 0 VERTEX 10 10 20 0 40 4 41 4 0 VERTEX 10 10 20 8 0 VERTEX 10 0 20 8 0 SEQEND")))
                .hasSize(12)
                .contains("1 1 8 1", "8 1 8 7", "-1 -1 12 -1", "12 -1 12 9");
        assertThat(read(entities("0 LWPOLYLINE 43 2 10 5 20 0 42 1 10 -5 20 0")).strokes())
                .filteredOn(stroke -> stroke.points() > 2)
                .flatMap(stroke -> IntStream.range(0, stroke.points())
                        .mapToObj(at -> numbers(Math.hypot(stroke.x(at), stroke.y(at))))
                        .distinct()
                        .toList())
                .containsExactly("5", "4", "6");
    }

    @Test
    void aMultilineIsBrokenWhereItWasCut() throws IOException {
        assertThat(traced(entities("0 MLINE 11 0 21 0 13 0 23 1 74 4 41 1 41 0 41 3 41 5 74 2 41 -1 41 2 "
                        + "11 9 21 0 13 0 23 1 74 2 41 1 41 0 74 2 41 -1 41 0")))
                .containsExactlyInAnyOrder("0 1 3 1", "5 1 9 1", "2 -1 9 -1");
    }

    @Test
    void aLineTypeComesFromTheEntityItsLayerOrItsInsert() throws IOException {
        String line = " 10 0 20 0 11 99 21 0 ";
        String drawing = section("HEADER", "9 $LTSCALE 40 2")
                + section("TABLES", "0 LTYPE 2 DashDot 49 1 49 -0.5 49 0 49 -0.5 0 LAYER 2 Axes 6 DASHDOT")
                + section("BLOCKS", "0 BLOCK 2 A 0 LINE 6 ByBlock" + line + "0 ENDBLK")
                + entities("0 LINE" + line + "0 LINE 8 Axes" + line + "0 LINE 6 dashdot 48 2" + line
                        + "0 INSERT 2 A 8 Axes");
        assertThat(read(drawing).strokes())
                .map(LineDrawing.Stroke::dashes)
                .map(DxfEntitiesTest::pictured)
                .containsExactly("################", "#####.#.#####.#.", "#########...#...", "#####.#.#####.#.");
        assertThat(traced(drawing)).containsOnly("0 0 99 0");
    }

    private static String pictured(Dashes dashes) {
        return IntStream.range(0, 16)
                .mapToObj(at -> dashes.hasInk(at / 2.0 - 0.01, at / 2.0 + 0.4) ? "#" : ".")
                .collect(Collectors.joining());
    }
}
