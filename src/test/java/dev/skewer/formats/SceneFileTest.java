package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Clearance;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest extends FileTest {
    private Path versionOne() throws IOException {
        return write("one.json", resource("version-1/scene.skewer.json"));
    }

    private String saved(Scene scene) throws IOException {
        SceneFiles.save(scene, folder.resolve("saved.json"), folder, Progress.NONE);
        return Files.readString(folder.resolve("saved.json"));
    }

    @Test
    void readsEveryFieldOfVersionOne() throws IOException {
        Scene scene = open(versionOne()).scene();

        SceneObject crate = scene.objects().get("crate").object();
        assertThat(crate.name()).isEqualTo("Küche \"A\"\n❤");
        assertThat(crate.form().shape()).isEqualTo(new Box(Vec3.ONE));
        assertThat(crate.color()).isEqualTo(new Rgb(0xc98a3d));
        assertThat(crate.notes()).isEqualTo(Map.of("supplier", "=1+1"));
        assertThat(scene.objects().get("floor").frozen()).isTrue();
        assertThat(scene.objects().get("ball").shown()).isFalse();
        assertThat(scene.objects().get("post").worldFromLocal().origin())
                .isEqualTo(new Vec3(5399998.123456789, 6, 4.0000001));
        assertThat(scene.cameras().get(0).camera().lens()).isEqualTo(new Lens.Orthographic(12));
        AlongRay.Pin pin = ((AlongRay) scene.probes().get(0).question()).pinnedFrom();
        assertThat(pin.viewport()).isEqualTo(Viewport.of(800, 600));
        assertThat(pin.y()).isEqualTo(300);
        assertThat(scene.probes().get(2).question()).isEqualTo(new Clearance("crate", "ball", 0.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "tr-TR", "ar-EG"})
    void openThenSaveGivesTheSameBytesInAnyLocale(String tag) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(saved(open(versionOne()).scene()))
                    .isEqualTo(Files.readString(versionOne()).replace("\"version\": 1", "\"version\": 3"));
            assertThat(open("LIST.CSV", "NAME;X;Y;Z;WIDTH;HEIGHT;DEPTH\nBIN;0;0;0;1,5;1;1")
                            .scene()
                            .objects()
                            .get("bin")
                            .bounds()
                            .size()
                            .x())
                    .isEqualTo(1.5);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void everyDoubleComesBackExactly() throws IOException {
        Random random = new Random(1);
        Scene scene = Scene.EMPTY;
        for (int i = 0; i < 2000; i++) {
            Vec3 position = Vec3.ONE.map(one -> random.nextGaussian() * Math.pow(10, random.nextInt(-30, 11)));
            SceneObject box =
                    SceneObject.of("b" + i, SolidKind.BOX.sized(Vec3.ONE)).withPlacement(Placement.at(position));
            scene = scene.withObjects(scene.objects().add(box, null));
        }

        assertThat(open("again.json", saved(scene)).scene()).isEqualTo(scene);
    }

    @Test
    void anEditChangesOneLine() throws IOException {
        Scene scene = open(versionOne()).scene();
        Scene edited = scene.withObjects(scene.objects().update("slope", object -> object.withName("Slope")));

        List<String> before = saved(scene).lines().toList();
        assertThat(saved(edited).lines().filter(line -> !before.contains(line)))
                .singleElement()
                .asString()
                .contains("\"Slope\"");
    }

    @Test
    void aFieldThatWasKeptUnusedGivesWayOnceItHasMeaning() throws IOException {
        Scene scene = open(versionOne()).scene();
        Scene edited =
                scene.withObjects(scene.objects().update("set", set -> set.withForm(SolidKind.BOX.sized(Vec3.X))));

        assertThat(open("again.json", saved(edited))
                        .scene()
                        .objects()
                        .get("set")
                        .object()
                        .form()
                        .shape())
                .isEqualTo(new Box(Vec3.X));
    }

    @Test
    void madeUpIdsAvoidThoseThatComeLater() throws IOException {
        Scene scene = open("s.json", sceneOf("{\"children\": [{}]}, {\"name\": \"Big Crate\"}, {\"id\": \"box\"}"))
                .scene();

        assertThat(scene.objects().all()).extracting(Placed::id).containsExactly("box-2", "box-3", "big-crate", "box");
        assertThat(scene.objects().get("box-3").parent()).isEqualTo("box-2");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void readsTheEncodingsThatEditorsSave(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + sceneOf("{\"id\": \"a\", \"name\": \"Café – 5 €\"}");

        assertThat(open(write("s.json", text.getBytes(Charset.forName(charset))))
                        .scene()
                        .objects()
                        .get("a")
                        .name())
                .isEqualTo("Café – 5 €");
    }

    @Test
    void aScenesEncodingIsNeverGuessed() throws IOException {
        String text = sceneOf("{\"id\": \"a\", \"name\": \"Rack ö\"}");

        assertThat(open("s.json", text).scene().objects().get("a").name()).isEqualTo("Rack ö");
        assertThat(refusal(write("s.json", text.getBytes(Charset.forName("windows-1252")))))
                .contains("not UTF-8");
    }

    @Test
    void readsJsonAsPeopleTypeItAndWarnsOfSlips() throws IOException {
        Loaded loaded = open("s.json", """
                // the hall
                {objects: [{id: 7, Shape: 'Sphere', size: [.5, +1, 2.,], postion: [1, 2, 3], color: "#F80", mass: .5},],
                 version: 1.0, format: "skewer-scene"}
                """);

        SceneObject ball = loaded.scene().objects().get("7").object();
        assertThat(ball.form()).isEqualTo(SolidKind.SPHERE.sized(new Vec3(0.5, 1, 2)));
        assertThat(ball.color()).isEqualTo(new Rgb(0xff8800));
        assertThat(ball.extras().fields()).containsEntry("postion", "[1, 2, 3]").containsEntry("mass", "0.5");
        assertThat(loaded.warnings()).singleElement().asString().contains("is \"position\" meant");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"id": "a"}, {"id": "a"}           | line 1 (object "a"): duplicate id
            {"size": [1, 2]}                   | (objects[0].size): expected 3 numbers, but found 2
            {"size": [1, -2, 1]}               | a size is never negative
            {}, {"position": [0, "1", 0]}      | (objects[1].position[1]): expected a number
            {"position": [0, 1e13, 0]}         | beyond the limit of 10^12
            {"position": [0, 1e999, 0]}        | must be finite
            {"position": [0, NaN, 0]}          | must be finite
            {"scale": [1e9, 1, 1], "children": [{"position": [1e9, 0, 0]}]} | beyond the limit of 10^12
            {"mass": .}                        | (objects[0].mass): "." is not a finite number
            {"shape": "cone"}                  | unknown shape "cone"
            {"shape": "model"}                 | needs a "source"
            {"color": "orange"}                | #rrggbb
            {"name": "a", "name": "b"}         | Duplicate field 'name'
            {"name": "a", "Name": "b"}         | "name" is given twice
            {"name": “a”}                      | curly quotation mark
            {"name": ```}                      | delete the lines that start with
            {"matrix": [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1]} | the translation goes in the 13th to 15th
            {"matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1], "scale": [1,1,1]} | not both
            """)
    void aBadObjectIsRefusedWithPlaceAndCause(String objects, String message) throws IOException {
        assertThat(refusal("s.json", sceneOf(objects))).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                | the file is empty
            [1, 2]                                                            | not a Skewer scene
            {"asset": {}}                                                     | not a Skewer scene
            {"format": "skewer-scene"}                                        | "version" is missing
            {"objects": [{"shape": "torus"}], "version": 4, "format": "skewer-scene"} | format version 4
            {"format": "skewer-scene", "version": 1, "objects": [{"id         | ends too early
            {"format": "skewer-scene", "version": 1} {}                       | more text after
            {"format": "skewer-scene", "version": 1, "camera": {"eye": [0,5,0], "target": [0,0,0]}} | (camera): the camera's up
            {"format": "skewer-scene", "version": 1, "probes": [{"id": "p", "kind": "ray", "origin": [0,0,0], "direction": [0,0,0]}]} | (probe "p"): direction: it cannot be zero
            {"format": "skewer-scene", "version": 1, "probes": [{"id": "p", "kind": "clearance", "a": "x"}]} | needs the field "b"
            {"format": "skewer-scene", "version": 2, "cameras": [{"id": "c", "focalLength": 4, "sensorWidth": NaN}]} | sensorWidth: a number must be finite
            {"format": "skewer-scene", "version": 2, "objects": [{"opacity": 1e13}]} | (objects[0].opacity): 10000000000000 is beyond the limit of 10^12 for a number
            {"format": "skewer-scene", "version": 2, "labels": [{"id": "a", "at": [0,0,0]}, {"id": "a", "at": [0,0,0]}]} | (labels[1]): duplicate id
            """)
    void aBadFileIsRefusedWithItsCause(String text, String message) throws IOException {
        assertThat(refusal("s.json", text)).contains(message);
    }

    @Test
    void nestingIsAllowedUpToTheLimit() throws IOException {
        String deepest = "{\"children\": [".repeat(200) + "]}".repeat(200);

        assertThat(open("again.json", saved(open("s.json", sceneOf(deepest)).scene()))
                        .scene()
                        .objects()
                        .size())
                .isEqualTo(200);
        assertThat(refusal("s.json", sceneOf("{\"children\": [" + deepest + "]}")))
                .contains("limit of 200 levels");
    }

    @Test
    void aSceneThatCouldNotBeOpenedAgainIsNotSaved() throws IOException {
        Scene scene = open(versionOne()).scene();
        Scene far = scene.withObjects(
                scene.objects().update("crate", crate -> crate.withPlacement(Placement.at(Vec3.X.times(1e13)))));

        assertThatThrownBy(() -> SceneFiles.save(far, folder.resolve("one.json"), folder, Progress.NONE))
                .hasMessageContaining("10^12");
        assertThat(folder.resolve("one.json")).hasBinaryContent(resource("version-1/scene.skewer.json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "obj", "stl", "glb"})
    void readingAndWritingCanBeCancelled(String extension) throws IOException {
        Scene scene = open("s.json", sceneOf("{}")).scene();
        Path file = folder.resolve("out." + extension);
        Progress cancelled = share -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> SceneFiles.export(scene, file, folder, cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(file).doesNotExist();
        SceneFiles.export(scene, file, folder, Progress.NONE);
        assertThatThrownBy(() -> SceneFiles.open(file, cancelled)).isInstanceOf(CancellationException.class);
    }

    @Test
    void eachSampleOpensWithoutWarningsAndIsWrittenAsSavingWouldWriteIt() throws IOException {
        assertThat(Samples.all()).hasSize(5);
        for (Sample sample : Samples.all()) {
            assertThat(sample.open().warnings()).isEmpty();
            assertThat(saved(sample.open().scene()))
                    .isEqualTo(new String(resource("/sample-scenes/" + sample.fileName()), UTF_8));
        }
    }
}
