package dev.skewer.formats;

import static dev.skewer.formats.TexturedPanels.BLUE;
import static dev.skewer.formats.TexturedPanels.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.app.Main;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.image.TextureBudget;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import dev.skewer.output.render.RayCaster;
import dev.skewer.query.ScenePicker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each panel is sampled in six places from left to right, two in each copy of its texture. */
class TexturesTest extends FileTest {
    private static final View VIEW = View.of(
            new Camera(new Vec3(0.5, 0.5, 5), new Vec3(0.5, 0.5, 0), Vec3.Y, new Lens.Orthographic(0.5), 0.1, 100),
            Viewport.of(6, 1));

    /** A red and a blue pixel, without loss. */
    private static final byte[] WEBP =
            Base64.getDecoder().decode("UklGRh4AAABXRUJQVlA4TBEAAAAvAQAAAA8Q87//8x8OMqL/AQA=");

    private static BufferedImage picture(Scene scene) {
        return new RayCaster(ScenePicker.of(scene.objects()), VIEW).color(Progress.NONE);
    }

    /** R for red, B for blue, a dot for the background, and ? for anything else. */
    private static String rendered(Scene scene) {
        BufferedImage image = picture(scene);
        return IntStream.range(0, 6)
                .mapToObj(x -> new Rgb(image.getRGB(x, 0) & 0xffffff))
                .map(color -> color.equals(RayCaster.BACKGROUND)
                        ? "."
                        : color.red() > 150 && color.blue() < 20
                                ? "R"
                                : color.blue() > 150 && color.red() < 20 ? "B" : "?")
                .collect(Collectors.joining());
    }

    private static String picked(Scene scene) {
        ScenePicker picker = ScenePicker.of(scene.objects());
        return IntStream.range(0, 6)
                .mapToObj(x -> picker.all(down(-0.75 + 0.5 * x)).isEmpty() ? "." : "#")
                .collect(Collectors.joining());
    }

    private static Ray down(double x) {
        return Ray.of(new Vec3(x, 0.4, 5), new Vec3(0, 0, -1));
    }

    private Loaded openObj(String statements) throws IOException {
        write("m.mtl", "newmtl m\n" + statements.replace(';', '\n'));
        return open("m.obj", TexturedPanels.obj());
    }

    private Scene exported(Scene scene, String name) throws IOException {
        SceneFiles.export(scene, folder.resolve(name), folder, Progress.NONE);
        return open(folder.resolve(name)).scene();
    }

    @ParameterizedTest
    @CsvSource({"10497,RBRBRB", "33071,RRRBBB", "33648,BRRBBR"})
    void aSamplerRepeatsClampsOrMirrors(int wrap, String colors) throws IOException {
        Scene scene = open("m.gltf", TexturedPanels.gltf(TexturedPanels.png(RED, BLUE), "", 1, "'wrapS': " + wrap))
                .scene();

        assertThat(rendered(scene)).isEqualTo(colors);
        assertThat(rendered(exported(scene, "out.glb"))).isEqualTo(colors);
    }

    @ParameterizedTest
    @CsvSource({"-s 0.5 1 1,BBRRBB", "-o 0.5,BRBRBR", "-o 0.5 0 0 -s 0.5 -bm 1,RRBBRR", "-clamp on,RRRBBB"})
    void mtlOptionsPlaceTheTexture(String options, String colors) throws IOException {
        write("a b.png", TexturedPanels.png(RED, BLUE));
        Scene scene = openObj("map_Kd " + options + " a b.png").scene();

        assertThat(rendered(scene)).isEqualTo(colors);
        assertThat(rendered(exported(scene, "out.obj"))).isEqualTo(colors);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tga", "bmp", "tiff", "webp"})
    void otherFormatsAreReadAndExportedAsPng(String format) throws IOException {
        write(
                "a." + format,
                format.equals("webp")
                        ? WEBP
                        : format.equals("tga") ? tga(2, 1, 0) : TexturedPanels.picture(format, 1, 1, RED, BLUE));
        Loaded loaded = openObj("map_Kd a." + format);
        Scene back = exported(loaded.scene(), "out.glb");

        assertThat(loaded.warnings()).isEmpty();
        assertThat(List.of(rendered(loaded.scene()), rendered(back))).containsOnly("RBRBRB");
        assertThat(meshOf(parts(back).get(0)).patches().get(0).texture().isPng())
                .isTrue();
    }

    /** A red pixel and then a blue one. */
    private static byte[] tga(int width, int height, int origin) {
        return ByteBuffer.allocate(24)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(2, (byte) 2)
                .putShort(12, (short) width)
                .putShort(14, (short) height)
                .put(16, (byte) 24)
                .put(17, (byte) origin)
                .put(20, (byte) -1)
                .put(21, (byte) -1)
                .array();
    }

    @Test
    void aTgaBeginsAtTheBottomUnlessItSaysOtherwise() throws IOException {
        assertThat(new Texture("a", tga(1, 2, 0)).decode(8).orElseThrow().at(0, 0))
                .isEqualTo(BLUE);
        assertThat(new Texture("a", tga(1, 2, 0x20)).decode(8).orElseThrow().at(0, 0))
                .isEqualTo(RED);
    }

    @Test
    void aGltfMayRequireWebp() throws IOException {
        Loaded loaded = open(
                "m.gltf",
                TexturedPanels.gltf(WEBP, "", 1, "")
                        .replace("\"source\": 0", "\"extensions\": {\"EXT_texture_webp\": {\"source\": 0}}")
                        .replace("\"scenes\"", "\"extensionsRequired\": [\"EXT_texture_webp\"], \"scenes\""));

        assertThat(rendered(loaded.scene())).isEqualTo("RBRBRB");
    }

    @Test
    void eachFaceOfAPlyChoosesItsTexture() throws IOException {
        write("red.png", TexturedPanels.png(RED));
        write("blue.png", TexturedPanels.png(BLUE));
        Loaded loaded = open("m.ply", """
            ply
            format ascii 1.0
            comment TextureFile red.png
            comment TextureFile gone.png
            comment TextureFile blue.png
            element vertex 4
            property float x
            property float y
            property float z
            element face 2
            property list uchar int vertex_indices
            property list uchar float texcoord
            property int texnumber
            end_header
            -1 0 0
            2 0 0
            2 1 0
            -1 1 0
            3 0 1 2 6 0 0 1 0 1 1 2
            3 0 2 3 6 0 0 1 1 0 1 0
            """);

        assertThat(rendered(loaded.scene())).isEqualTo("RRRBBB");
        assertThat(loaded.warnings()).singleElement().asString().contains("gone.png");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'alphaMode': 'OPAQUE'                   | 1   | 0   | RBRBRB | ######
        'alphaMode': 'MASK'                     | 1   | 127 | R.R.R. | #.#.#.
        'alphaMode': 'MASK'                     | 1   | 128 | RBRBRB | ######
        'alphaMode': 'MASK'                     | 0.6 | 200 | R.R.R. | #.#.#.
        'alphaMode': 'MASK', 'alphaCutoff': 0.2 | 1   | 60  | RBRBRB | ######
        'alphaMode': 'BLEND'                    | 1   | 60  | R?R?R? | ######
        'alphaMode': 'BLEND'                    | 1   | 0   | R.R.R. | #.#.#.
        """)
    void alphaFollowsTheModeInPicturesPicksAndExports(String mode, double factor, int alpha, String colors, String hits)
            throws IOException {
        Scene scene = open("m.gltf", TexturedPanels.gltf(TexturedPanels.png(RED, alpha << 24 | 0xff), mode, factor, ""))
                .scene();

        for (Scene each : List.of(scene, exported(scene, "out.glb"), exported(scene, "out.obj"))) {
            assertThat(rendered(each)).isEqualTo(colors);
            assertThat(picked(each)).isEqualTo(hits);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "map_Kd cut.png,RBRBRB",
        "map_Kd cut.png;map_d cut.png,R.R.R.",
        "map_d grey.png;map_Kd whole.png,.B.B.B",
        "Kd 1 0 0;map_d cut.png,R.R.R.",
        "map_Kd whole.png;map_d whole.png,RBRBRB",
        "Kd 1 0 0;d 0.5,??????",
        "Kd 1 0 0;Tr 0.5,??????",
        "Kd 1 0 0;d 1;Tr 0.5,RRRRRR",
        "Kd 1 0 0;Tr 1,RRRRRR"
    })
    void mtlSaysWhatIsClear(String statements, String colors) throws IOException {
        write("cut.png", TexturedPanels.png(RED, 0xff));
        write("whole.png", TexturedPanels.png(RED, BLUE));
        write("grey.png", TexturedPanels.png(0xff000000, -1));
        Scene scene = openObj(statements).scene();

        for (Scene each : List.of(scene, exported(scene, "out.glb"), exported(scene, "out.obj"))) {
            assertThat(rendered(each)).isEqualTo(colors);
            assertThat(picked(each)).isEqualTo(colors.replaceAll("[^.]", "#"));
        }
    }

    @Test
    void aRayThroughAHoleMeetsWhatIsBehindAndAColourKeepsTheHoles() throws IOException {
        write("m.gltf", TexturedPanels.gltf(TexturedPanels.png(-1, 0), "'alphaMode': 'MASK'", 1, ""));
        Scene scene = open("s.json", sceneOf("""
            {"id": "fence", "shape": "model", "source": "m.gltf", "color": "#0000ff"},
            {"id": "sign", "size": [9, 9, 2], "position": [0, 0, -3], "color": "#ff0000"}""")).scene();
        ScenePicker picker = ScenePicker.of(scene.objects());

        assertThat(picker.nearest(down(0.25)).orElseThrow().key()).isEqualTo("fence");
        assertThat(picker.nearest(down(0.75)).orElseThrow().distance()).isEqualTo(7);
        assertThat(List.of(rendered(scene), rendered(exported(scene, "out.glb"))))
                .containsOnly("BRBRBR");
    }

    @Test
    void aHoleIsNoCrossing() throws IOException {
        write("cut.png", TexturedPanels.png(RED, 0));
        write("m.mtl", "newmtl m\nmap_Kd cut.png\nmap_d cut.png");
        Scene scene = open("m.obj", TexturedPanels.obj() + "\nusemtl\nv -9 0 1\nv 9 0 1\nv 0 9 1\nf 5 6 7")
                .scene();
        ScenePicker picker = ScenePicker.of(scene.objects());

        assertThat(picker.nearest(down(0.25)).orElseThrow().crossings()).containsExactly(4.0, 5.0);
        assertThat(picker.nearest(down(0.75)).orElseThrow().crossings()).containsExactly(4.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, -1})
    void glassIsMixedWithWhatIsBehindOrAgainstIt(double z) throws IOException {
        openObj("Kd 0 0 1;d 0.25");
        Scene scene = open("s.json", sceneOf("""
            {"shape": "model", "source": "m.obj"}, {"size": [9, 9, 2], "position": [0, 0, %s], "color": "#ff0000"}""".formatted(z))).scene();
        Rgb mixed = new Rgb(picture(scene).getRGB(2, 0) & 0xffffff);

        assertThat((double) mixed.red() / mixed.blue()).isCloseTo(3, within(0.1));
    }

    @Test
    void aGreyPictureKeepsItsValues() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x80);
        ImageIO.write(grey, "png", folder.resolve("a.png").toFile());

        assertThat(new Texture("a", Files.readAllBytes(folder.resolve("a.png")))
                        .decode(8)
                        .orElseThrow()
                        .at(0, 0))
                .isEqualTo(0xff808080);
    }

    @Test
    void decodedTexturesAreBoundedEachAndInAll() throws IOException {
        TextureBudget budget = new TextureBudget(3L * 4096 * 4096);
        Texture wide = new Texture("wide", TexturedPanels.picture("png", 8192, 2, RED, BLUE));

        assertThat(wide.decode(ImageCodec.MAX_SIDE).orElseThrow().width()).isEqualTo(4096);
        assertThat(wide.decode(64).orElseThrow())
                .matches(small -> small.width() == 64 && small.at(31, 0) == RED && small.at(32, 0) == BLUE);
        assertThat(budget.side(side -> (long) side * side)).isEqualTo(4096);
        assertThat(budget.side(side -> 6L * side * side)).isEqualTo(2048);
        assertThat(budget.side(side -> 100L * side * side)).isEqualTo(512);
    }

    @Test
    void aPictureThatIsTooLargeOrDamagedIsNamed() throws IOException {
        ByteBuffer huge =
                ByteBuffer.wrap(TexturedPanels.png(RED)).putInt(16, 60_000).putInt(20, 60_000);
        write("huge.png", huge.array());
        write("text.png", "not a picture");
        write("cut.png", Arrays.copyOf(TexturedPanels.picture("png", 99, 99, RED, BLUE), 60));
        RayCaster caster =
                new RayCaster(ScenePicker.of(openObj("map_Kd cut.png").scene().objects()), VIEW);
        caster.color(Progress.NONE);

        assertThat(caster.damagedTextures()).containsExactly("cut.png");
        assertThat(openObj("map_Kd huge.png").warnings())
                .singleElement()
                .asString()
                .contains("huge.png", "60000 × 60000", "limit");
        assertThat(openObj("map_Kd text.png").warnings())
                .singleElement()
                .asString()
                .contains("text.png", "is not a PNG");
    }

    @Test
    void aModelWithoutTexturesLoadsNoImageLibrary() throws IOException {
        write("m.mtl", "newmtl m\nKd 1 0 0\nd 0.5");
        Process process = jvm(
                        List.of("-verbose:class"),
                        Main.class,
                        "convert",
                        write("m.obj", TexturedPanels.obj()),
                        folder.resolve("out.glb"))
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("GlbMeshes")
                .doesNotContain("imageio", "java.awt.");
    }
}
