package dev.skewer.io.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.io.model.Material;
import dev.skewer.io.model.Surfaces;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Form;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The meshes, materials and binary data of a GLB being written. Whatever objects share is stored once. */
final class GlbMeshes {
    private static final int VERTEX_DATA = 34_962;
    private static final int INDEX_DATA = 34_963;

    private final Warnings warnings;
    private final Map<String, List<Object>> lists = new LinkedHashMap<>();
    private final List<byte[]> blocks = new ArrayList<>();
    private final Map<Form, Geometry> geometries = new HashMap<>();
    private final Map<Painted, Integer> meshes = new HashMap<>();
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<Texture, Integer> textures = new HashMap<>();
    private int length;

    private record Painted(Form form, @Nullable Rgb color) {}

    /** Accessors: one for each attribute, and one for the indices of each patch. */
    private record Geometry(ModelMesh mesh, Map<String, Integer> attributes, List<Integer> indices) {}

    GlbMeshes(Warnings warnings) {
        this.warnings = warnings;
    }

    /** The index of the mesh that shows {@code object}. */
    int meshOf(SceneObject object) {
        Form form = object.form() instanceof Form.Model model ? new Form.Model("", null, model.mesh()) : object.form();
        return meshes.computeIfAbsent(new Painted(form, object.color()), unused -> {
            Geometry geometry = geometries.computeIfAbsent(form, fresh -> geometry(Surfaces.meshOf(object)));
            List<MeshPrimitive> primitives = new ArrayList<>();
            for (int i = 0; i < geometry.indices().size(); i++) {
                Material material =
                        Surfaces.materialOf(object, geometry.mesh().patches().get(i));
                Map<String, Integer> attributes = new LinkedHashMap<>(geometry.attributes());
                if (material.texture() == null) {
                    attributes.remove("TEXCOORD_0");
                }
                if (object.color() != null) {
                    attributes.remove("COLOR_0");
                }
                MeshPrimitive primitive = new MeshPrimitive();
                primitive.setAttributes(attributes);
                primitive.setIndices(geometry.indices().get(i));
                primitive.setMaterial(materials.computeIfAbsent(material, this::material));
                primitives.add(primitive);
            }
            Mesh mesh = new Mesh();
            mesh.setName(object.name());
            mesh.setPrimitives(primitives);
            return add("meshes", mesh);
        });
    }

    /** The top-level lists of the JSON, once all meshes are made. */
    Map<String, List<Object>> finish() {
        Buffer buffer = new Buffer();
        buffer.setByteLength(length);
        add("buffers", buffer);
        return lists;
    }

    List<byte[]> blocks() {
        return blocks;
    }

    private Geometry geometry(ModelMesh mesh) {
        TriangleMesh triangles = mesh.triangles();
        int count = triangles.vertexCount();
        Surfaces.warnOfFloats(triangles.bounds(), "GLB moves the vertices of a mesh", warnings);
        Accessor positions = floats(count, 3, i -> new double[] {
            triangles.vertex(i).x(),
            triangles.vertex(i).y(),
            triangles.vertex(i).z()
        });
        positions.setMin(extreme(triangles, -1));
        positions.setMax(extreme(triangles, 1));
        Map<String, Integer> attributes = new LinkedHashMap<>(Map.of("POSITION", add("accessors", positions)));
        if (mesh.patches().stream().anyMatch(patch -> patch.texture() != null)) {
            attributes.put("TEXCOORD_0", add("accessors", floats(count, 2, i -> new double[] {mesh.u(i), mesh.v(i)})));
        }
        if (mesh.hasVertexColors()) {
            attributes.put("COLOR_0", add("accessors", floats(count, 3, i -> Material.toLinear(mesh.vertexColor(i)))));
        }
        return new Geometry(
                mesh,
                attributes,
                mesh.patches().stream().map(patch -> indices(triangles, patch)).toList());
    }

    /** Over all vertices, where the mesh's bounds hold only those in use. */
    private static Number[] extreme(TriangleMesh mesh, int sign) {
        return Stream.of(Axis.values())
                .map(axis -> IntStream.range(0, mesh.vertexCount())
                        .mapToDouble(i -> sign * mesh.vertex(i).get(axis))
                        .max())
                .map(most -> (double) (float) (sign * most.orElse(0)))
                .toArray(Number[]::new);
    }

    private Accessor floats(int count, int width, IntFunction<double[]> element) {
        byte[] block = allocate((long) count * width);
        ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            for (double component : element.apply(i)) {
                bytes.putFloat((float) component);
            }
        }
        return accessor(view(block, VERTEX_DATA), Values.FLOAT, count, "VEC" + width);
    }

    private int indices(TriangleMesh mesh, ModelMesh.Patch patch) {
        int count = 3 * patch.triangleCount();
        byte[] block = allocate(count);
        ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            bytes.putInt(mesh.index(patch.firstTriangle() + i / 3, i % 3));
        }
        return add("accessors", accessor(view(block, INDEX_DATA), Values.UNSIGNED_INT, count, "SCALAR"));
    }

    private byte[] allocate(long words) {
        Glb.requireWithinLimit(length + 4 * words);
        return new byte[(int) (4 * words)];
    }

    private static Accessor accessor(int view, int componentType, int count, String type) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(view);
        accessor.setComponentType(componentType);
        accessor.setCount(count);
        accessor.setType(type);
        return accessor;
    }

    private int view(byte[] bytes, @Nullable Integer target) {
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(length);
        view.setByteLength(bytes.length);
        view.setTarget(target);
        blocks.add(bytes);
        length += Glb.padded(bytes.length);
        return add("bufferViews", view);
    }

    private int material(Material material) {
        double[] linear = Material.toLinear(material.color());
        MaterialPbrMetallicRoughness shading = new MaterialPbrMetallicRoughness();
        shading.setBaseColorFactor(new float[] {(float) linear[0], (float) linear[1], (float) linear[2], 1});
        shading.setMetallicFactor(0f);
        if (material.texture() != null) {
            TextureInfo map = new TextureInfo();
            map.setIndex(textures.computeIfAbsent(material.texture(), this::texture));
            shading.setBaseColorTexture(map);
        }
        var written = new de.javagl.jgltf.impl.v2.Material();
        written.setName(
                material.texture() == null
                        ? material.color().hex()
                        : material.texture().name());
        written.setPbrMetallicRoughness(shading);
        written.setDoubleSided(true);
        return add("materials", written);
    }

    private int texture(Texture texture) {
        Image image = new Image();
        image.setName(texture.name());
        image.setMimeType(texture.isPng() ? "image/png" : "image/jpeg");
        image.setBufferView(view(texture.bytes(), null));
        return add("textures", Map.of("source", add("images", image)));
    }

    private int add(String list, Object entry) {
        List<Object> entries = lists.computeIfAbsent(list, unused -> new ArrayList<>());
        entries.add(entry);
        return entries.size() - 1;
    }
}
