package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.formats.scene.OpticsFormat;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Optics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraCommandsTest {
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 3,
             "cameras": [
              {"id": "top", "name": "Camera 1", "parent": "deck", "eye": [5, 3, -5], "target": [5, 0, -5], "up": [0, 0, -1], "hfov": 180, "fisheye": true, "resolution": [4000, 3000]},
              {"id": "dock", "eye": [2, 3.5, -1], "target": [2, 1.5, -3], "hfov": 103, "vfov": 55, "resolution": [2688, 1520], "lensMm": [2.8], "cameraType": "Dome 4", "price": 180},
              {"id": "yard", "eye": [9, 3, -1], "target": [5, 3, -1], "hfov": 40, "resolution": [1920, 1080], "lensMm": [4, 100], "hfovRange": [3, 60], "ptz": true, "cameraType": "PTZ", "price": 900.5}
             ],
             "probes": [
              {"id": "head", "kind": "density", "camera": "dock", "at": [2, 1.5, -3], "atLeast": 250, "steepest": 30}
             ],
             "objects": [
              {"id": "ground", "shape": "storey"},
              {"id": "deck", "shape": "storey", "position": [0, 4, 0]}
             ]}
            """;

    @TempDir
    Path folder;

    private String run(int status, String command, String name, String content, String... options) throws IOException {
        Path file = content.isEmpty() ? folder.resolve(name) : Files.writeString(folder.resolve(name), content);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int got = Skewer.run(
                Stream.concat(Stream.of(command, file.toString()), Stream.of(options))
                        .toArray(String[]::new),
                null,
                out,
                out);
        String printed = out.toString(StandardCharsets.UTF_8).replace('"', '\'');
        assertThat(got).as(printed).isEqualTo(status);
        return printed;
    }

    private String types(int status, String csv) throws IOException {
        return run(status, "schedule", "types.csv", csv, "--of", "camera-types", "--json");
    }

    @Test
    void aDatasheetIsWrittenAsItWasRead() {
        assertThat(SceneText.write(SceneText.read(SCENE).scene(), null)).isEqualTo(SCENE);
        CameraType.TYPICAL.forEach(type ->
                assertThat(OpticsFormat.typeOf(OpticsFormat.textOf(type))).contains(type));
    }

    @Test
    void anOlderFilesOwnFieldsChangeNoLens() {
        Scene old = SceneText.read("""
                {"format": "skewer-scene", "version": 2,
                 "cameras": [{"id": "a", "eye": [0, 1, 0], "target": [0, 0, -1], "hfov": 90, "vfov": 20, "hfovRange": 2, "cameraType": 7}]}""").scene();

        assertThat(old.cameras().get(0).optics()).isEqualTo(new Optics(null, new Optics.Horizontal(90)));
        assertThat(SceneText.write(old, null)).contains("\"vfov (version 2)\": 20");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"hfov\": 40|\"hfov\": 70|zooms over 3–60°",
                "\"fisheye\": true|\"fisheye\": true, \"vfov\": 90|has no 'vfov'",
                "\"hfov\": 103,|\"near\": 1,|needs the field 'hfov'",
                "\"steepest\": 30|\"steepest\": 91|from 0 to 90",
                "\"price\": 180|\"price\": -1|a price must be"
            })
    void aFigureThatCannotBeIsRefusedWithItsLine(String good, String bad, String why) throws IOException {
        assertThat(run(2, "check", "s.json", SCENE.replace(good, bad))).contains(why, "line ");
    }

    @Test
    void aLookFromAboveDoesNotIdentify() throws IOException {
        assertThat(run(1, "check", "s.json", SCENE)).contains("looks down more steeply than 30°");
    }

    @Test
    void theScheduleSaysWhereEachIsAndHowItIsAimed() throws IOException {
        assertThat(run(0, "schedule", "s.json", SCENE, "--of", "cameras", "--json")
                        .lines())
                .satisfiesExactly(
                        row -> assertThat(row)
                                .contains(
                                        "'mark':'C1'", "'storey':'deck'", "'height':3,", "'tilt':-90", "180° fisheye"),
                        row -> assertThat(row)
                                .contains(
                                        "'mark':'C2'",
                                        "'type':'Dome 4'",
                                        "'x':2,'z':-1,'height':3.5,'pan':0,'tilt':-45",
                                        "'hfov':103,'vfov':55"),
                        row -> assertThat(row).contains("'mark':'C3'", "'pan':90", "parked"));
    }

    @Test
    void aTypesPriceCountsUnlessTheScenesListHasAnother() throws IOException {
        assertThat(run(0, "parts", "s.json", SCENE)).contains("Dome 4", "1,080.50");
        assertThat(run(
                        0,
                        "parts",
                        "s.json",
                        SCENE.replace("\"probes\"", "\"prices\": [{\"name\": \"PTZ\", \"price\": 20}], \"probes\"")))
                .contains("200.00");
    }

    @Test
    void aPixelOfARealLensHasThatLensesRay() throws IOException {
        assertThat(run(
                        0,
                        "pick",
                        "s.json",
                        SCENE,
                        "--camera",
                        "top",
                        "--viewport",
                        "400x300",
                        "--pixel",
                        "275,150",
                        "--json"))
                .contains("'direction':[0.7071067");
        assertThat(run(2, "pick", "s.json", SCENE, "--camera", "top", "--viewport", "400x300", "--pixel", "5,5"))
                .contains("outside the camera's picture");
    }

    @Test
    void typesAreReadAsASupplierListsThem() throws IOException {
        String read = types(0, """
                Price list
                Model;Kind;Max. resolution;Focal length (mm);Horizontal FOV;Vertical FOV;Price (EUR);IR
                A-1;Dome;2688 × 1520;2,8;103°;55°;1.180,50 €;30 m
                B-2;PTZ;1920x1080;4,8-120;58° to 2,5°;34° to 1,4°;;
                C-3;Fisheye;4000x3000;;180;180;400;
                Total;;;;;;1.580,50;
                """);

        assertThat(read)
                .contains(
                        "'name':'A-1','resolution':'2688 × 1520','hfov':'103°','vfov':55,'lens':'2.8 mm','fisheye':null,'ptz':null,'price':1180.5",
                        "'hfov':'2.5–58°','vfov':34,'lens':'4.8–120 mm','fisheye':null,'ptz':'yes','price':null",
                        "'hfov':'180°','vfov':null,'lens':null,'fisheye':'yes'",
                        "'IR' is left out")
                .doesNotContain("'name':'Total'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"types.csv", "types.xlsx"})
    void aScenesTypesComeBackFromTheirSpreadsheet(String name) throws IOException {
        run(
                0,
                "schedule",
                "s.json",
                SCENE,
                "--of",
                "camera-types",
                "--out",
                folder.resolve(name).toString());

        assertThat(SceneFiles.cameraTypes(folder.resolve(name), Progress.NONE).types())
                .hasSize(2)
                .isEqualTo(CameraType.among(SceneText.read(SCENE).scene().cameras()));
    }

    @Test
    void aBadListIsRefusedWithItsPlace() throws IOException {
        assertThat(types(2, "name,resolution,hfov\nA,4 MP,90\n")).contains("line 2, column 'resolution'");
        assertThat(types(2, "name,resolution,hfov\nA,640x480,90\nA,640x480,80\n"))
                .contains("line 3", "an earlier row");
        assertThat(types(2, "name,width,height\nA,1,2\n")).contains("no row has the titles");
    }
}
