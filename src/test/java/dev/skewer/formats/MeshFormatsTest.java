package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** OBJ, STL and PLY. */
class MeshFormatsTest extends FileTest {
    static final String FACET =
            "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
    static final String PLY = """
            ply
            format ascii 1.0
            element vertex 3
            property float x
            property float y
            property float z
            element face 1
            property list uchar int vertex_indices
            end_header
            0 0 0
            1 0 0
            0 1 0
            3 0 1 2
            """;

    private static final Vec3 HALF_FACING_Z = new Vec3(0, 0, 0.5);

    static byte[] binaryStl(String header, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.put(header.getBytes(US_ASCII))
                .putInt(80, count)
                .putFloat(84 + 24, 1)
                .putFloat(84 + 40, 1)
                .array();
    }

    static byte[] binaryPly(ByteOrder order, String lineEnd) {
        String header =
                "ply\nformat binary_" + (order.equals(ByteOrder.BIG_ENDIAN) ? "big" : "little") + "_endian 1.0\n"
                        + "element vertex 3\nproperty uchar quality\nproperty short x\nproperty double y\nproperty char z\n"
                        + "element face 1\nproperty list uint8 uint16 vertex_index\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n";
        ByteBuffer bytes = ByteBuffer.allocate(500)
                .order(order)
                .put(header.replace("\n", lineEnd).getBytes(US_ASCII));
        for (int i = 0; i < 3; i++) {
            bytes.put((byte) '\n')
                    .putShort((short) (i == 1 ? 1 : 0))
                    .putDouble(i == 2 ? 1 : 0)
                    .put((byte) -2);
        }
        bytes.put((byte) 3)
                .putShort((short) 0)
                .putShort((short) 1)
                .putShort((short) 2)
                .put(new byte[] {-1, 0, 0});
        byte[] file = new byte[bytes.position()];
        bytes.get(0, file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TRIANGLE_OBJ,
                "v 0 0 0\rv 1 0 0 1\rv 0 1 0 # top\rf -3 -2 -1",
                "f 1 2 3\n\tv 0,0 0 0\nv 1,0 0 0\nv 0 1e0 0",
                "v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nvt 0 0\r\nvn 0 0 1\r\nusemtl\r\nf 1/1/1 \\\r\n 2//1 3/1"
            })
    void readsTheSameObjTriangleHoweverItIsWritten(String text) throws IOException {
        assertThat(area(onlyMesh(open("m.obj", text)))).isEqualTo(HALF_FACING_Z);
        assertThat(area(onlyMesh(open(write("wide.OBJ", text.getBytes(UTF_16))))))
                .isEqualTo(HALF_FACING_Z);
    }

    @Test
    void aConcaveFaceIsCutWithinItsOutlineAndKeepsItsWinding() throws IOException {
        ModelMesh mesh = onlyMesh(open("m.obj", "v 0 2 1\nv 0 1 1\nv 0 1 2\nv 0 0 2\nv 0 0 0\nv 0 2 0\nf 6 5 4 3 2 1"));

        assertThat(area(mesh)).isEqualTo(new Vec3(-3, 0, 0));
        for (int i = 0; i < mesh.triangles().triangleCount(); i++) {
            assertThat(mesh.triangles().normal(i).x()).isNotPositive();
        }
    }

    @Test
    void objKeepsItsPartsAndEveryDigit() throws IOException {
        Loaded loaded = open(
                "m.obj",
                "v 5400000.001 0 0\nv 1 0 0\nv 0 1 0\no Big door\ng mesh1\nf 1 2 3\no Car\ng Wheel\nf 1 2 3\ng Body\nf 1 2 3\ng Wheel\nf 3 2 1\no Big door\nf 1 2 3\nl 1 2");

        assertThat(parts(loaded.scene()))
                .extracting(Placed::name)
                .containsExactly("Big door", "Wheel", "Body", "Big door");
        assertThat(meshOf(parts(loaded.scene()).get(1)).triangles().triangleCount())
                .isEqualTo(2);
        assertThat(meshOf(parts(loaded.scene()).get(0))
                        .triangles()
                        .bounds()
                        .max()
                        .x())
                .isEqualTo(5400000.001);
        assertThat(loaded.warnings()).singleElement().asString().contains("lines are skipped");
    }

    @Test
    void objMaterialsGiveColoursAndTexturesAndWarnOfWhatIsMissing() throws IOException {
        write("my mats/wood grain.png", GltfTest.PNG);
        write(
                "my mats/a.mtl",
                "newmtl red\nKd 1 0 0\nmap_Kd gone.png\nnewmtl wood\nmap_Kd -s 2 2 1 -clamp on wood grain.png\nKd 0.5 0.5 0.5");
        Loaded loaded = open(
                "m.obj",
                "mtllib my\\ mats/a.mtl b.mtl\nvt 0.25 1\nusemtl red\n" + TRIANGLE_OBJ + "usemtl wood\nf 1/1 2/1 3/1");

        ModelMesh mesh = onlyMesh(loaded);
        assertThat(mesh.patches()).extracting(patch -> patch.color().hex()).containsExactly("#ff0000", "#ffffff");
        assertThat(mesh.patches().get(1).texture().bytes()).isEqualTo(GltfTest.PNG);
        assertThat(mesh.u(mesh.triangles().index(1, 0))).isEqualTo(0.5f);
        assertThat(mesh.v(mesh.triangles().index(1, 0))).isEqualTo(-1);
        assertThat(loaded.warnings())
                .hasSize(2)
                .anyMatch(text -> text.contains("gone.png"))
                .anyMatch(text -> text.contains("b.mtl"));
    }

    @Test
    void readsStlAsTextOrBinaryWhateverItsHeaderSays() throws IOException {
        Loaded two = open(
                "m.stl",
                "solid\tleft half\r\n" + FACET + "endsolid\r\nSOLID\r\n" + FACET.replace("0 0 1\n", "nan nan nan ")
                        + "ENDSOLID");

        assertThat(parts(two.scene())).extracting(Placed::name).containsExactly("left half", "m");
        assertThat(area(meshOf(parts(two.scene()).get(1)))).isEqualTo(HALF_FACING_Z);
        assertThat(area(onlyMesh(open(write("b.stl", binaryStl("solid part", 1))))))
                .isEqualTo(HALF_FACING_Z);
        assertThat(area(onlyMesh(open(write("padded.stl", Arrays.copyOf(binaryStl("solid part", 1), 140))))))
                .isEqualTo(HALF_FACING_Z);
    }

    @Test
    void whatExportersGetSlightlyWrongStillOpens() throws IOException {
        Loaded shortFace = open("m.obj", "f 1 2\n" + TRIANGLE_OBJ);
        Loaded extraColumn = open("m.ply", PLY.replace("1 0 0\n", "1 0 0 255\n"));

        for (Loaded loaded : List.of(shortFace, extraColumn)) {
            assertThat(area(onlyMesh(loaded))).isEqualTo(HALF_FACING_Z);
            assertThat(loaded.warnings()).singleElement().asString().contains("skipped");
        }
        assertThat(area(onlyMesh(open(write("uncounted.stl", binaryStl("", 0))))))
                .isEqualTo(HALF_FACING_Z);
        assertThat(refusal("m.ply", PLY.replace("1 0 0\n", "1 0\n"))).contains("fewer numbers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"m.obj", "list.csv"})
    void binaryDataUnderATextFormatsNameIsRefused(String name) throws IOException {
        assertThat(refusal(write(name, GltfTest.PNG))).contains("binary data");
        assertThat(refusal(write(name, new byte[5000]))).contains("binary data");
    }

    @Test
    void aBinaryStlThatClaimsTooMuchIsRefused() throws IOException {
        assertThat(refusal(write("b.stl", binaryStl("solid", 2)))).contains("claims 2 triangles", "cut short");
        assertThat(refusal(write("b.stl", binaryStl("", 2_000_000_000)))).contains("limit of 50,000,000 triangles");
    }

    @Test
    void readsPlyInEitherByteOrderWithAnyLineEnd() throws IOException {
        for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
            assertThat(area(onlyMesh(open("m.ply", PLY.replace("\n", lineEnd)))))
                    .isEqualTo(HALF_FACING_Z);
        }
        for (byte[] file :
                new byte[][] {binaryPly(ByteOrder.BIG_ENDIAN, "\n"), binaryPly(ByteOrder.LITTLE_ENDIAN, "\r\n")}) {
            ModelMesh mesh = onlyMesh(open(write("b.ply", file)));
            assertThat(area(mesh)).isEqualTo(HALF_FACING_Z);
            assertThat(mesh.triangles().bounds().min().z()).isEqualTo(-2);
            assertThat(mesh.vertexColor(mesh.triangles().index(0, 0)).hex()).isEqualTo("#ff0000");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            obj | f 1 2 3          | f 1 2 4                   | line 4: the vertex index 4 is out of range
            obj | f 1 2 3          | f 0 1 2                   | line 4: the index 0 is out of range
            obj | f 1 2 3          | f 1 2                     | line 4: the last face has fewer than three corners
            obj | f 1 2 3          | p 1                       | holds no triangles (points and lines
            obj | v 1 0 0          | v 1 nan 0                 | line 2: "nan" is not a finite number
            obj | v 1 0 0          | v 1e13 0 0                | line 2: 10000000000000 is beyond the limit
            stl | endfacet         | ''                        | a facet is not finished
            stl | vertex 1 0 0     | ''                        | a facet needs three vertices
            stl | solid one        | <html>                    | line 1: not an STL file
            ply | element vertex 3 | element vertex 2000000000 | line 3: the header claims 2,000,000,000
            ply | 3 0 1 2          | 3 0 1 3                   | line 13, face 1: the vertex index 3 is out of range
            ply | 3 0 1 2          | 3 0 1                     | cut short
            ply | element face 1   | element face 0            | holds no triangles
            ply | float y          | quad y                    | line 5: unknown property type "quad"
            """)
    void aBadFileIsRefusedWithPlaceAndCause(String extension, String good, String bad, String message)
            throws IOException {
        String text = extension.equals("obj")
                ? TRIANGLE_OBJ
                : extension.equals("ply") ? PLY : "solid one\n" + FACET + "endsolid";

        assertThat(refusal("m." + extension, text.replace(good, bad))).contains(message);
    }
}
