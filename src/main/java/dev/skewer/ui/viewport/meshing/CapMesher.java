package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Meshes the caps that close what a cut has opened. */
public final class CapMesher {
    private CapMesher() {}

    public static Stream<MeshInstance> mesh(List<Drawable> objects, Vec3 origin, double y) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        List<MeshInstance> seeThrough = new ArrayList<>();
        for (Drawable drawable : objects) {
            if (drawable.opacity() == 1) {
                add(merged, drawable, y);
            } else {
                FxMeshBuilder own = new FxMeshBuilder(origin);
                add(own, drawable, y);
                own.built().forEach(cap -> seeThrough.add(cap.dimmed(drawable.opacity())));
            }
        }
        return Stream.concat(merged.built(), seeThrough.stream()).map(cap -> cap.closed(true));
    }

    private static void add(FxMeshBuilder into, Drawable drawable, double y) {
        for (CapTriangle cap : CapTriangle.of(drawable, y)) {
            into.triangle(into.point(cap.a()), into.point(cap.b()), into.point(cap.c()), into.swatch(cap.color()), 0);
        }
    }
}
