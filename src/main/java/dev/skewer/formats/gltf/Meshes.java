package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.assimp.ImportedMesh;
import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.model.Limits;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Turns a glTF file's meshes into triangles, each mesh once for all the nodes that pose it alike. */
final class Meshes {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final GltfFile file;
    private final GltfMaterials materials;
    private final Draco draco;
    private final Map<Posed, Optional<ModelMesh>> meshes = new HashMap<>();
    private long triangles;

    private record Posed(int mesh, Pose pose) {}

    Meshes(GltfFile file) {
        this.file = file;
        this.materials = new GltfMaterials(file);
        this.draco = new Draco(file);
    }

    /** Empty for a mesh that has no triangles. */
    Optional<ModelMesh> get(int index, Pose pose) {
        return meshes.computeIfAbsent(new Posed(index, pose), unused -> read(index, pose));
    }

    private Optional<ModelMesh> read(int index, Pose pose) {
        ModelMeshBuilder mesh = new ModelMeshBuilder();
        int number = 0;
        for (JsonNode primitive : file.entry("meshes", index).path("primitives")) {
            file.source().progress().report(Progress.UNKNOWN);
            try {
                add(primitive, pose, mesh);
            } catch (IllegalArgumentException e) {
                throw UserError.at("meshes[" + index + "].primitives[" + number + "]", e);
            }
            number++;
        }
        return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(mesh.build());
    }

    private void add(JsonNode primitive, Pose pose, ModelMeshBuilder mesh) {
        JsonNode attributes = primitive.path("attributes");
        int mode = primitive.has("mode") ? primitive.path("mode").asInt(-1) : TRIANGLES;
        if (mode < 0 || mode > FAN) {
            throw new UserError(
                    "unknown mode " + Messages.quote(primitive.path("mode").toString()));
        }
        if (mode < TRIANGLES) {
            file.source().warnings().add("points and lines are skipped: they have no surface");
            return;
        }
        if (!attributes.has("POSITION") || isEmpty(attributes.get("POSITION")) || isEmpty(primitive.get("indices"))) {
            file.source().warnings().add("an empty primitive is skipped");
            return;
        }

        GltfMaterials.MappedMaterial look =
                materials.of(indexInto("materials", primitive.get("material")), attributes.has("COLOR_0"));
        boolean mapped = look.material().isMapped() && attributes.has(look.uvAttribute());
        mesh.use(mapped ? look.material() : look.material().withoutMaps());
        if (draco.isNeededFor(primitive)) {
            addDecoded(primitive, pose, look, mesh);
        } else {
            addPlain(
                    primitive,
                    pose,
                    mode,
                    mapped ? look : GltfMaterials.MappedMaterial.plain(look.material()),
                    mapped,
                    mesh);
        }
    }

    private boolean isEmpty(@Nullable JsonNode accessor) {
        return accessor != null
                && file.entry("accessors", accessor).path("count").asInt(-1) == 0;
    }

    private void addPlain(
            JsonNode primitive,
            Pose pose,
            int mode,
            GltfMaterials.MappedMaterial look,
            boolean mapped,
            ModelMeshBuilder mesh) {
        JsonNode attributes = primitive.path("attributes");
        Values positions = values(attributes.path("POSITION"), 3);
        if (!positions.hasData()) {
            throw new UserError("its positions have no data; they may be compressed in an unknown way");
        }
        Values indices = primitive.has("indices") ? values(primitive.path("indices"), 1) : null;
        int vertices = positions.count();
        int corners = indices == null ? vertices : indices.count();
        triangles += mode == TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
        Limits.requireTriangles(triangles);
        if (mode == TRIANGLES && corners % 3 != 0) {
            file.source().warnings().add("corners that make no whole triangle are skipped");
        }
        Attribute uvs = mapped ? attribute(attributes, look.uvAttribute(), 2, vertices) : null;
        Attribute colors = attribute(attributes, "COLOR_0", 3, vertices);
        Attribute posed = pose.positions(
                primitive, positions::get, (among, name, width) -> attribute(among, name, width, vertices));
        Attribute normals = normals(primitive, pose, vertices);
        // Primitives often share one long list of vertices, of which each takes only those it uses.
        int[] added = new int[vertices];
        IntUnaryOperator corner = i -> {
            int vertex = indices == null ? i : Values.index(indices.get(i, 0), vertices);
            if (added[vertex] == 0) {
                added[vertex] = 1 + addVertex(vertex, posed, uvs, colors, look, mesh);
                if (normals != null) {
                    mesh.normal(added[vertex] - 1, normals.vector(vertex));
                }
            }
            return added[vertex] - 1;
        };
        for (int i = 0; i + 2 < corners; i += mode == TRIANGLES ? 3 : 1) {
            int odd = mode == STRIP ? i % 2 : 0;
            mesh.triangle(
                    corner.applyAsInt(mode == FAN ? 0 : i),
                    corner.applyAsInt(i + 1 + odd),
                    corner.applyAsInt(i + 2 - odd));
        }
    }

    private void addDecoded(JsonNode primitive, Pose pose, GltfMaterials.MappedMaterial look, ModelMeshBuilder mesh) {
        ImportedMesh decoded = draco.decode(primitive, materials);
        triangles += decoded.faceCount();
        Limits.requireTriangles(triangles);
        Pose.Attributes source = draco.attributes(
                primitive,
                decoded,
                (among, name, width) -> attribute(among, name, width, draco.vertexCount(primitive)));
        Attribute posed = pose.positions(primitive, decoded::position, source);
        Attribute colors = source.find(primitive.path("attributes"), "COLOR_0", 3);
        Attribute normals = decoded.hasNormals() ? pose.normals(primitive, decoded::normal, source) : null;
        int first = mesh.vertexCount();
        for (int i = 0; i < decoded.vertexCount(); i++) {
            int vertex = addVertex(i, posed, decoded.hasUvs() ? decoded::uv : null, colors, look, mesh);
            if (normals != null) {
                mesh.normal(vertex, normals.vector(i));
            }
        }
        decoded.addFaces(first, mesh);
    }

    private static int addVertex(
            int i,
            Attribute positions,
            @Nullable Attribute uvs,
            @Nullable Attribute colors,
            GltfMaterials.MappedMaterial look,
            ModelMeshBuilder mesh) {
        int vertex = mesh.vertex(positions.get(i, 0), positions.get(i, 1), positions.get(i, 2));
        if (uvs != null) {
            Vector2d uv = look.uvTransform().transformPosition(new Vector2d(uvs.get(i, 0), uvs.get(i, 1)));
            mesh.uv(vertex, uv.x, uv.y);
        }
        if (colors != null) {
            mesh.color(vertex, Rgb.fromLinear(colors.get(i, 0), colors.get(i, 1), colors.get(i, 2)));
        }
        return vertex;
    }

    /** Normals are only kept for export, so a fault in them is no reason to refuse the file. */
    private @Nullable Attribute normals(JsonNode primitive, Pose pose, int vertices) {
        try {
            Pose.Attributes source = (among, name, width) -> attribute(among, name, width, vertices);
            Attribute bare = source.find(primitive.path("attributes"), "NORMAL", 3);
            return bare == null ? null : pose.normals(primitive, bare, source);
        } catch (IllegalArgumentException e) {
            file.source().warnings().add("normals that cannot be read are skipped: " + e.getMessage());
            return null;
        }
    }

    private @Nullable Attribute attribute(JsonNode attributes, String name, int width, int vertices) {
        if (!attributes.has(name)) {
            return null;
        }
        Values values = values(attributes.path(name), width);
        if (values.count() < vertices) {
            throw new UserError(name + " has fewer elements than POSITION");
        }
        return values::get;
    }

    private Values values(JsonNode index, int width) {
        return Values.of(file, indexInto("accessors", index), width);
    }

    private @Nullable Integer indexInto(String list, @Nullable JsonNode index) {
        return index == null ? null : file.index(list, index);
    }
}
