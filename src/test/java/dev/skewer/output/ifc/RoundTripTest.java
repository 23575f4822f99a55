package dev.skewer.output.ifc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is exported opens as the same building. */
class RoundTripTest {
    private static final int RAYS = 3000;
    private static final double TOLERANCE = 0.005;

    @TempDir
    Path folder;

    static Stream<Named<Scene>> scenes() {
        Scene untidy = Exported.untidy();
        Placement far = new Placement.Trs(new Vec3(5e6, 100, -4e6), new Vec3(0, 33, 0), new Vec3(-1, 1, 1));
        Hierarchy moved =
                untidy.objects().add(SceneObject.of("site", Form.GROUP).withPlacement(far), null);
        for (String id : untidy.objects().childrenOf(null)) {
            moved = moved.reparent(id, "site", moved.get(id).object().placement());
        }
        return Stream.of(
                Named.of("untidy", untidy),
                Named.of(
                        "mirrored, at map coordinates",
                        untidy.withObjects(moved)
                                .withLabels(untidy.labels().subList(0, 3))
                                .fitted()),
                Named.of("house", Exported.open(Path.of("sample-scenes/house.skewer.json"))),
                Named.of("warehouse", Exported.open(Path.of("sample-scenes/warehouse.skewer.json"))));
    }

    private Scene readBack(Scene scene) throws IOException {
        Loaded loaded = SceneFiles.open(Exported.of(scene, "project", folder).file(), Progress.NONE);
        assertThat(loaded.warnings()).isEmpty();
        return loaded.scene();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void raysStoreysAndRoomsAreTheSameAlsoAfterASecondExport(Scene scene) throws IOException {
        Scene once = readBack(scene);
        for (Scene back : List.of(once, readBack(once))) {
            assertThat(differingRays(scene, back))
                    .as("all but those that graze a round face")
                    .hasSizeLessThan(RAYS / 500);
            assertThat(storeysOf(back)).isEqualTo(storeysOf(scene));
            assertThat(roomsOf(back)).containsExactlyInAnyOrderElementsOf(roomsOf(scene));
        }
    }

    @Test
    void namesClassesTypesAndNotesComeBack() throws IOException {
        Scene scene = Exported.untidy();
        Scene back = readBack(scene);

        assertThat(named(back, "Outer wall").notes())
                .containsAllEntriesOf(scene.objects().get("outer").object().notes())
                .containsEntry(IfcNotes.CLASS, "IfcWall");
        assertThat(named(back, "column").notes())
                .isEqualTo(scene.objects().get("column").object().notes());
        assertThat(named(back, "Table 1").notes())
                .containsEntry("Seats", "2")
                .containsEntry(IfcNotes.TYPE, "Table set");
        assertThat(named(back, "seat").notes()).containsEntry("Article", "S-1").containsEntry("Seat.Wood", "Oak");
        assertThat(named(back, "Sign").form().mesh().materialOf(0).alpha().factor())
                .isEqualTo(0.5);
    }

    @Test
    void importedElementsKeepTheirGlobalIdsAndNotesInAnotherProject() throws IOException {
        Scene once = readBack(Exported.untidy());
        Scene twice = Exported.open(Exported.of(once, "another", folder).file());

        assertThat(elementsOf(twice)).hasSizeGreaterThan(25).isEqualTo(elementsOf(once));
        assertThat(twice.labels())
                .map(TextLabel::id)
                .isEqualTo(once.labels().stream().map(TextLabel::id).toList());
    }

    private static Map<String, Map<String, String>> elementsOf(Scene scene) {
        return scene.objects().all().stream()
                .filter(placed -> placed.object().notes().containsKey(IfcNotes.GLOBAL_ID))
                .collect(Collectors.toMap(Placed::id, placed -> placed.object().notes()));
    }

    private static SceneObject named(Scene scene, String name) {
        return scene.objects().all().stream()
                .map(Placed::object)
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> storeysOf(Scene scene) {
        return scene.storeys().all().stream()
                .map(storey -> storey.name() + " " + Decimals.fixed(storey.elevation(), 6))
                .toList();
    }

    private static List<String> roomsOf(Scene scene) {
        return Rooms.of(scene, ScenePicker.of(scene.objects())).stream()
                .map(room -> room.storey().name() + " " + room.label().text() + " "
                        + Decimals.fixed(room.area().orElse(0), 2))
                .toList();
    }

    /** Each ray aims near some object, and must first meet the same role at the same distance. */
    private static List<String> differingRays(Scene scene, Scene back) {
        ScenePicker before = ScenePicker.of(scene.objects());
        ScenePicker after = ScenePicker.of(back.objects());
        List<Bounds> targets = new ArrayList<>();
        scene.objects().forEachWithParts(placed -> Stream.ofNullable(placed.surface())
                .forEach(surface -> targets.add(placed.bounds())));
        Random random = new Random(1);
        List<String> differing = new ArrayList<>();
        for (int count = 0; count < RAYS; count++) {
            Bounds target = targets.get(random.nextInt(targets.size()));
            Vec3 origin = pointIn(target.grown(2), random);
            Ray ray = new Ray(origin, pointIn(target, random).minus(origin).normalized(), 0, Double.POSITIVE_INFINITY);
            List<Hit<String>> ours = before.all(ray).stream()
                    .filter(hit -> before.isObstacle(hit.key()))
                    .toList();
            List<Hit<String>> theirs = after.all(ray);
            boolean same = (ours.isEmpty() || theirs.isEmpty())
                    ? ours.size() == theirs.size()
                    : theirs.stream()
                            .anyMatch(hit -> isNear(theirs.get(0), hit)
                                    && isNear(ours.get(0), hit)
                                    && roleOf(scene, ours.get(0)) == roleOf(back, hit));
            if (!same) {
                differing.add(ray + " "
                        + Stream.of(ours, theirs)
                                .flatMap(hits -> hits.stream().limit(1))
                                .map(hit -> hit.key() + " at " + hit.distance())
                                .toList());
            }
        }
        return differing;
    }

    /** Measured square to the face. */
    private static boolean isNear(Hit<String> one, Hit<String> other) {
        return Math.abs(one.point().minus(other.point()).dot(one.normal())) < TOLERANCE;
    }

    private static Role roleOf(Scene scene, Hit<String> hit) {
        return scene.objects().get(hit.key()).object().role();
    }

    private static Vec3 pointIn(Bounds bounds, Random random) {
        return bounds.min().plus(bounds.size().map(side -> side * random.nextDouble()));
    }
}
