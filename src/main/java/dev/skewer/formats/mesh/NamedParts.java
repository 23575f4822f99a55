package dev.skewer.formats.mesh;

import dev.skewer.formats.text.UniqueNames;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.material.ModelMesh;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Collects a model's parts under the names that scene files know them by. */
public final class NamedParts {
    /** Of a mesh's size; exporters round the matrices of a bind pose to about this. */
    private static final double UNMOVED = 1e-5;

    private final UniqueNames names = new UniqueNames();
    private final Map<String, ModelMesh> meshes = new LinkedHashMap<>();

    /** Returns the part's name, which is numbered if {@code name} is taken. */
    public String add(String name, ModelMesh mesh) {
        String part = names.like(name);
        meshes.put(part, mesh);
        return part;
    }

    /**
     * Returns the part that shows {@code part} as its joints place it. That is a part of its own if they move it, since
     * a saved scene may already have put the bare mesh where it should stand.
     */
    public String addPosed(String part, ModelMesh posed) {
        TriangleMesh before = Objects.requireNonNull(meshes.get(part)).triangles();
        TriangleMesh after = posed.triangles();
        double tolerance = UNMOVED * before.bounds().size().length();
        boolean unmoved = before.vertexCount() == after.vertexCount()
                && IntStream.range(0, before.vertexCount())
                        .allMatch(i -> before.vertex(i).distanceTo(after.vertex(i)) <= tolerance);
        return unmoved ? part : add(part + " (posed)", posed);
    }

    /** The parts so far, by name. */
    public Map<String, ModelMesh> byName() {
        return new LinkedHashMap<>(meshes);
    }
}
