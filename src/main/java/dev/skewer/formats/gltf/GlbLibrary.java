package dev.skewer.formats.gltf;

import dev.skewer.formats.text.Warnings;
import dev.skewer.model.SceneObject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** A GLB of meshes and their materials alone, for a reader that places them itself. */
public final class GlbLibrary {
    private final GlbData data = new GlbData();
    private final GlbMeshes meshes;

    public GlbLibrary(Warnings warnings) {
        this.meshes = new GlbMeshes(data, warnings);
    }

    /** The index of the mesh that shows an object with a surface. Objects that look alike share it. */
    public int meshOf(SceneObject object) {
        return meshes.meshOf(object);
    }

    public void writeTo(OutputStream out) throws IOException {
        Map<String, Object> json = new LinkedHashMap<>(Map.of("asset", Map.of("version", "2.0")));
        json.putAll(data.finish());
        Glb.write(GlbWriter.mapper().writeValueAsBytes(json), data.blocks(), out);
    }
}
