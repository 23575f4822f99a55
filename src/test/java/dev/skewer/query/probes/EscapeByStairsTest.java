package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Route;
import dev.skewer.query.Scenes;
import dev.skewer.query.routes.LongestWalk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Escapes over a building's own floors, to the doors that are marked. */
class EscapeByStairsTest {
    /** A hall of 20 × 10 m on a larger plate, with an exit at (2, 0). A stair rises at x = 15 from z = −2 to a deck that begins at z = −6.16. */
    private static final String HALL = """
            {"format": "skewer-scene", "version": 3, "objects": [
             {"id": "ground", "shape": "storey", "children": [
              {"id": "plate", "size": [90, 0.2, 90], "position": [0, -0.1, 0]},
              {"id": "shell", "shape": "wall", "path": [[0, 0], [20, 0], [20, -10], [0, -10]], "closed": true, "height": 7,
               "openings": [{"segment": 0, "at": 2, "width": 1, "height": 2.1, "exit": true}]},
              {"id": "stair", "shape": "stair", "height": 3, "position": [15, 0, -2]}]},
             {"id": "upper", "shape": "%s", "position": [0, 3, 0], "children": [
              {"id": "deck", "shape": "slab", "height": 0.2, "position": [0, -0.2, 0],
               "outline": [[14, -6.16], [20, -6.16], [20, -10], [1, -10], [1, -2], [4, -2], [4, -8], [14, -8]]}]}]}""";

    @TempDir
    Path folder;

    private Hierarchy hall(String upper) throws IOException {
        Path file = Files.writeString(folder.resolve("hall.json"), HALL.replace("%s", upper));
        return SceneFiles.open(file, Progress.NONE).scene().objects();
    }

    private static ProbeResult ask(Hierarchy objects, String storey, double width) {
        return Scenes.ask(objects, new Escape(List.of(), List.of(), new Route.Heights(0.1, 1.9), width, 35.0, storey))
                .result();
    }

    private static LongestWalk walk(Hierarchy objects, String storey) {
        return ((EscapeResult) ask(objects, storey, 0.6)).walk();
    }

    @Test
    void theWayKeepsToTheDeckAndGoesDownTheStair() throws IOException {
        LongestWalk walk = walk(hall("storey"), "upper");

        double onDeck = Math.hypot(3, 6) + 10 + Math.hypot(1, 1.5);
        assertThat(walk.farthest().distanceTo(v(1, 3, -2))).isLessThan(0.05);
        assertThat(walk.onStairs())
                .isCloseTo(15 * Math.hypot(0.26, 0.1875) + 0.45 + Math.hypot(0.45, 0.1875), within(0.06));
        assertThat(walk.length() - walk.onStairs()).isCloseTo(onDeck + Math.hypot(13, 1.68), within(0.2));
        assertThat(walk.way()).endsWith(v(2, 0, 0));
    }

    @Test
    void theGroundBeyondAnExitDoesNotCount() throws IOException {
        assertThat(walk(hall("storey"), "ground").farthest().distanceTo(v(19.6, 0, -9.6)))
                .isLessThan(0.02);
    }

    @Test
    void aMezzanineThatIsNoStoreyCountsWithTheFloorUnderIt() throws IOException {
        assertThat(walk(hall("group"), "ground").length())
                .isCloseTo(walk(hall("storey"), "upper").length(), within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"0.3,true", "0.7,false", "1.6,false"})
    void aMezzanineHasNoWayOutOnceItsStairEndsAStrideShort(double gap, boolean wayOut) throws IOException {
        Hierarchy moved = hall("group")
                .update("stair", stair -> stair.withPlacement(stair.placement().withPosition(v(15, 0, gap - 2))));

        assertThat(Double.isFinite(walk(moved, "ground").length())).isEqualTo(wayOut);
        assertThat(walk(moved, "ground").farthest().y()).isCloseTo(3, within(1e-9));
    }

    @Test
    void anExitFollowsItsWall() throws IOException {
        Hierarchy moved = hall("storey")
                .update("shell", wall -> wall.withPlacement(wall.placement().withPosition(v(0, 0, 1))));

        assertThat(walk(moved, "ground").exits()).containsExactly(v(2, 0, 1));
    }

    @Test
    void aStairThatIsBlockedNarrowOrGoneLeadsNobodyDown() throws IOException {
        Hierarchy hall = hall("storey");

        assertThat(ask(hall.add(box("crate", Vec3.ONE, v(15, 2, -4)), null), "upper", 0.6)
                        .forCommand())
                .satisfies(words -> assertThat(words.value()).isEqualTo("no way out"))
                .satisfies(words -> assertThat(words.remark()).contains("stair is blocked by crate"));
        assertThat(ask(hall, "upper", 1.01).forCommand().remark()).contains("stair is too narrow");
        assertThat(ask(hall.remove("stair"), "upper", 0.6).value()).isNull();
    }

    @Test
    void aPassNeedsAnExitAndAFloor() throws IOException {
        Hierarchy hall = hall("storey");

        assertThat(ask(hall.remove("shell"), "ground", 0.6).error())
                .containsIgnoringCase("no door that is shown is marked");
        assertThat(ask(hall.remove("deck"), "upper", 0.6).error()).containsIgnoringCase("no floor");
    }

    @Test
    void stairsAndDoorsAreKnownByTheirIfcClassesToo() throws IOException {
        Hierarchy hall = hall("storey").update("shell", wall -> {
            WallSpec spec = wall.form().asWall().orElseThrow();
            return wall.withForm(Form.Wall.of(
                    spec.withOpenings(List.of(spec.openings().get(0).asExit(false)))));
        });
        Shape mesh = Objects.requireNonNull(hall.get("stair").surface()).triangles();
        Hierarchy imported = hall.remove("stair")
                .add(noted(Scenes.object("flight", mesh, v(15, 0, -2)), IfcNotes.CLASS, "IfcStairFlight"), null)
                .add(
                        noted(
                                box("door", v(1, 2, 0.05), v(2, 1, 0)).withRole(Role.DOOR),
                                "Pset_DoorCommon.FireExit",
                                "true"),
                        null);

        assertThat(walk(imported, "upper").length())
                .isCloseTo(walk(hall("storey"), "upper").length(), within(0.02));
    }

    private static SceneObject noted(SceneObject object, String title, String text) {
        return object.withUserData(new UserData(Map.of(title, text), Extras.NONE));
    }
}
