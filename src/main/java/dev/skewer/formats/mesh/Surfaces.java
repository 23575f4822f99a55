package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Texture;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What the mesh formats export of a scene, and the warnings that they share. */
public final class Surfaces {
    /** Rounding by less than this, in metres, is not worth a warning. */
    private static final double NOTICEABLE = 1e-4;

    private Surfaces() {}

    /** The objects to export, in file order. */
    public static List<Placed> drawn(Hierarchy objects, Warnings warnings) {
        return drawn(objects.all(), warnings);
    }

    /** Those of {@code all} that have a surface to export. */
    public static List<Placed> drawn(List<Placed> all, Warnings warnings) {
        List<Placed> drawn =
                all.stream().filter(placed -> isDrawn(placed, warnings)).toList();
        warnOfHidden(all, warnings);
        if (drawn.isEmpty()) {
            throw new UserError("", "the scene has nothing visible to export");
        }
        return drawn;
    }

    public static void warnOfHidden(List<Placed> all, Warnings warnings) {
        List<String> leftOut = all.stream()
                .filter(placed -> !placed.isDrawn()
                        && (placed.object().form().shape() != null
                                || placed.object().form().component().isPresent()))
                .map(Placed::name)
                .toList();
        if (!leftOut.isEmpty()) {
            warnings.add("objects that are hidden or scaled to nothing are left out: " + Messages.quoteSome(leftOut));
        }
    }

    private static boolean isDrawn(Placed placed, Warnings warnings) {
        Shape surface = placed.surface();
        if (surface instanceof Sphere || surface instanceof Cylinder) {
            warnings.add("spheres and cylinders become triangles, which lie up to 1.4% of the radius inside them");
        }
        return surface != null;
    }

    /** The triangles of an object that has a surface, in its own space. */
    public static ModelMesh meshOf(SceneObject object) {
        ModelMesh own = object.form().mesh();
        return own != null
                ? own
                : ModelMesh.plain(Objects.requireNonNull(object.form().shape()).triangles());
    }

    /** The triangles of objects that have surfaces, as one mesh in the space that they stand in. */
    public static TriangleMesh joined(List<Placed> objects) {
        ModelMeshBuilder all = new ModelMeshBuilder();
        objects.forEach(
                placed -> all.add(ModelMesh.plain(meshOf(placed.object()).triangles()), placed.worldFromLocal()));
        return all.build().triangles();
    }

    /** Names what a model's file gave a material and an export cannot pass on. */
    public static void warnOfUnread(Material material, Warnings warnings) {
        if (!material.finish().unread().isEmpty()) {
            warnings.add("the material " + Messages.quote(nameOf(material)) + " is written without its "
                    + String.join(", ", material.finish().unread()));
        }
    }

    /** A material's own name, or else one made from its texture or colour. */
    public static String nameOf(Material material) {
        Texture texture = material.texture();
        return !material.name().isEmpty()
                ? material.name()
                : texture == null ? material.color().hex() : texture.name();
    }

    /** Whether every vertex of these patches has a normal. */
    public static boolean hasNormals(ModelMesh mesh, List<ModelMesh.Patch> patches) {
        return mesh.hasNormals()
                && patches.stream().flatMapToInt(ModelMesh.Patch::triangles).allMatch(triangle -> IntStream.range(0, 3)
                        .allMatch(corner -> mesh.normal(mesh.triangles().index(triangle, corner))
                                        .length()
                                > 0));
    }

    /** How far floats move the points of {@code bounds}, if that is 0.1 mm or a thousandth of its size; otherwise 0. */
    public static double floatError(Bounds bounds) {
        Vec3 reach = bounds.max().max(bounds.min().negated());
        double error = Math.ulp((float) reach.get(reach.dominantAxis())) / 2.0;
        return error > Math.min(NOTICEABLE, bounds.size().length() / 1000) && error > 1e-12 ? error : 0;
    }

    public static void warnOfFloats(Bounds bounds, String consequence, Warnings warnings) {
        double error = floatError(bounds);
        if (error > 0) {
            // A power of ten keeps this to one warning for objects that lie together.
            String bound = BigDecimal.ONE
                    .scaleByPowerOfTen((int) Math.ceil(Math.log10(error)))
                    .toPlainString();
            warnings.add("32-bit floats lose precision this far from the origin: " + consequence + " by up to " + bound
                    + " m");
        }
    }
}
