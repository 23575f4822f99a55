package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Role;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.contours.OpeningSymbols;
import dev.skewer.query.contours.Section;
import dev.skewer.query.contours.Wireframe;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Meshes the lines that are drawn on objects. */
public final class EdgeMesher {
    private static final double DASH = 0.15;
    private static final int MAX_DASHES = 60;

    /** Shows on a light floor and on the dark background alike. */
    private static final Rgb SYMBOL = new Rgb(0x2b93ff);

    private EdgeMesher() {}

    public static Stream<MeshInstance> mesh(
            List<Drawable> objects, Vec3 origin, ModelMesher models, boolean wireframe) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        List<MeshInstance> pieces = new ArrayList<>();
        for (Drawable drawable : objects) {
            List<Vec3> zone = isZone(drawable) ? Wireframe.creases(drawable.placed()) : List.of();
            if (!zone.isEmpty()) {
                addLines(merged, drawable, zone);
            } else if (drawable.model() != null) {
                // An imported building has so many lines that those of its faded parts would hide the room.
                if (wireframe || drawable.faded() == null || !drawable.faded().isAll()) {
                    pieces.addAll(models.edges(drawable.placed(), drawable.model(), wireframe));
                }
            } else {
                ShapeMesher.addEdges(merged, drawable, wireframe);
            }
        }
        return Stream.concat(pieces.stream(), merged.built());
    }

    /** The rims of the cut at the height {@code y}, and for a plan the marks of doors and windows. */
    public static Stream<MeshInstance> onCut(List<Drawable> objects, Vec3 origin, double y, boolean plan) {
        FxMeshBuilder merged = new FxMeshBuilder(origin);
        for (Drawable drawable : objects) {
            addLines(
                    merged,
                    drawable,
                    Section.lines(drawable.shape(), drawable.placed().worldFromLocal(), y));
            merged.lines(plan ? OpeningSymbols.of(drawable.placed(), y) : List.of(), SYMBOL);
        }
        return merged.built();
    }

    private static boolean isZone(Drawable drawable) {
        return drawable.placed().object().role() == Role.ZONE;
    }

    /** A zone is no thing, so its edges are dashed, as a drawing has them. */
    private static void addLines(FxMeshBuilder into, Drawable drawable, List<Vec3> ends) {
        if (isZone(drawable)) {
            into.lines(dashed(ends), Fx.rgb(Fx.color(drawable.color()).darker()));
        } else {
            into.lines(ends, ShapeMesher.edgeColor(drawable.color()));
        }
    }

    private static List<Vec3> dashed(List<Vec3> ends) {
        List<Vec3> dashes = new ArrayList<>();
        for (int end = 0; end < ends.size(); end += 2) {
            Vec3 from = ends.get(end);
            Vec3 to = ends.get(end + 1);
            int pieces = 2 * (int) Math.min(MAX_DASHES, from.distanceTo(to) / (2 * DASH)) + 1;
            for (int step = 0; step <= pieces; step++) {
                dashes.add(from.lerp(to, (double) step / pieces));
            }
        }
        return dashes;
    }
}
