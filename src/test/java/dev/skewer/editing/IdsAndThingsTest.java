package dev.skewer.editing;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Sensors;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.probes.Probes;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdsAndThingsTest {
    private static final Edit ADD_BOX = Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(9, 0, 0)));
    private static final String CAMERA_2 = "camera-2";

    private final Editor editor = new Editor(Threads.DIRECT);

    private Scene scene() {
        return editor.state().scene();
    }

    private void addCameras(int count) {
        for (int number = 1; number <= count; number++) {
            editor.edit("Add", SensorEdits.addCamera(Camera.lookingAt(v(number, 2, 5), Vec3.ZERO), 1));
        }
    }

    @Test
    void anIdThatAProbeRefersToIsNeverGivenOutAgain() {
        editor.edit("Add", ADD_BOX.then(ADD_BOX).then(Grouping.group()).then(ADD_BOX));
        Scene copied = Creation.extract(new Snapshot(scene(), Selection.of(List.of("group-1", "box-3"))));
        editor.edit("Ask", ProbeEdits.ask("Gap", new Clearance("box-1", "box-3", 1.0)));
        editor.edit("Ask", ProbeEdits.ask("Gap", new Clearance("box-2", "group-1", 1.0)));
        editor.edit("Delete", Selecting.all().then(Grouping.delete()));

        editor.edit(
                "Add",
                ADD_BOX.then(Creation.duplicate(Vec3.X)).then(Grouping.group()).then(Creation.paste(copied)));

        assertThat(scene().objects().all())
                .extracting(Placed::id)
                .hasSize(6)
                .doesNotContain("box-1", "box-2", "box-3", "group-1");
        assertThat(Probes.answer(
                                scene(),
                                editor.state().picker(),
                                scene().probes().get(0),
                                Progress.NONE)
                        .ok())
                .isFalse();
    }

    @Test
    void norIsADeletedCamerasId() {
        addCameras(1);
        editor.edit("Ask", ADD_BOX.then(ProbeEdits.ask("Seen", new Coverage("camera-1", "box-1", null))));
        editor.select(Selection.of("camera-1"));
        editor.edit("Delete", Grouping.delete());
        addCameras(1);

        assertThat(scene().cameras()).extracting(NamedCamera::id).containsExactly("camera-2");
    }

    @Test
    void aSelectedCameraIsWhatIsDuplicatedCopiedAndDeleted() {
        addCameras(2);
        editor.edit("Add", ADD_BOX);
        editor.select(Selection.of(CAMERA_2));

        editor.edit("Duplicate", Creation.duplicate(Vec3.X));
        assertThat(scene().namedCamera("camera-3").orElseThrow().camera().eye()).isEqualTo(v(3, 2, 5));
        Scene copied = Creation.extract(editor.state().committed());
        editor.edit("Cut", Grouping.delete());
        assertThat(scene().cameras()).extracting(NamedCamera::id).containsExactly("camera-1", "camera-2");
        editor.edit("Paste", Creation.paste(copied));

        assertThat(scene().cameras()).extracting(NamedCamera::name).containsExactly("Camera 1", "Camera 2", "Camera 3");
        assertThat(Sensors.leftOutOf(scene().objects()).size()).isOne();
    }

    @Test
    void theCameraChosenLastStaysCurrentWhileObjectsAreSelected() {
        addCameras(4);
        editor.select(Selection.of(CAMERA_2));
        editor.edit("Add", ADD_BOX);

        assertThat(editor.state().currentCamera().map(NamedCamera::id)).contains("camera-2");
    }
}
