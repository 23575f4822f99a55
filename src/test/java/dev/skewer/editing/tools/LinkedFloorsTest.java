package dev.skewer.editing.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.EditorState;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.ifc.IfcSample;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Buildings;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.parts.Schedule;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.Floors;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Floors and rooms that come as meshes have their own outlines, and not those of their bounds. */
class LinkedFloorsTest {
    @Test
    void anLShapedMeshIsAnLShapedFloorToTheMapAndToFill() {
        SlabSpec slab = new SlabSpec(
                Plans.points(0, 0, 10, 0, 10, 4, 4, 4, 4, 10, 0, 10),
                List.of(Plans.points(1, 1, 2, 1, 2, 2, 1, 2)),
                0.2);
        ToolHarness tools = new ToolHarness(
                ToolHarness.planOf(0, 0), ToolKind.FILL, Buildings.model("floor", slab.toMesh(List.of())));
        assertThat(Floors.of(
                                tools.editor.state().scene(),
                                Storey.GROUND,
                                tools.editor.state().picker())
                        .outline()
                        .getArea())
                .isCloseTo(63, within(1e-6));

        tools.click(new Vec3(3, 0.2, 3));
        assertThat(tools.toolbox.placing.area.get().orElseThrow().outline().getArea())
                .isCloseTo(63, within(1e-6));
    }

    @Test
    void theScheduleListsItsDoorsAndWindowsAtTheSizesThatTheFileStates(@TempDir Path folder) throws IOException {
        Path file = IfcSample.house(false).write(folder.resolve("house.ifc"));
        Files.writeString(file, Files.readString(file).replaceAll("(IFCDOOR\\(.*)\\);", "$1,2.1,1.);"));
        Scene scene = SceneFiles.open(file, Progress.NONE).scene();

        assertThat(Schedule.of(Schedule.Subject.OPENINGS, scene, ScenePicker.of(scene.objects()))
                        .rows())
                .extracting(row -> row.cells().get("kind") + " " + row.cells().get("storeyName") + " "
                        + row.cells().get("width") + " " + row.cells().get("height"))
                .containsExactly("door First 1.0 2.1", "window First null null");
    }

    @Test
    void aClickInAnIfcSpaceTakesThatRoom(@TempDir Path folder) {
        Scene scene = SceneFiles.open(IfcSample.house(false).write(folder.resolve("house.ifc")), Progress.NONE)
                .scene();
        Room study = Rooms.of(scene, ScenePicker.of(scene.objects())).get(0);
        ToolHarness tools = new ToolHarness(ToolHarness.ABOVE, ToolKind.SELECT);
        tools.editor.open(EditorState.opening(scene, true));
        tools.viewState.camera.set(Camera.lookingAt(study.at().plus(new Vec3(0, 2, 0.5)), study.at()));
        tools.editor.choose(before -> before.on(study.storey()));

        tools.toolbox.tool.set(ToolKind.FILL);
        tools.click(study.at());
        assertThat(tools.toolbox.placing.area.get().orElseThrow().outline().getArea())
                .isCloseTo(study.floorArea(), within(1e-6));
    }
}
