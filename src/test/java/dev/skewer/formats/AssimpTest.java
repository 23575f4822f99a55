package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Draco and FBX, which a child process reads. */
class AssimpTest extends FileTest {
    private static final String FBX = """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: {
                FBXHeaderVersion: 1003
                FBXVersion: 7400
            }
            Objects: {
                Geometry: 1, "Geometry::", "Mesh" {
                    Vertices: *12 {
                        a: 0,0,0,2,0,0,2,1,0,0,1,0
                    }
                    PolygonVertexIndex: *4 {
                        a: 0,1,2,-4
                    }
                }
                Model: 2, "Model::Panel", "Mesh" {
                    Properties70: {
                        P: "Lcl Translation", "Lcl Translation", "", "A",5,0,0
                    }
                }
            }
            Connections: {
                C: "OO",2,0
                C: "OO",1,2
            }
            """;

    /** A red box and a blue ramp, exported by Skewer and compressed with glTF-Transform. */
    private Path draco() throws IOException {
        return write("m.glb", resource("two-boxes-draco.glb"));
    }

    private static Stream<ProcessHandle> readers() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().command().orElse("").endsWith("java"));
    }

    @Test
    void dracoKeepsNamesColoursAndPlaces() throws IOException {
        List<Placed> parts = parts(open(draco()).scene());

        assertThat(parts).extracting(Placed::name).containsExactly("Red", "Blue ramp");
        assertThat(parts)
                .map(part -> meshOf(part).patches().get(0).color().hex())
                .containsExactly("#ff0000", "#0000ff");
        assertThat(parts).map(part -> meshOf(part).triangles().triangleCount()).containsExactly(12, 8);
        assertThat(parts.get(0).bounds().max().distanceTo(new Vec3(1, 0.5, 0.5)))
                .isLessThan(1e-3);
        assertThat(parts.get(1).bounds().center().distanceTo(new Vec3(3, 0, 0))).isLessThan(1e-3);
    }

    @Test
    void fbxKeepsNamesAndPlaces() throws IOException {
        Loaded loaded = open("Küche.fbx", FBX);

        assertThat(area(onlyMesh(loaded))).isEqualTo(new Vec3(0, 0, 2));
        assertThat(loaded.scene().objects().get("panel").bounds().max()).isEqualTo(new Vec3(7, 1, 0));
    }

    @Test
    void damagedDataIsRefusedAndNeverReadAsZeros() throws IOException {
        byte[] damaged = resource("two-boxes-draco.glb");
        Arrays.fill(damaged, damaged.length - 150, damaged.length, (byte) 0xff);

        assertThat(refusal(write("m.glb", damaged))).startsWith("Draco data: ");
        assertThat(refusal("m.fbx", FBX.substring(0, 200))).startsWith("FBX data: ");
    }

    @Test
    void aCrashOfTheChildIsAMessage() throws IOException {
        Path file = draco();
        Progress killing = share -> readers().forEach(ProcessHandle::destroyForcibly);

        assertThatThrownBy(() -> SceneFiles.open(file, killing))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("Assimp stopped");
    }

    @Test
    void cancellingEndsTheChild() throws IOException {
        Path file = draco();
        Progress cancelling = share -> {
            if (readers().findAny().isPresent()) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> SceneFiles.open(file, cancelling)).isInstanceOf(CancellationException.class);
        assertThat(readers()).isEmpty();
    }
}
