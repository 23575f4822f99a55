package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends FileTest {
    private static final String NESTED = """
            {"name": "Küche & Bad", "shape": "group", "position": [1, 0, 0], "rotation": [10, 20, 30], "scale": [-1.5, 1.5, 1.5], "children": [
              {"name": "Tall crate", "size": [1, 3, 2], "rotation": [0, 45, 0], "color": "#c98a3d", "children": [
                {"name": "Ramp", "shape": "ramp", "position": [0, 2, 0], "rotation": [90, 0, 180], "scale": [1, 2, -1]}]}]},
            {"name": "Hidden", "size": [9, 9, 9], "visible": false}, {"name": "Flat", "scale": [1, 0, 1]}""";
    private static final String SHEARED = """
            , {"name": "Leaning", "matrix": [1,0,0.3,0, 0.8,1,0,0, 0,0.2,-2,0, -2,0,0,1], "children": [{"position": [0, 1.5, 0]}]},
            {"shape": "group", "scale": [2, 1, 1], "position": [0, -2, 0], "children": [{"rotation": [0, 0, 45]}]}""";

    private List<String> warnings;

    private Scene exported(Scene scene, String name) throws IOException {
        Path file = folder.resolve(name);
        warnings = SceneFiles.export(scene, file, folder, Progress.NONE);
        return open(file).scene();
    }

    private Scene scene(String objects) throws IOException {
        return open("s.json", sceneOf(objects)).scene();
    }

    @ParameterizedTest
    @CsvSource({"glb,1e-6", "obj,1e-9", "stl,1e-4", "csv,1e-7"})
    void pickingTheExportGivesTheSameHits(String extension, double tolerance) throws IOException {
        Scene scene = scene(NESTED + (extension.equals("csv") ? "" : SHEARED));
        ScenePicker before = ScenePicker.of(scene.objects());
        ScenePicker after = ScenePicker.of(exported(scene, "out." + extension).objects());
        Random random = new Random(1);
        int hits = 0;
        for (int i = 0; i < 1000; i++) {
            Vec3 origin =
                    Vec3.ONE.map(one -> random.nextGaussian()).normalized().times(20);
            Ray ray =
                    Ray.of(origin, Vec3.ONE.map(one -> random.nextDouble(-4, 4)).minus(origin));
            Optional<Hit<String>> expected = before.nearest(ray);
            assertThat(after.nearest(ray).isPresent()).isEqualTo(expected.isPresent());
            if (expected.isPresent()) {
                Hit<String> found = after.nearest(ray).orElseThrow();
                assertThat(found.distance()).isCloseTo(expected.get().distance(), within(tolerance));
                assertThat(found.normal().distanceTo(expected.get().normal())).isLessThan(1e-4);
                hits++;
            }
        }
        assertThat(hits).isGreaterThan(200);
    }

    @Test
    void aSphereStaysWithinTheStatedTolerance() throws IOException {
        ScenePicker picker = ScenePicker.of(exported(scene("{\"shape\": \"sphere\", \"size\": [2, 2, 2]}"), "out.glb")
                .objects());
        Random random = new Random(2);

        assertThat(warnings).singleElement().asString().contains("1.4%");
        for (int i = 0; i < 1000; i++) {
            Ray outward = Ray.of(Vec3.ZERO, Vec3.ONE.map(one -> random.nextGaussian()));
            assertThat(picker.nearest(outward).orElseThrow().distance()).isBetween(0.986, 1.000001);
        }
    }

    @Test
    void glbKeepsNamesColoursAndHierarchy() throws IOException {
        Scene back = exported(scene(NESTED), "out.glb");

        assertThat(back.objects().pathTo("ramp"))
                .extracting(Placed::name)
                .containsExactly("out", "Küche & Bad", "Tall crate", "Ramp");
        assertThat(meshOf(back.objects().get("tall-crate"))
                        .patches()
                        .get(0)
                        .color()
                        .hex())
                .isEqualTo("#c98a3d");
        assertThat(warnings)
                .containsExactly("objects that are hidden or scaled to nothing are left out: \"Hidden\", \"Flat\"");
    }

    @Test
    void aNameCannotBreakAnObj() throws IOException {
        Scene back = exported(
                scene(
                        "{\"name\": \"Café\\nv 9 9 9\", \"color\": \"#c98a3d\"}, {\"name\": \"ends in \\\\\"}, {\"name\": \"Bay #2\"}"),
                "my scene.obj");

        assertThat(parts(back)).extracting(Placed::name).containsExactly("Café v 9 9 9", "ends in", "Bay #2");
        assertThat(parts(back)).allMatch(part -> part.bounds().size().equals(Vec3.ONE));
        assertThat(meshOf(parts(back).get(0)).patches().get(0).color().hex()).isEqualTo("#c98a3d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "obj"})
    void texturesAndVertexColoursSurvive(String extension) throws IOException {
        write("a.png", GltfTest.PNG);
        write("a.mtl", "newmtl a\nmap_Kd a.png");
        Scene scene = open(
                        "a.obj",
                        "mtllib a.mtl\nusemtl a\nv 0 0 0 1 0.5 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.75\nf 1/1 2/1 3/1")
                .scene();

        ModelMesh mesh = meshOf(parts(exported(scene, "out." + extension)).get(0));

        assertThat(mesh.patches().get(0).texture().bytes()).isEqualTo(GltfTest.PNG);
        assertThat(List.of(mesh.u(0), mesh.v(0))).containsExactly(0.25f, 0.25f);
        assertThat(mesh.vertexColor(0).hex()).isEqualTo("#ff8000");
    }

    @ParameterizedTest
    @CsvSource({"glb,true", "obj,true", "stl,false"})
    void farFromTheOriginNothingMovesAndAReadersFloatsGetAWarning(String extension, boolean warned) throws IOException {
        Scene back = exported(scene("{\"position\": [5400000.125, 0, 0]}"), "out." + extension);

        assertThat(warnings.stream().anyMatch(text -> text.contains("lose precision")))
                .isEqualTo(warned);
        assertThat(back.bounds().center().x()).isEqualTo(5400000.125);
    }

    @Test
    void aBoxListSaysWhatItCannotHold() throws IOException {
        write("m.obj", TRIANGLE_OBJ);
        Scene back =
                exported(scene("{\"id\": \"m\", \"shape\": \"model\", \"source\": \"m.obj\"}" + SHEARED), "out.csv");

        assertThat(back.objects().get("m").bounds().max()).isEqualTo(new Vec3(1, 1, 0));
        assertThat(warnings)
                .anyMatch(text -> text.contains("models"))
                .anyMatch(text -> text.contains("shear: \"Leaning\""));
    }

    @Test
    void anExportOfNothingOrToAnUnknownFormatIsRefused() {
        assertThatThrownBy(() -> exported(Scene.EMPTY, "out.glb")).hasMessageContaining("nothing visible");
        assertThatThrownBy(() -> exported(Scene.EMPTY, "out.ply"))
                .hasMessageContaining("Skewer writes .json .csv .glb .obj .stl");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPictureThatSeveralModelsBringIsWrittenOnce() throws IOException {
        write("a.gltf", TexturedPanels.gltf(GltfTest.PNG, "", 1, ""));
        write("b.gltf", TexturedPanels.gltf(GltfTest.PNG, "", 1, ""));
        write("c.gltf", TexturedPanels.gltf(TexturedPanels.png(TexturedPanels.BLUE), "", 1, ""));
        Scene scene = scene(Stream.of("a", "b", "c")
                .map("{\"shape\": \"model\", \"source\": \"%s.gltf\"}"::formatted)
                .collect(Collectors.joining(",")));

        exported(scene, "out.glb");

        assertThat(Files.readString(folder.resolve("out.glb"), StandardCharsets.ISO_8859_1)
                                .split("IHDR", -1)
                                .length
                        - 1)
                .as("PNGs")
                .isEqualTo(2);
    }

    @Test
    void glbKeepsNormalsSamplersAndMaterials() throws IOException {
        write(
                "m.gltf",
                TexturedPanels.gltf(
                        GltfTest.PNG,
                        "'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'normalTexture': {'index': 0}",
                        0.75,
                        "'wrapS': 33648, 'wrapT': 33071, 'magFilter': 9728, 'minFilter': 9987"));

        ModelMesh mesh = meshOf(parts(exported(scene("{\"shape\": \"model\", \"source\": \"m.gltf\"}"), "out.glb"))
                .get(0));

        Material material = mesh.patches().get(0).material();
        assertThat(mesh.normal(3).distanceTo(new Vec3(0.6, 0, 0.8))).isLessThan(1e-6);
        assertThat(material.name()).isEqualTo("Old oak");
        assertThat(material.sampler()).isEqualTo(new Sampler(Sampler.Wrap.MIRROR, Sampler.Wrap.CLAMP, 9728, 9987));
        assertThat(material.alpha()).isEqualTo(Alpha.mask(0.75, 0.25, material.texture()));
        assertThat(material.finish().metallic()).isEqualTo(0.25);
        assertThat(warnings).containsExactly("the material \"Old oak\" is written without its normal map");
    }

    @ParameterizedTest
    @CsvSource({"glb,0.6", "obj,-0.6"})
    void anObjsNormalsAndMaterialNamesSurvive(String extension, double x) throws IOException {
        write("m.mtl", "newmtl steel\nKd 1 0 0\nnewmtl paint\nKd 1 0 0");
        write(
                "m.obj",
                "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvn 3 0 4\nusemtl steel\nf 1//1 2//1 3//1\nusemtl paint\nf 3//1 2//1 1//1");

        ModelMesh mesh = meshOf(parts(exported(
                        scene("{\"shape\": \"model\", \"source\": \"m.obj\", \"scale\": [-1, 1, 1]}"),
                        "out." + extension))
                .get(0));

        assertThat(mesh.normal(0).distanceTo(new Vec3(x, 0, 0.8))).isLessThan(1e-6);
        assertThat(mesh.patches()).extracting(patch -> patch.material().name()).containsExactly("steel", "paint");
    }

    @Test
    void materialsThatDifferOnlyInNameDoNotRenumberTriangles() throws IOException {
        write("m.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\nnewmtl c\nKd 1 0 0");
        String faces = Stream.of("a", "b", "c", "a")
                .map(name -> "usemtl " + name + "\n" + TRIANGLE_OBJ)
                .collect(Collectors.joining());

        ModelMesh mesh = onlyMesh(open("m.obj", "mtllib m.mtl\n" + faces));

        assertThat(IntStream.range(0, 4).mapToObj(i -> mesh.materialOf(i).name()))
                .containsExactly("a", "c", "a", "b");
    }

    @Test
    void camerasAndProbesThatAreLeftOutAreNamed() throws IOException {
        exported(open("s.json", """
  {"format": "skewer-scene", "version": 1, "objects": [{"id": "a"}],
   "cameras": [{"id": "door", "eye": [0, 0, 5], "target": [0, 0, 0]}],
   "probes": [{"id": "view", "kind": "sightline", "from": [0, 0, 5], "to": [0, 0, 0]}]}""").scene(), "out.glb");

        assertThat(warnings)
                .containsExactly(
                        "named cameras are left out, since only a scene file holds them: \"door\"",
                        "probes are left out, since only a scene file holds them: \"view\"");
    }

    @Test
    void inAGlbInstancesShareTheirComponentsMeshWithoutItsZones() throws IOException {
        Form.Model ramp = new Form.Model("ramp.obj", null, ModelMesh.plain(new Ramp(Vec3.ONE).triangles()));
        Hierarchy parts = scene(NESTED)
                .objects()
                .add(Layouts.box("Keep clear", Vec3.ONE.times(7), Vec3.ZERO).withRole(Role.ZONE), null)
                .add(Layouts.cube("model", 0, 1, 2).withForm(ramp), "tall-crate");
        Hierarchy pair = Layouts.flat(
                Layouts.cube("a", -1, 0, 0).withForm(new Form.Instance("kit")),
                Layouts.turned(Layouts.cube("b", 1, -1, 0), Layouts.v(0, 90, 0), Layouts.v(1, 1, -1))
                        .withForm(new Form.Instance("kit")));
        Hierarchy objects = Layouts.flat(IntStream.range(0, 20)
                        .mapToObj(index ->
                                Layouts.cube("i" + index, 20 * index, 0, 0).withForm(new Form.Instance("pair")))
                        .toArray(SceneObject[]::new))
                .withComponents(
                        Components.of(List.of(Component.of("kit", "Kit", parts), Component.of("pair", "Pair", pair))));

        ScenePicker after =
                ScenePicker.of(exported(Scene.of(objects), "out.glb").objects());

        assertThat(warnings).contains("zones are left out: \"Keep clear\"");
        ByteBuffer glb =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out.glb"))).order(ByteOrder.LITTLE_ENDIAN);
        JsonNode json = new ObjectMapper().readTree(glb.array(), 20, glb.getInt(12));
        assertThat(json.get("meshes").findValuesAsText("name")).containsExactlyInAnyOrder("Kit", "model");
        assertThat(json.get("nodes").findValues("mesh")).hasSize(2 * 2 * 20);
        assertThat(json.get("materials").findValuesAsText("name")).contains("#c98a3d");
        ScenePicker before = ScenePicker.of(Zones.leftOut(objects.exploded(), new Warnings()));
        Random random = new Random(3);
        int hits = 0;
        for (int i = 0; i < 1000; i++) {
            Vec3 target = Vec3.ONE.map(one -> random.nextDouble(-4, 4)).plus(Vec3.X.times(20 * (i % 20)));
            Vec3 from = Vec3.ONE.map(one -> random.nextGaussian()).normalized().times(12);
            Ray ray = Ray.of(target.plus(from), from.negated());
            Optional<Hit<String>> expected = before.nearest(ray);
            assertThat(after.nearest(ray).isPresent()).isEqualTo(expected.isPresent());
            if (expected.isPresent()) {
                Hit<String> found = after.nearest(ray).orElseThrow();
                assertThat(found.distance()).isCloseTo(expected.get().distance(), within(1e-4));
                assertThat(found.normal().distanceTo(expected.get().normal())).isLessThan(1e-4);
                hits++;
            }
        }
        assertThat(hits).isGreaterThan(200);
    }
}
