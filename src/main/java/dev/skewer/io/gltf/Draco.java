package dev.skewer.io.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.skewer.io.assimp.AssimpProcess;
import dev.skewer.io.assimp.ImportedMesh;
import dev.skewer.io.assimp.ImportedNode;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.LocalPaths;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decodes Draco-compressed primitives. Assimp is given a GLB that holds only those, one to a node, so that names,
 * materials and checks stay the same as for any other glTF.
 */
final class Draco {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private final GltfFile file;
    private final IdentityHashMap<JsonNode, ImportedMesh> decoded = new IdentityHashMap<>();
    private final ObjectNode bare = GltfFile.JSON.createObjectNode();
    private final List<byte[]> blocks = new ArrayList<>();
    private int length;

    Draco(GltfFile file) {
        this.file = file;
    }

    /** A file may hold a plain copy beside the compressed one. */
    boolean isNeededFor(JsonNode primitive) {
        return primitive.path("extensions").has(EXTENSION)
                && primitive.path("attributes").has("POSITION")
                && !file.entry("accessors", primitive.path("attributes").path("POSITION"))
                        .has("bufferView");
    }

    /** The first call decodes all of the file's primitives, since starting a process takes a while. */
    ImportedMesh decode(JsonNode primitive, GltfMaterials looks) {
        if (decoded.isEmpty()) {
            try {
                decodeAll(looks);
            } catch (IOException e) {
                throw new BadInput("decoding Draco", LocalPaths.causeOf(e));
            }
        }
        return GltfFile.required(decoded.get(primitive), "its Draco data");
    }

    private void decodeAll(GltfMaterials looks) throws IOException {
        List<JsonNode> primitives = new ArrayList<>();
        long corners = 0;
        for (JsonNode mesh : file.root().path("meshes")) {
            for (JsonNode primitive : mesh.path("primitives")) {
                if (isNeededFor(primitive) && primitive.has("indices")) {
                    corners += file.entry("accessors", primitive.path("indices"))
                            .path("count")
                            .asLong();
                    BadInput.requireTriangles(corners / 3);
                    addNode(primitive, primitives.size(), looks);
                    primitives.add(primitive);
                }
            }
        }
        bare.putObject("asset").put("version", "2.0");
        bare.putArray("extensionsUsed").add(EXTENSION);
        bare.putArray("extensionsRequired").add(EXTENSION);
        bare.putArray("buffers").addObject().put("byteLength", length);
        ArrayNode roots = bare.put("scene", 0).putArray("scenes").addObject().putArray("nodes");
        for (int i = 0; i < primitives.size(); i++) {
            roots.add(i);
        }
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        Glb.write(GltfFile.JSON.writeValueAsBytes(bare), blocks, glb);
        ImportedNode root =
                AssimpProcess.read(glb.toByteArray(), "Draco", file.source().progress());
        for (ImportedNode node : root.children().isEmpty() ? List.of(root) : root.children()) {
            node.meshes().forEach(mesh -> decoded.put(primitives.get(Integer.parseInt(node.name())), mesh));
        }
    }

    private void addNode(JsonNode primitive, int number, GltfMaterials looks) {
        JsonNode compressed = primitive.path("extensions").path(EXTENSION);
        bare.withArrayProperty("nodes")
                .addObject()
                .put("name", Integer.toString(number))
                .put("mesh", number);
        ObjectNode copy = bare.withArrayProperty("meshes")
                .addObject()
                .putArray("primitives")
                .addObject();
        copy.put("indices", addAccessor(primitive.path("indices")));
        ObjectNode extension = copy.putObject("extensions").putObject(EXTENSION).put("bufferView", number);
        Integer material = primitive.has("material") ? file.index("materials", primitive.path("material")) : null;
        Map.of(
                        "POSITION",
                        "POSITION",
                        "COLOR_0",
                        "COLOR_0",
                        "TEXCOORD_0",
                        looks.of(material, false).uvAttribute())
                .forEach((role, name) -> {
                    if (compressed.path("attributes").has(name)) {
                        copy.withObjectProperty("attributes")
                                .put(
                                        role,
                                        addAccessor(primitive.path("attributes").path(name)));
                        extension
                                .withObjectProperty("attributes")
                                .set(role, compressed.path("attributes").get(name));
                    }
                });
        ByteBuffer view = file.view(file.index("bufferViews", compressed.path("bufferView")));
        byte[] block = new byte[view.limit()];
        view.get(0, block);
        bare.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", length)
                .put("byteLength", block.length);
        blocks.add(block);
        length += Glb.padded(block.length);
    }

    private int addAccessor(JsonNode index) {
        ObjectNode accessor = file.entry("accessors", index).deepCopy();
        return bare.withArrayProperty("accessors")
                        .add(accessor.retain("componentType", "normalized", "count", "type"))
                        .size()
                - 1;
    }
}
