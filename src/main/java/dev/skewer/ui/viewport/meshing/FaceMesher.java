package dev.skewer.ui.viewport.meshing;

import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.picking.ClosedParts;
import dev.skewer.query.contours.FlatFace;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** Meshes the faces of some objects. Opaque ones are merged; see-through ones stay apart, so that they can be sorted. */
public final class FaceMesher {
    /** See-through objects are split into their flat faces, which sort more surely, while there are no more than this. */
    public static final int MAX_FLAT_FACES = 200;

    private final ModelMesher models;
    private final boolean byFace;
    private final FxMeshBuilder solids;

    /** Apart from the solids, since JavaFX keeps shared corners sharp only in a mesh that has no smooth face. */
    private final FxMeshBuilder closed;

    private final FxMeshBuilder open;
    private final List<MeshInstance> apart = new ArrayList<>();

    private FaceMesher(Vec3 origin, ModelMesher models, boolean byFace) {
        this.byFace = byFace;
        this.models = models;
        this.solids = new FxMeshBuilder(origin);
        this.closed = new FxMeshBuilder(origin);
        this.open = new FxMeshBuilder(origin);
    }

    /** {@code origin} should be close to the objects. {@code byFace} splits a see-through object into its flat faces. */
    public static Stream<MeshInstance> mesh(List<Drawable> objects, Vec3 origin, ModelMesher models, boolean byFace) {
        FaceMesher mesher = new FaceMesher(origin, models, byFace);
        objects.forEach(mesher::add);
        return Stream.of(
                        Stream.concat(mesher.solids.built(), mesher.closed.built())
                                .map(piece -> piece.closed(true)),
                        mesher.open.built(),
                        mesher.apart.stream())
                .flatMap(Function.identity());
    }

    private void add(Drawable drawable) {
        Fading.Faded faded = drawable.faded();
        ModelMesh model = drawable.model();
        if (faded != null) {
            addFaded(drawable, faded);
        } else if (model != null) {
            addModel(drawable, models.faces(drawable.placed(), model));
        } else if (drawable.opacity() == 1) {
            ShapeMesher.addFaces(
                    drawable.shape() instanceof Solid ? solids : drawable.isBuiltClosed() ? closed : open, drawable);
        } else if (isRound(drawable.shape())) {
            FxMeshBuilder own = new FxMeshBuilder(drawable.center());
            ShapeMesher.addFaces(own, drawable);
            apart.add(own.build().closed(true).dimmed(drawable.opacity()));
        } else {
            addSeeThrough(drawable, triangle -> true, drawable.opacity());
        }
    }

    private static boolean isRound(Shape shape) {
        return shape instanceof Sphere || shape instanceof Cylinder;
    }

    private void addModel(Drawable drawable, List<MeshInstance> pieces) {
        // Unsorted back faces would show through in patches. JavaFX culls the wrong side of what is mirrored.
        boolean frontOnly = drawable.opacity() < 1
                && drawable.placed().worldFromLocal().determinant() > 0
                && ClosedParts.of(drawable.shape().triangles()).isWatertight();
        pieces.forEach(piece -> apart.add(piece.dimmed(drawable.opacity()).closed(frontOnly)));
    }

    private void addFaded(Drawable drawable, Fading.Faded faded) {
        TriangleMesh mesh = drawable.shape().triangles();
        BitSet faint = new BitSet();
        IntStream.range(0, mesh.triangleCount()).filter(faded::holds).forEach(faint::set);
        addSeeThrough(drawable, faint::get, drawable.fadedOpacity());
        if (faded.isAll()) {
            return;
        }
        IntPredicate rest = triangle -> !faint.get(triangle);
        ModelMesh model = drawable.model();
        if (model != null) {
            addModel(drawable, models.faces(drawable.placed(), model, rest));
        } else if (drawable.opacity() < 1) {
            addSeeThrough(drawable, rest, drawable.opacity());
        } else {
            // Where a faded segment ended the wall is now open, and its inside shows.
            ShapeMesher.addTriangles(
                    open,
                    drawable,
                    mesh,
                    IntStream.range(0, mesh.triangleCount())
                            .filter(rest)
                            .boxed()
                            .toList());
        }
    }

    private void addSeeThrough(Drawable drawable, IntPredicate wanted, double opacity) {
        TriangleMesh mesh = drawable.shape().triangles();
        List<List<Integer>> groups = FlatFace.of(mesh, drawable.placed().worldFromLocal()).stream()
                .map(face -> face.triangles().stream().filter(wanted::test).toList())
                .filter(triangles -> !triangles.isEmpty())
                .toList();
        if (!byFace || apart.size() + groups.size() > MAX_FLAT_FACES || drawable.model() != null) {
            groups = List.of(groups.stream().flatMap(List::stream).toList());
        }
        boolean frontOnly = drawable.isClosed();
        PhongMaterial material = new PhongMaterial(Color.TRANSPARENT.interpolate(Fx.color(drawable.color()), opacity));
        for (List<Integer> triangles : groups) {
            FxMeshBuilder own = new FxMeshBuilder(drawable.center());
            ShapeMesher.addTriangles(own, drawable, mesh, triangles);
            if (!own.isEmpty()) {
                apart.add(own.build(new float[2], material).seeThrough(true).closed(frontOnly));
            }
        }
    }
}
