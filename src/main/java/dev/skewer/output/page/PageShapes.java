package dev.skewer.output.page;

import dev.skewer.formats.gltf.GlbLibrary;
import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shapes of a page. All solids of one kind share a mesh, as do all objects of one form. */
final class PageShapes {
    /** A solid with no thickness gets this much, since the script inverts its transform. */
    private static final Vec3 THINNEST = Vec3.ONE.times(1e-6);

    final GlbLibrary meshes;
    final Numbering<PageData.Shape> shapes = new Numbering<>();
    private final Map<Object, Stored> stored = new HashMap<>();

    /** How an object shows one of the shapes. */
    record Use(int shape, Transform objectFromShape, PageData.@Nullable Paint paint) {}

    private record Stored(Form form, Vec3 offset, boolean closed) {}

    PageShapes(Warnings warnings) {
        meshes = new GlbLibrary(warnings);
    }

    /** For an object that has a surface. */
    Use of(SceneObject object) {
        PageData.Paint paint = new PageData.Paint(object.colorOrNeutral().packed(), object.shownOpacity());
        if (object.form().shape() instanceof Solid solid) {
            int mesh = meshes.meshOf(white(new Form.Primitive(solid.withSize(Vec3.ONE))));
            return new Use(
                    shapes.of(new PageData.Shape(mesh, object.form().word(), true)),
                    Transform.scaling(solid.size().max(THINNEST)),
                    paint);
        }
        ModelMesh model = object.form().mesh();
        Stored near = stored.computeIfAbsent(
                Objects.requireNonNullElse(model, object.form()), key -> nearItsOrigin(Surfaces.meshOf(object)));
        int mesh = meshes.meshOf(
                model == null ? white(near.form) : object.withName("").withForm(near.form));
        return new Use(
                shapes.of(new PageData.Shape(mesh, null, near.closed)),
                Transform.translation(near.offset),
                model == null ? paint : null);
    }

    /** So that each use can give it a colour. */
    private static SceneObject white(Form form) {
        return SceneObject.of("", form).withColor(Rgb.WHITE);
    }

    /** A GLB holds floats, so a mesh that was drawn in a map's coordinates is stored about its middle. */
    private static Stored nearItsOrigin(ModelMesh mesh) {
        Bounds bounds = mesh.triangles().bounds();
        boolean closed = isClosed(mesh.triangles());
        if (bounds.isEmpty() || bounds.center().length() <= 10 * bounds.size().length()) {
            return new Stored(new Form.Model("", null, mesh), Vec3.ZERO, closed);
        }
        ModelMeshBuilder moved = new ModelMeshBuilder();
        moved.add(mesh, Transform.translation(bounds.center().negated()));
        return new Stored(new Form.Model("", null, moved.build()), bounds.center(), closed);
    }

    /** The faces of a closed mesh cancel, and enclose a volume if they face outwards. */
    private static boolean isClosed(TriangleMesh mesh) {
        Vec3 middle = mesh.bounds().center();
        Vec3 sum = Vec3.ZERO;
        double area = 0;
        double volume = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 corner = mesh.corner(triangle, 0);
            Vec3 face = mesh.corner(triangle, 1)
                    .minus(corner)
                    .cross(mesh.corner(triangle, 2).minus(corner));
            sum = sum.plus(face);
            area += face.length();
            volume += face.dot(corner.minus(middle));
        }
        return mesh.holes() == null && sum.length() < 1e-6 * area && volume > 1e-6 * area * Math.sqrt(area);
    }
}
