package dev.skewer.formats.assimp;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A node as the child process sends it. */
public record ImportedNode(
        String name, Transform parentFromLocal, List<ImportedMesh> meshes, List<ImportedNode> children) {
    static ImportedNode read(DataInputStream in, List<ImportedMesh> all, int level) throws IOException {
        Limits.requireNesting(level);
        String name = in.readUTF();
        Transform transform = Transform.ofColumns(column(in), column(in), column(in), column(in));
        List<ImportedMesh> meshes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            meshes.add(all.get(in.readInt()));
        }
        List<ImportedNode> children = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            children.add(read(in, all, level + 1));
        }
        return new ImportedNode(name, transform, meshes, children);
    }

    private static Vec3 column(DataInputStream in) throws IOException {
        return new Vec3(in.readFloat(), in.readFloat(), in.readFloat()).map(Limits::requireCoordinate);
    }
}
