package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Skins, morph weights, visibility and meshopt in glTF. */
class GltfPoseTest extends ModelTest {
    private static final double[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    private static final String SKINNED = "'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}";

    private final List<String> accessors = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final List<String> buffers = new ArrayList<>();

    private int buffer(ByteBuffer data) {
        byte[] bytes = new byte[data.limit()];
        data.get(0, bytes);
        buffers.add("{'byteLength': %d, 'uri': 'data:;base64,%s'}"
                .formatted(bytes.length, Base64.getEncoder().encodeToString(bytes)));
        return buffers.size() - 1;
    }

    private void accessor(String fields, String view) {
        accessors.add("{'bufferView': %d, %s}".formatted(views.size(), fields));
        views.add("{" + view + "}");
    }

    private void floats(String type, int count, double... numbers) {
        ByteBuffer data = BufferUtils.createByteBuffer(4 * numbers.length);
        Arrays.stream(numbers).forEach(number -> data.putFloat((float) number));
        accessor(
                "'componentType': 5126, 'type': '%s', 'count': %d".formatted(type, count),
                "'buffer': %d, 'byteLength': %d".formatted(buffer(data), data.limit()));
    }

    private void joints(int... ofEachCorner) {
        ByteBuffer data = ByteBuffer.allocate(ofEachCorner.length);
        Arrays.stream(ofEachCorner).forEach(joint -> data.put((byte) joint));
        accessor(
                "'componentType': 5121, 'type': 'VEC4', 'count': 3",
                "'buffer': %d, 'byteLength': 12".formatted(buffer(data)));
    }

    private Path gltf(String primitive, String rest) throws IOException {
        String text =
                "{'asset': {'version': '2.0'}, 'accessors': %s, 'bufferViews': %s, 'buffers': %s, 'meshes': [{'primitives': [{%s}], 'weights': [0.5]}], %s}";
        return write(
                "m.gltf",
                text.formatted(accessors, views, buffers, primitive, rest).replace('\'', '"'));
    }

    private Path figure(int lastJoint, String nodes) throws IOException {
        floats("VEC3", 3, TRIANGLE);
        joints(0, 0, 0, 0, 0, 1, 0, 0, lastJoint, 0, 0, 0);
        floats("VEC4", 3, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0);
        floats(
                "MAT4",
                2,
                Stream.of(Transform.IDENTITY, Transform.translation(Vec3.Y.negated()))
                        .map(Transform::toColumnMajor)
                        .flatMapToDouble(Arrays::stream)
                        .toArray());
        return gltf(SKINNED, "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 3}], 'nodes': [" + nodes + "]");
    }

    @Test
    void aSkinnedMeshIsPlacedByItsJointsAndNotByItsNode() throws IOException {
        Path file = figure(
                1,
                "{'name': 'Worker', 'mesh': 0, 'skin': 0, 'scale': [0.01, 0.01, 0.01], 'rotation': [1, 0, 0, 1]},"
                        + "{'translation': [5, 0, 0], 'children': [2]}, {'translation': [0, 1, 2]}");
        assertCorners(part(open(file), "Worker"), 5, 0, 0, 6, 0, 1, 5, 1, 2);
        Loaded saved = open(
                "s.json",
                sceneOf("{\"name\": \"Old\", \"shape\": \"model\", \"source\": \"m.gltf\", \"part\": \"Worker\"}"));
        assertCorners(part(saved, "Old"), TRIANGLE);
    }

    @Test
    void aSkinAtRestAddsNoPart() throws IOException {
        Path file =
                figure(1, "{'name': 'Worker', 'mesh': 0, 'skin': 0}, {'children': [2]}, {'translation': [0, 1, 0]}");
        assertThat(model(file).parts()).containsOnlyKeys("Worker", "");
    }

    @Test
    void aJointThatTheSkinLacksIsRefused() throws IOException {
        assertThat(refusal(figure(2, "{'mesh': 0, 'skin': 0}, {}, {}")))
                .isEqualTo("meshes[0].primitives[0]: the joint 2 is out of range: the skin has 2");
    }

    @Test
    void aNodesMorphWeightsOverrideItsMeshs() throws IOException {
        floats("VEC3", 3, TRIANGLE);
        floats("VEC3", 3, 0, 0, 0, 0, 0, 0, 0, 4, 0);
        Loaded loaded = open(
                gltf(
                        "'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 1}]",
                        "'nodes': [{'name': 'Half', 'mesh': 0}, {'name': 'Full', 'mesh': 0, 'weights': [1]}, {'name': 'None', 'mesh': 0, 'weights': [0]}]"));
        assertCorners(part(loaded, "Half"), 0, 0, 0, 1, 0, 0, 0, 3, 0);
        assertCorners(part(loaded, "Full"), 0, 0, 0, 1, 0, 0, 0, 5, 0);
        assertCorners(part(loaded, "None"), TRIANGLE);
    }

    /** A unit square with a morph target and two joints, written with glTF-Transform. */
    @Test
    void dracoDataIsMorphedAndSkinnedToo() throws IOException {
        List<Vec3> corners = corners(part(open(write("m.glb", resource("posed-draco.glb"))), "Flag"));
        assertThat(corners.stream().map(corner -> corner.map(x -> Math.rint(100 * x) / 100 + 0.0)))
                .containsOnly(Vec3.ZERO, new Vec3(3, 0, 0), new Vec3(0, 1, 2), Vec3.ONE);
    }

    @Test
    void aHiddenNodeHidesAllBelowIt() throws IOException {
        floats("VEC3", 3, TRIANGLE);
        Loaded loaded = open(gltf(
                "'attributes': {'POSITION': 0}",
                "'extensionsRequired': ['KHR_node_visibility'], 'nodes': ["
                        + "{'mesh': 0, 'children': [1], 'extensions': {'KHR_node_visibility': {'visible': false}}}, {'mesh': 0},"
                        + "{'name': 'Shown', 'mesh': 0, 'extensions': {'KHR_node_visibility': {}}}]"));
        assertThat(parts(loaded.scene()))
                .hasSize(3)
                .filteredOn(Placed::shown)
                .extracting(Placed::name)
                .containsExactly("Shown");
    }

    private void compressed(String extension, String accessor, ByteBuffer data, int stride, String how) {
        int buffer = buffer(data);
        buffers.add("{'byteLength': 64}");
        accessor(
                "'count': 3, " + accessor,
                "'buffer': %d, 'byteLength': %d, %s 'extensions': {'%s': {'buffer': %d, 'byteLength': %d, 'count': 3, 'byteStride': %d, %s}}"
                        .formatted(
                                buffer + 1,
                                3 * stride,
                                stride % 4 == 0 ? "'byteStride': " + stride + "," : "",
                                extension,
                                buffer,
                                data.limit(),
                                stride,
                                how));
    }

    /** A triangle whose corners are the three axes, which every filter can express. */
    private Path meshopt(String extension, int version, String indexMode, String filter) throws IOException {
        FloatBuffer axes = BufferUtils.createFloatBuffer(12)
                .put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0})
                .flip();
        boolean asFloats = filter.equals("NONE") || filter.equals("EXPONENTIAL");
        int stride = asFloats ? 16 : 8;
        ByteBuffer filtered = BufferUtils.createByteBuffer(3 * stride);
        switch (filter) {
            case "OCTAHEDRAL" -> MeshOptimizer.meshopt_encodeFilterOct(filtered, 3, stride, 16, axes);
            case "QUATERNION" -> MeshOptimizer.meshopt_encodeFilterQuat(filtered, 3, stride, 16, axes);
            case "COLOR" -> MeshOptimizer.meshopt_encodeFilterColor(filtered, 3, stride, 16, axes);
            case "EXPONENTIAL" -> MeshOptimizer.meshopt_encodeFilterExp(filtered, 3, stride, 16, axes, 0);
            default -> filtered.asFloatBuffer().put(axes);
        }
        ByteBuffer out = BufferUtils.createByteBuffer(1024);
        out.limit((int) MeshOptimizer.meshopt_encodeVertexBufferLevel(out, filtered, 3, stride, 2, version));
        String type = asFloats ? "5126" : (filter.equals("COLOR") ? 5123 : 5122) + ", 'normalized': true";
        compressed(
                extension,
                "'type': 'VEC3', 'componentType': " + type,
                out,
                stride,
                "'mode': 'ATTRIBUTES', 'filter': '" + filter + "'");
        IntBuffer indices =
                BufferUtils.createIntBuffer(3).put(new int[] {0, 2, 1}).flip();
        out.clear();
        out.limit((int)
                (indexMode.equals("TRIANGLES")
                        ? MeshOptimizer.meshopt_encodeIndexBuffer(out, indices)
                        : MeshOptimizer.meshopt_encodeIndexSequence(out, indices)));
        compressed(extension, "'type': 'SCALAR', 'componentType': 5123", out, 2, "'mode': '" + indexMode + "'");
        return gltf(
                "'attributes': {'POSITION': 0}, 'indices': 1",
                "'extensionsRequired': ['" + extension + "'], 'nodes': [{'name': 'Axes', 'mesh': 0}]");
    }

    @ParameterizedTest
    @CsvSource({
        "EXT_meshopt_compression, 0, TRIANGLES, NONE",
        "EXT_meshopt_compression, 0, INDICES, OCTAHEDRAL",
        "EXT_meshopt_compression, 0, TRIANGLES, QUATERNION",
        "KHR_meshopt_compression, 1, INDICES, EXPONENTIAL",
        "KHR_meshopt_compression, 1, TRIANGLES, COLOR"
    })
    void meshoptIsDecoded(String extension, int version, String indexMode, String filter) throws IOException {
        List<Vec3> corners = corners(part(open(meshopt(extension, version, indexMode, filter)), "Axes"));
        assertThat(corners.stream().map(corner -> corner.map(x -> Math.rint(1000 * x) / 1000 + 0.0)))
                .containsExactly(Vec3.X, Vec3.Z, Vec3.Y);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "count": 3, "byteStride": 16 | "count": 3, "byteStride": 6          | do not fit the meshopt mode ATTRIBUTES
            "count": 3, "byteStride": 16 | "count": 300, "byteStride": 16       | its meshopt data is damaged
            "count": 3, "byteStride": 16 | "count": 99999999, "byteStride": 16  | more than its meshopt data can hold
            "NONE"                       | "QUATERNION"                         | with the filter QUATERNION
            "NONE"                       | "CUBIC"                              | unknown meshopt filter "CUBIC"
            """)
    void faultyMeshoptIsRefused(String from, String to, String message) throws IOException {
        String text = Files.readString(meshopt("KHR_meshopt_compression", 1, "TRIANGLES", "NONE"));
        assertThat(refusal("m.gltf", text.replace(from, to)))
                .startsWith("bufferViews[0]: ")
                .contains(message);
    }
}
