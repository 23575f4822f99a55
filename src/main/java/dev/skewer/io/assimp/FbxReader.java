package dev.skewer.io.assimp;

import dev.skewer.io.model.Companions;
import dev.skewer.io.model.Material;
import dev.skewer.io.model.Model;
import dev.skewer.io.model.ModelMeshBuilder;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.UniqueNames;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads FBX, unposed. */
public final class FbxReader {
    private final Source source;
    private final Companions companions;
    private final UniqueNames partNames = new UniqueNames();
    private final Map<String, ModelMesh> parts = new LinkedHashMap<>();
    private final Map<List<ImportedMesh>, Optional<ModelMesh>> meshes = new HashMap<>();
    private final Map<String, Optional<Texture>> textures = new HashMap<>();

    private FbxReader(Source source, Companions companions) {
        this.source = source;
        this.companions = companions;
    }

    public static Model read(Source source, Companions companions) throws IOException {
        ImportedNode root = AssimpProcess.read(source.file(), "fbx", "FBX", source.progress());
        FbxReader reader = new FbxReader(source, companions);
        // Assimp's own root only converts axes and units, and a model is read in its own.
        return new Model(reader.nodes(root.children()), reader.parts);
    }

    private List<Model.Node> nodes(List<ImportedNode> imported) {
        return imported.stream()
                .map(this::node)
                .filter(node -> node.part() != null || !node.children().isEmpty())
                .toList();
    }

    private Model.Node node(ImportedNode node) {
        String name = node.name().isEmpty() ? source.stem() : node.name();
        ModelMesh mesh = meshes.computeIfAbsent(node.meshes(), this::merge).orElse(null);
        String part = null;
        if (mesh != null) {
            part = partNames.like(name);
            parts.put(part, mesh);
        }
        return new Model.Node(name, Placement.of(node.parentFromLocal()), part, nodes(node.children()));
    }

    private Optional<ModelMesh> merge(List<ImportedMesh> pieces) {
        ModelMeshBuilder mesh = new ModelMeshBuilder();
        for (ImportedMesh piece : pieces) {
            if (piece.hasLines()) {
                source.warnings().add("points and lines are skipped: they have no surface");
            }
            Texture texture = piece.hasUvs() ? textureOf(piece).orElse(null) : null;
            int first = mesh.vertexCount();
            for (int i = 0; i < piece.vertexCount(); i++) {
                int vertex = mesh.vertex(piece.position(i, 0), piece.position(i, 1), piece.position(i, 2));
                if (texture != null) {
                    mesh.uv(vertex, piece.uv(i, 0), piece.uv(i, 1));
                }
                if (piece.hasColors()) {
                    mesh.color(vertex, Material.fromShares(piece.color(i, 0), piece.color(i, 1), piece.color(i, 2)));
                }
            }
            mesh.use(new Material(texture == null ? piece.diffuse() : Rgb.WHITE, texture));
            piece.addTriangles(first, mesh);
        }
        return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(mesh.build());
    }

    private Optional<Texture> textureOf(ImportedMesh piece) {
        if (piece.textureName().isEmpty()) {
            return Optional.empty();
        }
        return textures.computeIfAbsent(
                piece.textureName(),
                name -> piece.embeddedTexture().length > 0
                        ? companions.texture(name, piece.embeddedTexture())
                        : companions.texture(name, source.file()));
    }
}
