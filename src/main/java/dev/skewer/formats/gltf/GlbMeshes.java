package dev.skewer.formats.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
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

/** The meshes of a GLB being written. Whatever objects share is stored once. */
final class GlbMeshes {
    private static final int VERTEX_DATA = 34_962;
    private static final int INDEX_DATA = 34_963;

    private final GlbData data;
    private final GlbMaterials materials;
    private final Warnings warnings;
    private final Map<Form, Geometry> geometries = new HashMap<>();
    private final Map<Painted, Integer> meshes = new HashMap<>();

    private record Painted(Form form, @Nullable Rgb color, double opacity) {}

    /** Accessors: one for each attribute, and one for the indices of each material. */
    private record Geometry(Map<String, Integer> attributes, List<Piece> pieces) {}

    private record Piece(Material material, int indices, boolean hasNormals) {}

    GlbMeshes(GlbData data, Warnings warnings) {
        this.data = data;
        this.materials = new GlbMaterials(data, warnings);
        this.warnings = warnings;
    }

    /** The index of the mesh that shows {@code object}. */
    int meshOf(SceneObject object) {
        Form form = object.form() instanceof Form.Model model ? new Form.Model("", null, model.mesh()) : object.form();
        return meshes.computeIfAbsent(new Painted(form, object.color(), object.shownOpacity()), unused -> {
            Geometry geometry = geometries.computeIfAbsent(form, fresh -> geometry(Surfaces.meshOf(object)));
            List<MeshPrimitive> primitives = new ArrayList<>();
            for (Piece piece : geometry.pieces()) {
                Material material = object.shown(piece.material());
                Map<String, Integer> attributes = new LinkedHashMap<>(geometry.attributes());
                if (!piece.hasNormals()) {
                    attributes.remove("NORMAL");
                }
                if (!material.isMapped()) {
                    attributes.remove("TEXCOORD_0");
                }
                if (object.color() != null) {
                    attributes.remove("COLOR_0");
                }
                primitives.add(primitive(attributes, piece.indices(), material));
            }
            return mesh(object.name(), primitives);
        });
    }

    /** The index of a new mesh of {@code parts}, none of which brings materials, with a primitive for each colour. */
    int meshOf(String name, List<Placed> parts) {
        Map<Material, List<Placed>> byMaterial = new LinkedHashMap<>();
        for (Placed part : parts) {
            Surfaces.meshOf(part.object()).byMaterial().keySet().forEach(plain -> byMaterial
                    .computeIfAbsent(part.object().shown(plain), unused -> new ArrayList<>())
                    .add(part));
        }
        List<MeshPrimitive> primitives = new ArrayList<>();
        byMaterial.forEach((material, alike) -> {
            Geometry geometry = geometry(ModelMesh.plain(Surfaces.joined(alike)));
            primitives.add(
                    primitive(geometry.attributes(), geometry.pieces().get(0).indices(), material));
        });
        return mesh(name, primitives);
    }

    private MeshPrimitive primitive(Map<String, Integer> attributes, int indices, Material material) {
        MeshPrimitive primitive = new MeshPrimitive();
        primitive.setAttributes(attributes);
        primitive.setIndices(indices);
        primitive.setMaterial(materials.indexOf(material));
        return primitive;
    }

    private int mesh(String name, List<MeshPrimitive> primitives) {
        Mesh mesh = new Mesh();
        mesh.setName(name);
        mesh.setPrimitives(primitives);
        return data.add("meshes", mesh);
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
        Map<String, Integer> attributes = new LinkedHashMap<>(Map.of("POSITION", data.add("accessors", positions)));
        if (mesh.hasNormals()) {
            attributes.put("NORMAL", data.add("accessors", floats(count, 3, i -> {
                // Every element must have length one, even that of a vertex whose primitive has no normals.
                Vec3 normal = mesh.normal(i).length() > 0 ? mesh.normal(i) : Vec3.Y;
                return new double[] {normal.x(), normal.y(), normal.z()};
            })));
        }
        if (mesh.isMapped()) {
            attributes.put(
                    "TEXCOORD_0", data.add("accessors", floats(count, 2, i -> new double[] {mesh.u(i), mesh.v(i)})));
        }
        if (mesh.hasVertexColors()) {
            attributes.put("COLOR_0", data.add("accessors", floats(count, 3, i -> mesh.vertexColor(i)
                    .toLinear())));
        }
        List<Piece> pieces = new ArrayList<>();
        mesh.byMaterial()
                .forEach((material, patches) -> pieces.add(
                        new Piece(material, indices(triangles, patches), Surfaces.hasNormals(mesh, patches))));
        return new Geometry(attributes, pieces);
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
        byte[] block = data.allocate((long) count * width);
        ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            for (double component : element.apply(i)) {
                bytes.putFloat((float) component);
            }
        }
        return accessor(data.view(block, VERTEX_DATA), Values.FLOAT, count, "VEC" + width);
    }

    private int indices(TriangleMesh mesh, List<ModelMesh.Patch> patches) {
        int[] triangles =
                patches.stream().flatMapToInt(ModelMesh.Patch::triangles).toArray();
        int count = 3 * triangles.length;
        byte[] block = data.allocate(count);
        ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            bytes.putInt(mesh.index(triangles[i / 3], i % 3));
        }
        return data.add("accessors", accessor(data.view(block, INDEX_DATA), Values.UNSIGNED_INT, count, "SCALAR"));
    }

    private static Accessor accessor(int view, int componentType, int count, String type) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(view);
        accessor.setComponentType(componentType);
        accessor.setCount(count);
        accessor.setType(type);
        return accessor;
    }
}
