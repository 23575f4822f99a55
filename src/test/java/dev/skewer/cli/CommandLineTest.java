package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.formats.DeclaredModel;
import dev.skewer.formats.Drawings;
import dev.skewer.formats.TexturedPanels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    /** Two cubes in line behind a pixel, and a plank whose bounds the ray meets although it misses the plank. */
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 1, "camera": {"eye": [0, 0, 10], "target": [0, 0, 0], "fov": 90, "near": 1},
             "cameras": [{"id": "side", "eye": [11, 0, 4], "target": [1, 0, 4], "aspect": 2}], "probes": [PROBES],
             "objects": [{"id": "A", "size": [2, 2, 2], "position": [1, 0, 4], "color": "#ff0000"},
              {"id": "B", "name": "Turned\\ncube", "size": [2, 2, 2], "position": [3, 0, -2], "rotation": [0, 45, 0]},
              {"id": "C", "size": [0.2, 2, 4], "position": [5.6, 0, -6], "rotation": [0, -45, 0]}]}""";

    private static final String AT_PIXEL = "pick @s.json --viewport 800x600 --pixel 475,300 ";

    @TempDir
    Path folder;

    private record Run(int status, String out, String err) {
        List<JsonNode> lines() throws IOException {
            return new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(out)
                    .readAll();
        }

        JsonNode json() throws IOException {
            assertThat(out).as(err).hasLineCount(1);
            return lines().get(0);
        }
    }

    @BeforeEach
    void writeScene() throws IOException {
        write("s.json", SCENE.replace("PROBES", ""));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** {@code @name} stands for a file in the test's folder. */
    private Run run(String command) {
        String[] args = Arrays.stream(command.split(" "))
                .filter(word -> !word.isEmpty())
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        return new Run(Skewer.run(args, null, out, err), out.toString(UTF_8), err.toString(UTF_8));
    }

    @Test
    void aRayIsWrittenInOneExactForm() throws IOException {
        write("two.json", """
                {"format": "skewer-scene", "version": 2, "objects": [
                 {"id": "a", "name": "Kü\\"che\\n", "size": [2, 2, 2], "locked": true},
                 {"id": "b", "role": "glass", "size": [1, 1, 0], "position": [0, 0, -2.5]}]}""");

        assertThat(run("pick @two.json --ray 0.0001,-0.0,5,0,0,-1 --json").out).isEqualTo("""
                {"ray":{"origin":[0.0001,-0.0,5],"direction":[0,0,-1],"near":0,"far":null},"hits":[\
                {"id":"a","name":"Kü\\"che\\n","distance":4,"exit":6,"point":[0.0001,0,1],"normal":[0,0,1],\
                "backFace":false,"thickness":2,"crossings":[4,6],"face":"+Z","locked":true},\
                {"id":"b","name":"b","distance":7.5,"exit":7.5,"point":[0.0001,0,-2.5],"normal":[0,0,1],\
                "backFace":false,"thickness":0,"crossings":[7.5],"face":"+Z","locked":false,"role":"glass"}]}
                """);
    }

    @Test
    void aRayAmongManyGetsTheAnswerThatItGetsAlone() throws IOException {
        List<String> rays = IntStream.range(0, 300)
                .mapToObj(i -> "0,0,10," + (i % 50) / 100.0 + "," + i / 10_000.0 + ",-1")
                .toList();
        write("rays.csv", String.join("\n", rays));

        List<String> lines =
                run("pick @s.json --rays @rays.csv --json").out.lines().toList();

        assertThat(lines).hasSize(300).doesNotHaveDuplicates();
        for (int i : new int[] {0, 23, 127, 128, 149, 255, 256, 299}) {
            assertThat(lines.get(i) + "\n").isEqualTo(run("pick @s.json --json --ray " + rays.get(i)).out);
        }
    }

    @Test
    void aDeclaredUnitIsFollowedUnlessAnotherIsGiven() throws IOException {
        write("m.dae", DeclaredModel.COLLADA);

        Run plain = run("info @m.dae --json");
        assertNumbers(plain.json().at("/bounds/max"), 1e-6, 0.254, 2.54, 0);
        assertThat(plain.err).isEmpty();
        assertNumbers(run("info @m.dae --json --unit m --up y").json().at("/bounds/max"), 1e-6, 10, 20, 100);
        assertThat(run("info @m.dae --unit furlong").err).contains("--unit", "furlong", "mm");
    }

    @Test
    void everyCommandTakesAListsAnchorAndUpAxis() throws IOException {
        write("l.csv", "name,x,y,z,length,width,height\nA,0,0,1,2,1,0.5\n");

        assertThat(run("pick @l.csv --anchor corner --up z --ray 1,9,-0.5,0,-1,0 --json")
                        .json()
                        .at("/hits/0/distance")
                        .doubleValue())
                .isEqualTo(7.5);
        for (String command :
                List.of("check @l.csv --overlaps", "convert @l.csv @o.json", "render @l.csv --out @o.png")) {
            assertThat(run(command + " --anchor base --up y"))
                    .as(command)
                    .extracting(Run::status, Run::err)
                    .containsExactly(0, "");
        }
    }

    private static void assertNumbers(JsonNode list, double tolerance, double... expected) {
        assertThat(list.valueStream().mapToDouble(JsonNode::doubleValue).toArray())
                .containsExactly(expected, within(tolerance));
    }

    @ParameterizedTest
    @ValueSource(strings = {"inverse", "unproject", "camera"})
    void theFirstSampleGivesItsKnownDirection(String method) throws IOException {
        Run run = run("pick sample-scenes/three-boxes.skewer.json --viewport 800x600 --pixel 200,150 --json --method "
                + method);

        assertThat(run.status()).as("a miss is no error").isZero();
        assertNumbers(run.json().at("/ray/direction"), 1e-6, -0.261029, -0.529976, -0.806839);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                AT_PIXEL,
                "pick @s.json --viewport 800x600+100-50 --pixel 575,250",
                "pick @s.json --ray 0,0,10,1,0,-4",
                AT_PIXEL
                        + "--view=1,0,0,0,0,1,0,0,0,0,1,0,0,0,-10,1 --projection=0.75,0,0,0,0,1,0,0,0,0,0,-1,0,0,1,0 --depth reversed",
                AT_PIXEL
                        + "--view=1,0,0,0,0,1,0,0,0,0,1,-10,0,0,0,1 --projection=0.75,0,0,0,0,1,0,0,0,0,-1,-2,0,0,-1,0 --depth minus-one-to-one --transposed"
            })
    void everyWayToTheSameRayGivesTheSameHits(String command) throws IOException {
        JsonNode hits = run(command + " --json").json().get("hits");

        assertThat(hits).map(hit -> hit.get("id").asText()).containsExactly("A", "B");
        assertThat(hits.at("/0/distance").doubleValue()).isCloseTo(5.1539, within(1e-4));
        assertThat(hits.at("/1/exit").doubleValue()).isCloseTo(13.5355, within(1e-4));
        assertNumbers(hits.at("/0/point"), 1e-9, 1.25, 0, 5);
        assertNumbers(hits.at("/0/normal"), 0, 0, 0, 1);
        assertThat(run(command + " --json --nearest").json().get("hits")).hasSize(1);
    }

    @Test
    void theTableIsAlignedAndANameCannotBreakIt() {
        assertThat(run(AT_PIXEL).out().lines().skip(1))
                .containsExactly(
                        "id  name         distance     exit  thickness       x       y        z  face",
                        "A   A              5.1539   7.2154     2.0616  1.2500  0.0000   5.0000  +Z",
                        "B   Turned cube   11.2031  13.5355     2.3324  2.7172  0.0000  -0.8686  -X");
    }

    @Test
    void manyRaysAreAnsweredInOrder() throws IOException {
        write(
                "r.csv",
                IntStream.range(0, 10_000)
                        .mapToObj(i -> "1,0," + (6 + i) + ",0,0,-1\n")
                        .collect(Collectors.joining()));

        List<JsonNode> answers = run("pick @s.json --rays @r.csv --json").lines();

        assertThat(answers.stream()
                        .map(answer -> answer.at("/hits/0/distance").asInt())
                        .toList())
                .isEqualTo(IntStream.rangeClosed(1, 10_000).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "475.5,300",
                "\uFEFFx,y\r\n\r\n475.5, 300,\r\n",
                "Clicks\nY;X\n300;475,5",
                "# logged\n475.5  300\n",
                "\"475,5\"\t\"300\"\r",
                "id,pixel x,pixel y\n7,475.5,300"
            })
    void aPixelFileIsReadHoweverItIsSaved(String text) throws IOException {
        write("p.csv", text);

        assertThat(run("pick @s.json --viewport 800x600 --pixels @p.csv --json").json())
                .isEqualTo(run("pick @s.json --viewport 800x600 --pixel 475.5,300 --json")
                        .json());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0,9,0,0,0         | r.csv: line 2: the ray's direction is zero
            0,0,9,0,0           | r.csv: line 2: expected 6 numbers
            '#DIV/0!,0,9,0,0,1' | r.csv: line 2: "#DIV/0!" is not a finite number
            """)
    void theRaysBeforeABadLineAreAnswered(String line, String message) throws IOException {
        write("r.csv", "1,0,9,0,0,-1\n" + line + "\n1,0,9,0,0,-1\n");

        Run run = run("pick @s.json --rays @r.csv --json");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).hasLineCount(1);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aPickExplainsItselfAndAnEnginesMistake() throws IOException {
        JsonNode answer = run(AT_PIXEL + "--json --explain --why-not C --engine-direction 0.1875,0,-1")
                .json();

        assertNumbers(answer.at("/steps/1/values/x, y"), 1e-12, 0.1875, 0);
        assertThat(answer.at("/whyNot/reason").asText()).isEqualTo("missed");
        assertThat(answer.at("/engine/degrees").doubleValue()).isCloseTo(3.417, within(1e-3));
        assertThat(answer.at("/engine/mistakes").toString()).isEqualTo("[\"aspect-left-out\"]");
    }

    @Test
    void checkFailsTheBuildOnlyWhenARuleIsBroken() throws IOException {
        String probe = "{\"id\": \"p\", \"kind\": \"sightline\", \"from\": [1, 0, 9], \"to\": [1, 0, END]}";
        write("clear.json", SCENE.replace("PROBES", probe.replace("END", "5")));
        write("blocked.json", SCENE.replace("PROBES", probe.replace("END", "0")));
        write("pushed.csv", "id,x,y,z,width,height,depth\na,0,0,0,2,2,2\nb,1.5,0,0,2,2,2\nc,0,2,0,1,2,1");

        assertThat(run("check @clear.json --overlaps").status()).isZero();
        assertThat(run("check @blocked.json --json"))
                .isEqualTo(new Run(
                        1,
                        "{\"id\":\"p\",\"kind\":\"sightline\",\"value\":4,\"ok\":false,\"name\":\"p\",\"blocker\":\"A\"}\n",
                        ""));
        assertThat(run("check @pushed.csv --overlaps --json"))
                .isEqualTo(new Run(
                        1,
                        "{\"kind\":\"overlap\",\"a\":\"a\",\"b\":\"b\",\"value\":0.5,\"ok\":false,\"accuracy\":\"exact\"}\n",
                        ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"warehouse", "game-level", "room"})
    void theSamplesPassTheirOwnProbesAndHaveNoOverlaps(String sample) throws IOException {
        Run run = run("check sample-scenes/" + sample + ".skewer.json --overlaps --json");

        assertThat(run.status()).as(run.out()).isZero();
        assertThat(run.lines()).hasSizeGreaterThanOrEqualTo(4);
    }

    @Test
    void infoGivesTheBoundsOfTheShapesThemselves() throws IOException {
        write("l.csv", "shape,x,y,z,width,height,depth,ry\nsphere,10,0,0,2,2,2,45\nbox,0,0,0,1,1,1,0");

        JsonNode info = run("info @l.csv --json").json();

        assertThat(info.get("objects").asInt()).isEqualTo(2);
        assertNumbers(info.at("/bounds/min"), 1e-9, -0.5, -1, -1);
        assertNumbers(info.at("/bounds/max"), 1e-9, 11, 1, 1);
        assertThat(run("convert @s.json @s.stl").status()).isZero();
        assertThat(run("info @s.stl --json").json().get("triangles").asInt()).isEqualTo(36);
    }

    @Test
    void renderWritesColourDepthWithItsScaleAndIdsWithTheirKey() throws IOException {
        String render = "render @s.json --viewport 80x60 --out @out.png --json --mode ";
        JsonNode scale = run(render + "depth").json();
        assertThat(scale.get("nearest").doubleValue()).isCloseTo(5, within(1e-9));
        assertThat(picture().getRaster().getSample(47, 30, 0)).isEqualTo(65_535);
        assertThat(Files.readAllBytes(folder.resolve("out.png"))).containsSequence("tEXtfarthest".getBytes(UTF_8));

        JsonNode key = run(render + "id").lines().get(0);
        assertThat(key.get("id").asText()).isEqualTo("A");
        assertThat(picture().getRGB(47, 30) & 0xffffff)
                .isEqualTo(Integer.decode(key.get("color").asText()));

        assertThat(run("render @s.json --camera side --out @out.png").status()).isZero();
        assertThat(picture().getHeight()).isEqualTo(640);
        assertThat(picture().getRGB(640, 320) & 0xffffff)
                .isGreaterThan(0x400000)
                .matches(color -> color % 0x10000 == 0);
    }

    private BufferedImage picture() throws IOException {
        return ImageIO.read(folder.resolve("out.png").toFile());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pick @gone.json --ray 0,0,0,0,0,1                   | gone.json: no such file
            pick @s.json                                        | exactly one of --pixel
            pick @s.json --pixel 1,1                            | needs --viewport
            pick @s.json --viewport 0x600 --pixel 1,1           | --viewport: the viewport is empty
            pick @s.json --viewport 8x6 --pixel 1               | --pixel: expected 2 numbers
            pick @s.json --ray -1,0,0,0,0,0                     | --ray: the ray's direction is zero
            pick @s.json --ray 0,0,0,0,0,1 --method guess       | one of inverse, unproject, camera
            pick @s.json --ray 0,0,0,0,0,1 --why-not D          | no object has the id or name "D"
            pick @s.json --viewport 8x6 --pixel 1,1 --view=ONE --projection=ONE | need --depth
            pick @s.json --viewport 8x6 --pixel 1,1 --view=NIL --projection=ONE --depth reversed | singular
            pick @s.json --colour                               | Unknown option: '--colour'
            check @orphan.json                                  | orphan.json: probe "p": no object has the id "D"
            convert @s.json @no/such/folder.glb                 | folder.glb: not written: no such file or folder
            render @s.json --out @out.png --camera top          | the file has side
            frobnicate                                          | no such command or file
            """)
    void badInputGetsOneLineAndStatusTwo(String command, String message) throws IOException {
        write(
                "orphan.json",
                SCENE.replace("PROBES", "{\"id\": \"p\", \"kind\": \"clearance\", \"a\": \"A\", \"b\": \"D\"}"));

        Run run = run(command.replace("ONE", "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1").replace("NIL", "0,".repeat(15) + "1"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aMissingModelFailsTheChecksThatItCouldChange() throws IOException {
        write("m.json", """
                {"format": "skewer-scene", "version": 1,
                 "probes": [{"id": "p", "kind": "clearance", "a": "A", "b": "M"}, {"id": "q", "kind": "clearance", "a": "A", "b": "B"}],
                 "objects": [{"id": "A"}, {"id": "B", "position": [3, 0, 0]}, {"id": "M", "shape": "model", "source": "gone.obj"}]}""");

        Run run = run("check @m.json --overlaps --json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .map(line -> line.get("id").asText() + " " + line.get("kind").asText() + " "
                        + line.get("value").isNull() + " " + line.get("ok"))
                .containsExactly("p clearance true false", "q clearance false true", "M missing true false");
        assertThat(run("check @m.json --overlaps").out()).contains("gone.obj").doesNotContain("No objects overlap");
    }

    @Test
    void withNoDisplayItSaysSoAndSkewersTheFirstSample() {
        Run run = run("");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("no display");
        assertThat(run.out()).containsSubsequence("Blue box", "Teal box", "Plum box");
    }

    @Test
    void withADisplayAFileGoesToTheEditor() {
        List<Path> opened = new ArrayList<>();
        ByteArrayOutputStream said = new ByteArrayOutputStream();

        assertThat(Skewer.run(
                        new String[] {folder.resolve("s.json").toString()},
                        (file, options) -> opened.add(file),
                        said,
                        said))
                .isZero();
        assertThat(opened).containsExactly(folder.resolve("s.json"));
        assertThat(said.size()).isZero();
    }

    @Test
    void noCommandWritesOverWhatItReads() throws IOException {
        write("list.csv", "x,y,z,width,height,depth\n0,0,0,1,1,1");
        write("m.obj", TexturedPanels.obj());
        write("m.mtl", "newmtl m\nmap_Kd wood.png");
        Files.write(folder.resolve("wood.png"), TexturedPanels.png(TexturedPanels.RED));

        assertThat(Stream.of("convert @list.csv @./list.csv", "render @m.obj --out @wood.png")
                        .map(this::run))
                .allMatch(run -> run.status() == 2 && run.err().contains("not written: this is"));
        assertThat(folder.resolve("list.csv")).content().startsWith("x,y,z");
        assertThat(folder.resolve("wood.png")).hasBinaryContent(TexturedPanels.png(TexturedPanels.RED));
    }

    @Test
    void infoListsADrawingsUnitAndLayers() throws IOException {
        Drawings.dxf(folder.resolve("plan.DXF"), List.of(new double[] {0, 0, 3000, 4000, 3000, -1000}));
        assertThat(run("info @plan.DXF --json").out())
                .isEqualToIgnoringNewLines(
                        "{\"unit\":\"mm\",\"layers\":[{\"name\":\"WALLS\",\"length\":10000,\"min\":[0,-1000],\"max\":[3000,4000],\"on\":true,\"texts\":[]}]}");
        assertThat(run("info @plan.DXF").out()).contains("3000 × 5000, which is 3 × 5 m", "WALLS");
        write("text.dxf", Drawings.text(Drawings.section("ENTITIES", "0 TEXT 10 1 20 2 50 -90 1 Exit")));
        assertThat(run("info @text.dxf --json").out())
                .contains("\"texts\":[{\"text\":\"Exit\",\"at\":[1,2],\"angle\":270}]");
        write("cut.dxf", "0\nSECTION\n2\nENTITIES\n");
        assertThat(run("info @cut.dxf").status()).isEqualTo(2);
    }

    @Test
    void aRenderedPictureIsTheSameEachTimeAndMayBeClear() throws IOException {
        String render = "render @s.json --mode render --viewport 160x140 --background clear --out ";
        assertThat(run(render + "@a.png").status).isZero();
        assertThat(run(render + "@b.png").status).isZero();

        assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getRGB(0, 0)).isZero();
        assertThat(run("render @s.json --background clear --out @c.png").err).contains("only --mode render");
    }

    @Test
    void partsAreListedAndNeverWrittenOverTheList() throws IOException {
        String list = "name,x,y,z,width,height,depth,Supplier\nCrate 1,0,0,0,1,2,3,Acme\nCrate 2,5,0,0,1,2,3,Acme\n";
        write("list.csv", list);

        assertThat(run("parts @list.csv --json").out.strip()).isEqualTo("""
     {"component":null,"name":"Crate","quantity":2,"kind":"box","partOf":null,"size":[1,2,3],"length":null,"area":null,\
     "notes":{"Supplier":"Acme"}}""");
        assertThat(run("parts @list.csv --out @list.csv").err).contains("the file that is being read");
        assertThat(folder.resolve("list.csv")).hasContent(list);
        assertThat(run("parts @list.csv --out @p.txt").err).contains(".csv or .xlsx");
    }

    @Test
    void aPlanFollowsTheSavedSettingsAndItsOptionsAndSparesItsInput() throws IOException {
        write(
                "b.json",
                "{'format': 'skewer-scene', 'version': 2, 'plan': {'cut': 0.2, 'scale': 20, 'paper': 'a4'}, 'objects': [{'id': 'a'}]}");
        assertThat(run("plan @b.json --out @p.svg").out()).isEqualTo("1:20 on A4, cut at 0.2 m\n");
        assertThat(run("plan @b.json --out @p.svg --scale fit --lengths mm --json")
                        .json()
                        .get("scale")
                        .asDouble())
                .isEqualTo(10);
        assertThat(folder.resolve("p.svg")).content().contains(">1000<");
        assertThat(run("plan @b.json --out @p.svg --scale 1").err())
                .contains("does not fit on A4 at 1:1; it would at 1:10");
        assertThat(run("plan @b.json --out @p.svg --scale 0").err()).contains("--scale");
        assertThat(run("plan @b.json --out @p.png").err()).contains(".pdf, .svg or .dxf");
        assertThat(run("plan @b.json --out @p.dxf --no-overall").status()).isZero();
        assertThat(folder.resolve("p.dxf")).content().doesNotContain("1.000");
        assertThat(run("plan @p.dxf --out @p.dxf").err()).contains("not written");
    }
}
