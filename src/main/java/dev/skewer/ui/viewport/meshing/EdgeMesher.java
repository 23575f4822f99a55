package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Meshes the lines that are drawn on objects. */
public final class EdgeMesher {
    private EdgeMesher() {}

    public static Stream<MeshInstance> mesh(
            List<Drawable> objects, Vec3 origin, ModelMesher models, boolean wireframe) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        List<MeshInstance> pieces = new ArrayList<>();
        for (Drawable drawable : objects) {
            if (drawable.model() != null && EdgeLines.areOfModel(drawable, wireframe)) {
                pieces.addAll(models.edges(drawable.placed(), drawable.model(), wireframe));
            } else {
                merged.lines(EdgeLines.of(drawable, wireframe));
            }
        }
        return Stream.concat(pieces.stream(), merged.built());
    }

    public static Stream<MeshInstance> onCut(List<Drawable> objects, Vec3 origin, double y, boolean plan) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        objects.forEach(drawable -> EdgeLines.onCut(drawable, y, plan).forEach(merged::lines));
        return merged.built();
    }
}
