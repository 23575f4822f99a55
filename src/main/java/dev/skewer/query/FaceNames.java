package dev.skewer.query;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.building.WallFaces;
import dev.skewer.picking.Hit;
import java.util.Optional;

/** Names the face that a ray meets, for people. */
public final class FaceNames {
    private FaceNames() {}

    /** As {@link Hit#face}, but the triangles of the parts of a building mean nothing to a user, so those get words. */
    public static String of(Placed placed, Hit<String> hit) {
        Form form = placed.form();
        if (hit.triangle() < 0 || !(form.shape() instanceof TriangleMesh mesh)) {
            return hit.face();
        }
        int triangle = hit.triangle();
        Vec3 normal = mesh.normal(triangle).normalized();
        Vec3 middle = mesh.corner(triangle, 0)
                .plus(mesh.corner(triangle, 1))
                .plus(mesh.corner(triangle, 2))
                .times(1.0 / 3);
        return form.asWall()
                .map(wall -> WallFaces.nameAt(wall, middle, normal))
                .or(() -> Optional.of(normal.y() > 1e-6 ? "top" : normal.y() < -1e-6 ? "bottom" : "edge")
                        .filter(word -> form.kind().isBuilt()))
                .orElseGet(hit::face);
    }
}
