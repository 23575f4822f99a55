package dev.skewer.formats.ifc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.LinkEdits;
import dev.skewer.editing.edits.NoteEdits;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Revised;
import dev.skewer.model.document.Revised.Kind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevisionTest {
    @TempDir
    Path folder;

    private static SceneObject box(String id, Vec3 position) {
        return SceneObject.of(id, new Form.Primitive(new Box(Vec3.ONE.times(0.2))))
                .withPlacement(Placement.at(position));
    }

    private static Probe dimension(String id, Scene scene, String one, Vec3 from, String other, Vec3 to) {
        Probe free = SceneText.read("{\"format\": \"skewer-scene\", \"version\": 3, \"probes\": [{\"id\": \"" + id
                        + "\", \"kind\": \"dimension\", \"from\": [0, 0, 0], \"to\": [1, 0, 0]}]}")
                .scene()
                .probes()
                .get(0);
        return free.withQuestion(free.dimension()
                .orElseThrow()
                .between(
                        Attachment.on(scene.objects().get(one), from),
                        Attachment.on(scene.objects().get(other), to)));
    }

    /** With a desk, a clock on the partition, a vase on the cupboard and three dimensions; and one wall renamed, one deleted, one noted. */
    private Scene furnished() {
        Scene scene = IfcSample.house(false).open(folder).scene();
        Hierarchy objects = scene.objects()
                .add(box("desk", new Vec3(3, 0.1, -2)), "first")
                .add(box("clock", new Vec3(3, 2, 0.2)), "partition")
                .add(box("vase", new Vec3(0.5, 2.1, 0.3)), "cupboard")
                .update("east", wall -> wall.withName("Party wall").withLocked(true))
                .update("base", slab -> slab.withPlacement(slab.placement().withPosition(new Vec3(0, -1, -10))))
                .remove("below");
        scene = NoteEdits.set("Paint", "white")
                .apply(new Snapshot(scene.withObjects(objects), Selection.of("partition")))
                .scene();
        return scene.withProbes(List.of(
                dimension("depth", scene, "south", new Vec3(4, 4, -0.3), "partition", new Vec3(4, 4, -4)),
                dimension("width", scene, "west", new Vec3(0, 4, -2), "east", new Vec3(6, 4, -2)),
                dimension("gap", scene, "west", new Vec3(0.3, 4, -0.5), "cupboard", new Vec3(4.5, 4, -0.5))));
    }

    private Loaded savedAndOpened(Scene scene, Runnable meanwhile) {
        Path file = folder.resolve("scene.json");
        SceneFiles.save(scene, file, folder, Progress.NONE);
        meanwhile.run();
        return SceneFiles.open(file, Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRevisionKeepsAllThatIsTheUsersWhetherItIsReloadedOrFoundOnOpening(boolean reloaded) {
        Scene before = furnished();
        Scene scene = reloaded
                ? LinkEdits.replace("house", IfcSample.house(true).open(folder).scene())
                        .apply(new Snapshot(before, Selection.NONE))
                        .scene()
                : savedAndOpened(before, () -> IfcSample.house(true).write(folder.resolve("house.ifc")))
                        .scene();
        Hierarchy objects = scene.objects();
        ScenePicker picker = ScenePicker.of(objects);

        assertThat(scene.revised())
                .extracting(Revised::kind, Revised::id, Revised::orphans)
                .containsExactlyInAnyOrder(
                        tuple(Kind.ADDED, "column", List.of()),
                        tuple(Kind.REMOVED, "cupboard", List.of("gap", "vase")),
                        tuple(Kind.MOVED, "door", List.of()),
                        tuple(Kind.MOVED, "partition", List.of()),
                        tuple(Kind.RESHAPED, "east", List.of()),
                        tuple(Kind.RESHAPED, "study", List.of()));
        for (String id : List.of("desk", "vase", "base", "clock")) {
            Vec3 expected = before.objects()
                    .get(id)
                    .worldFromLocal()
                    .origin()
                    .plus(new Vec3(0, 0, id.equals("clock") ? -0.5 : 0));
            assertThat(objects.get(id).worldFromLocal().origin().distanceTo(expected))
                    .as(id)
                    .isLessThan(1e-9);
        }
        assertThat(Probes.answers(scene, picker, scene.probes(), Progress.NONE))
                .extracting(answer -> Math.round(1000 * answer.result().value()))
                .containsExactly(4200L, 6100L, 4200L);
        assertThat(objects.contains("below") || objects.contains("cupboard")).isFalse();
        assertThat(objects.get("east").name()).isEqualTo("Party wall");
        assertThat(objects.get("partition").object().notes())
                .containsEntry("Paint", "white")
                .containsEntry("Pset_WallCommon.FireRating", "EI 90");
        assertThat(Rooms.of(scene, picker).get(0).area().orElseThrow()).isCloseTo(5.4 * 4.2, within(1e-6));
    }

    @Test
    void anUnchangedFileChangesNothingAndItsPropertiesAreNotSaved() throws IOException {
        Loaded loaded = savedAndOpened(furnished(), () -> {});
        String first = Files.readString(folder.resolve("scene.json"));
        savedAndOpened(loaded.scene(), () -> {});

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.scene().objects().get("partition").object().notes())
                .containsEntry("Pset_WallCommon.FireRating", "EI 60");
        assertThat(Files.readString(folder.resolve("scene.json")))
                .isEqualTo(first)
                .contains("\"house.ifc\"", "Paint")
                .doesNotContain("EI 60");
    }

    @Test
    void whileTheFileIsAwayTheSceneKeepsItsLink() throws IOException {
        savedAndOpened(furnished(), () -> {});
        String whole = Files.readString(folder.resolve("scene.json"));
        Files.delete(folder.resolve("house.ifc"));
        Loaded without = SceneFiles.open(folder.resolve("scene.json"), Progress.NONE);
        savedAndOpened(without.scene(), () -> {});

        assertThat(without.warnings()).singleElement().asString().contains("house.ifc");
        assertThat(Files.readString(folder.resolve("scene.json"))).isEqualTo(whole);
    }

    @Test
    void aSecondCopyHasIdsOfItsOwnAndNoSecondStoreyAtTheSameLevel() {
        Scene one = IfcSample.house(false).open(folder).scene();
        Snapshot both = LinkEdits.add(one).apply(new Snapshot(one, Selection.NONE));
        String second = both.selection().ids().get(0);
        Scene revised = LinkEdits.replace(
                        second, IfcSample.house(true).open(folder).scene())
                .apply(both)
                .scene();

        assertThat(both.scene().storeys().all()).hasSize(2);
        assertThat(both.scene().revised()).isEmpty();
        assertThat(List.of("cupboard", "column", "cupboard-2", "column-2", "window:glass-2"))
                .extracting(revised.objects()::contains)
                .containsExactly(true, false, false, true, true);
    }

    @Test
    void whatStandsOnAStoreyRisesWithIt() {
        Scene before = furnished();
        Path raised = folder.resolve("raised.ifc");
        IfcSample.house(false).write(raised);
        Scene file = SceneFiles.open(rewritten(raised, "((0.0,0.0,3.0))", "((0.0,0.0,3.25))"), Progress.NONE)
                .scene();
        Scene scene = LinkEdits.replace("house", file)
                .apply(new Snapshot(before, Selection.NONE))
                .scene();

        assertThat(scene.revised())
                .extracting(Revised::kind, Revised::id, Revised::distance)
                .containsExactly(tuple(Kind.MOVED, "first", 0.25));
        assertThat(scene.objects().get("desk").worldFromLocal().origin().y()).isCloseTo(3.35, within(1e-9));
    }

    @Test
    void whatHasMovedAndBeenRenamedIsListedOnceAsBoth() {
        Scene before = furnished();
        Path revised = folder.resolve("revised.ifc");
        IfcSample.house(true).write(revised);
        String name = before.objects().get("partition").name();
        Scene file = SceneFiles.open(rewritten(revised, "$,'" + name + "'", "$,'Fire wall'"), Progress.NONE)
                .scene();

        assertThat(LinkEdits.replace("house", file)
                        .apply(new Snapshot(before, Selection.NONE))
                        .scene()
                        .revised())
                .filteredOn(row -> row.kind() == Kind.MOVED)
                .extracting(Revised::id, Revised::edited)
                .containsExactlyInAnyOrder(tuple("door", false), tuple("partition", true));
    }

    @Test
    void aLinkedBuildingHasElevationsWhateverItsRoofIsMadeOf() {
        assertThat(NumberedSheet.of(furnished()))
                .extracting(NumberedSheet::title)
                .contains("South elevation");
    }

    private static Path rewritten(Path file, String old, String now) {
        try {
            return Files.writeString(file, Files.readString(file).replace(old, now));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
