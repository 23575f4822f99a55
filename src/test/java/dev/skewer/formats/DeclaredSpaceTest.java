package dev.skewer.formats;

import static dev.skewer.model.Layouts.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A model opens in the unit and axes that it declares, and a scene's models stay as they were. */
class DeclaredSpaceTest extends FileTest {
    private static Vec3 farCorner(Path file, Unit unit, Axis up) throws IOException {
        ReadOptions options =
                new ReadOptions(Optional.ofNullable(unit), Optional.ofNullable(up), Optional.empty(), Optional.empty());
        Loaded loaded = SceneFiles.open(file, options, Progress.NONE);
        assertThat(loaded.warnings()).isEmpty();
        return loaded.scene().bounds().min().plus(loaded.scene().bounds().max());
    }

    @Test
    void theHeaderHoldsUnlessItIsOverruled() throws IOException {
        Path file = write("m.dae", DeclaredModel.COLLADA.replace("<asset>", "<asset><title>Nuts & Bolts</title>"));

        assertNear(farCorner(file, null, null), new Vec3(0.254, 2.54, -0.508), 1e-9);
        assertNear(farCorner(file, Unit.CENTIMETRE, null), new Vec3(0.1, 1, -0.2), 1e-9);
        assertNear(farCorner(file, null, Axis.Y), new Vec3(0.254, 0.508, 2.54), 1e-9);
        assertNear(farCorner(file, Unit.METRE, Axis.Y), new Vec3(10, 20, 100), 1e-9);
    }

    @Test
    void anUpAxisMayPointTheOtherWay() throws IOException {
        Path file = write("m.fbx", """
                ; FBX 7.4.0 project file
                FBXHeaderExtension: {
                 FBXVersion: 7400
                }
                GlobalSettings: {
                 Properties70: {
                  P: "UpAxis", "int", "Integer", "",2
                  P: "UpAxisSign", "int", "Integer", "",-1
                  P: "UnitScaleFactor", "double", "Number", "",0.1
                 }
                }
                Objects: {
                 Geometry: 2, "Geometry::", "Mesh" {
                  Vertices: *9 {
                   a: 0,0,0,100,0,0,0,200,-500
                  }
                  PolygonVertexIndex: *3 {
                   a: 0,1,-3
                  }
                 }
                 Model: 1, "Model::Sail", "Mesh" {
                  Version: 232
                 }
                }
                Connections: {
                 C: "OO",2,1
                 C: "OO",1,0
                }
                """);

        assertNear(farCorner(file, null, null), new Vec3(0.1, 0.5, 0.2), 1e-9);
        assertNear(farCorner(file, Unit.METRE, Axis.Y), new Vec3(100, 200, -500), 1e-9);
    }

    @Test
    void aScenesModelIsInItsRawUnits() throws IOException {
        write("m.dae", DeclaredModel.COLLADA);

        Path scene = write("s.json", sceneOf("{\"shape\": \"model\", \"source\": \"m.dae\"}"));

        assertNear(farCorner(scene, null, null), new Vec3(10, 20, 100), 1e-9);
    }

    @Test
    void aScenesPartIsFoundInWhicheverEncodingItsModelIsTakenToBe() throws IOException {
        Path model = write(
                "m.obj", ("o Ящик большой деревянный\n" + TRIANGLE_OBJ).getBytes(Charset.forName("windows-1251")));
        String part = new String(
                "Ящик большой деревянный".getBytes(Charset.forName("windows-1251")), Charset.forName("windows-1252"));

        Loaded scene =
                open("s.json", sceneOf("{\"shape\": \"model\", \"source\": \"m.obj\", \"part\": \"" + part + "\"}"));

        assertThat(parts(open(model).scene()).get(0).name()).isNotEqualTo(part);
        assertThat(onlyMesh(scene).triangles().triangleCount()).isEqualTo(1);
    }
}
