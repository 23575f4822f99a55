package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest extends FileTest {
    /** One white pixel. */
    static final byte[] PNG = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==");

    /** A unit square. Its accessors are float corners in strip order, indices, 16-bit corners, and texture coordinates. */
    static final String SQUARE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
             "nodes": [{"name": "Square", "mesh": 0}],
             "meshes": [{"name": "Sheet", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
             "accessors": [
              {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"},
              {"bufferView": 2, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC3"},
              {"bufferView": 2, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 6},
              {"buffer": 0, "byteOffset": 56, "byteLength": 32, "byteStride": 8}],
             "buffers": [{"byteLength": 88, "uri": "URI"}]}
            """.replace(
            "URI", "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));

    private static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(88).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 4; i++) {
            bytes.putFloat(12 * i, i & 1).putFloat(12 * i + 4, i >> 1);
            bytes.putShort(56 + 8 * i, (short) -(i & 1)).putShort(58 + 8 * i, (short) -(i >> 1));
        }
        return bytes.put(48, new byte[] {0, 1, 2, 2, 1, 3}).array();
    }

    private static String changed(String... fromThenTo) {
        String text = SQUARE;
        for (int i = 0; i < fromThenTo.length; i += 2) {
            assertThat(text).contains(fromThenTo[i].replace('\'', '"'));
            text = text.replace(fromThenTo[i].replace('\'', '"'), fromThenTo[i + 1].replace('\'', '"'));
        }
        return text;
    }

    private Loaded openWith(String... fromThenTo) throws IOException {
        return open("m.gltf", changed(fromThenTo));
    }

    @Test
    void readsIndexedQuantisedStripAndFanData() throws IOException {
        assertThat(area(onlyMesh(openWith()))).isEqualTo(Vec3.Z);
        assertThat(area(onlyMesh(openWith("'POSITION': 0", "'POSITION': 2")))).isEqualTo(Vec3.Z);
        assertThat(area(onlyMesh(openWith("'indices': 1", "'mode': 5")))).isEqualTo(Vec3.Z);
        ModelMesh fan = onlyMesh(openWith("'indices': 1", "'mode': 6"));
        assertThat(List.of(fan.triangles().corner(1, 0), fan.triangles().corner(1, 1)))
                .containsExactly(Vec3.ZERO, Vec3.Y);
    }

    @Test
    void whatExportersGetSlightlyWrongStillOpens() throws IOException {
        assertThat(area(onlyMesh(openWith(
                        "'byteLength': 48",
                        "'byteLength': 48, 'byteStride': 0, 'target': 0",
                        "5126,",
                        "5126, 'min': [], 'max': [NaN],"))))
                .isEqualTo(Vec3.Z);
        assertThat(area(onlyMesh(openWith("{'name': 'Square', 'mesh': 0}", "", "'nodes': [0]", ""))))
                .isEqualTo(Vec3.Z);
    }

    @Test
    void sparseValuesReplaceDenseOnes() throws IOException {
        String sparse =
                "'sparse': {'count': 1, 'indices': {'bufferView': 1, 'byteOffset': 5, 'componentType': 5121}, 'values': {'bufferView': 0}}";

        ModelMesh mesh = onlyMesh(openWith("'componentType': 5126", sparse + ", 'componentType': 5126"));

        assertThat(mesh.triangles().corner(1, 2)).isEqualTo(Vec3.ZERO);
    }

    @Test
    void nodesKeepTheirNamesHierarchyAndEveryDigitAndShareTheirMesh() throws IOException {
        Loaded loaded = openWith("{'name': 'Square', 'mesh': 0}", """
                {'name': 'Far', 'translation': [5400000.001, 0, 0], 'rotation': [0, 0.70710678, 0, 0.70710678], 'children': [1, 2, 3]},
                {'name': 'Door', 'mesh': 0, 'matrix': [2,0,0,0, 0,1,0,0, 0,0,1,0, 3,0,0,1]}, {'mesh': 0, 'children': []}, {'name': 'Lamp'}""");

        List<Placed> parts = parts(loaded.scene());
        assertThat(loaded.scene().objects().all())
                .extracting(Placed::name)
                .containsExactly("m", "Far", "Door", "Sheet");
        assertThat(parts.get(0).worldFromLocal().point(Vec3.X).distanceTo(new Vec3(5400000.001, 0, -5)))
                .isCloseTo(0, within(1e-9));
        assertThat(meshOf(parts.get(0))).isSameAs(meshOf(parts.get(1)));
    }

    @Test
    void aPartIsInItsOwnSpaceAndTheWholeKeepsItsOutsideUnderAMirror() throws IOException {
        write("m.gltf", changed("'mesh': 0", "'mesh': 0, 'scale': [-2, 1, 1]"));
        String model = "{\"shape\": \"model\", \"source\": \"m.gltf\"";

        List<Placed> parts = parts(open(
                        "s.json",
                        sceneOf(model + "}," + model + ", \"part\": \"Square\"}," + model + ", \"part\": \"Sheet\"}"))
                .scene());

        assertThat(parts).map(part -> area(meshOf(part))).containsExactly(new Vec3(0, 0, 2), Vec3.Z, Vec3.Z);
    }

    @Test
    void eachGpuInstanceIsAnObject() throws IOException {
        Loaded loaded = openWith(
                "'mesh': 0",
                "'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}");

        assertThat(parts(loaded.scene()))
                .map(part -> part.worldFromLocal().origin())
                .containsExactly(Vec3.ZERO, Vec3.X, Vec3.Y, new Vec3(1, 1, 0));
    }

    @Test
    void readsColoursAndTexturesFromFilesBesideIt() throws IOException {
        write("the data+.bin", buffer());
        write("maps/a b.png", PNG);
        String text = changed("'POSITION': 0}", "'POSITION': 0, 'TEXCOORD_0': 3}, 'material': 0", "'buffers'", """
                'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.2158605, 0, 1], 'baseColorTexture':
                  {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [0.5, 0], 'scale': [2, 1]}}}}}],
                'textures': [{'source': 0}], 'images': [{'uri': 'maps/a%20b.png'}], 'buffers'""");

        ModelMesh mesh = onlyMesh(open("m.gltf", text.replaceFirst("data:[^\"]*", "the%20data+.bin")));
        Loaded bare = open("bare.gltf", text.replace("a%20b", "gone"));

        assertThat(mesh.patches().get(0).color().hex()).isEqualTo("#ff8000");
        assertThat(mesh.patches().get(0).texture().bytes()).isEqualTo(PNG);
        assertThat(mesh.u(mesh.triangles().index(0, 1))).isEqualTo(2.5f);
        assertThat(bare.warnings()).singleElement().asString().contains("maps/gone.png", "is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '2.0'         | '1.0'                                                       | glTF version 1.0
            'scenes'      | 'extensionsRequired': ['KHR_texture_basisu'], 'scenes' | needs the extension "KHR_texture_basisu"
            'mesh': 0     | 'mesh': 0, 'children': [0]                                  | nodes[0]: the node is its own ancestor
            'mesh': 0     | 'mesh': 3                                                   | nodes[0]: the index 3 is out of range
            'mesh': 0     | 'mesh': 0, 'translation': [0, 1e13, 0]                      | limit of 10^12
            'indices': 1  | 'mode': 1                                                   | holds no triangles (points and lines
            5126, 'count': 4 | 5126, 'count': 3                                         | meshes[0].primitives[0]: the index 3 is out of range
            5126, 'count': 4 | 5126, 'count': 2000000000                                | accessors[0]: it claims 2,000,000,000 elements
            5126          | 5127                                                        | accessors[0].componentType
            'byteLength': 48 | 'byteLength': 480                                        | bufferViews[0]: it ends at byte 480
            {'bufferView': 0, | {                                                       | its positions have no data
            data:         | https://example.invalid/                                    | which Skewer never uses
            data:         | gone.bin?                                                   | is missing
            """)
    void aBadFileIsRefusedWithPlaceAndCause(String good, String bad, String message) throws IOException {
        assertThat(refusal("m.gltf", changed(good, bad))).contains(message);
    }
}
