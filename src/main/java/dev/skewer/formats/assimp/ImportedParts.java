package dev.skewer.formats.assimp;

import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Joins the pieces into which Assimp splits a node's mesh, one for each material. */
final class ImportedParts {
    private final Source source;
    private final Companions companions;
    private final boolean linearColors;
    private final Map<List<ImportedMesh>, Optional<ModelMesh>> meshes = new HashMap<>();
    private final Map<String, Optional<Texture>> textures = new HashMap<>();

    /** Says for a piece how each of its vertices is moved. */
    interface Deformation {
        Deformation NONE = piece -> vertex -> Transform.IDENTITY;

        IntFunction<Transform> of(ImportedMesh piece);
    }

    ImportedParts(Source source, Companions companions, boolean linearColors) {
        this.source = source;
        this.companions = companions;
        this.linearColors = linearColors;
    }

    /** The same mesh for all nodes with the same pieces; empty if they have no surface. */
    Optional<ModelMesh> shared(List<ImportedMesh> pieces) {
        return meshes.computeIfAbsent(pieces, unused -> merge(pieces, Deformation.NONE));
    }

    Optional<ModelMesh> merge(List<ImportedMesh> pieces, Deformation deformation) {
        ModelMeshBuilder mesh = new ModelMeshBuilder();
        for (ImportedMesh piece : pieces) {
            if (piece.hasLines()) {
                source.warnings().add("points and lines are skipped: they have no surface");
            }
            Texture texture = piece.hasUvs() ? textureOf(piece).orElse(null) : null;
            int first = mesh.vertexCount();
            IntFunction<Transform> moves = deformation.of(piece);
            for (int i = 0; i < piece.vertexCount(); i++) {
                Transform move = moves.apply(i);
                int vertex = mesh.vertex(move.point(piece.position(i)));
                if (piece.hasNormals()) {
                    mesh.normal(
                            vertex, move.normal(new Vec3(piece.normal(i, 0), piece.normal(i, 1), piece.normal(i, 2))));
                }
                if (texture != null) {
                    mesh.uv(vertex, piece.uv(i, 0), piece.uv(i, 1));
                }
                if (piece.hasColors()) {
                    mesh.color(
                            vertex, Rgb.fromShares(piece.color(0, i, 0), piece.color(0, i, 1), piece.color(0, i, 2)));
                }
            }
            mesh.use(piece.material(texture == null ? colorOf(piece) : Rgb.WHITE, texture));
            piece.addFaces(first, mesh);
        }
        return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(mesh.build());
    }

    private Rgb colorOf(ImportedMesh piece) {
        Vec3 color = piece.diffuse();
        return linearColors
                ? Rgb.fromLinear(color.x(), color.y(), color.z())
                : Rgb.fromShares(color.x(), color.y(), color.z());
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
