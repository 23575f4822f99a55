package dev.skewer.bench;

import com.sun.javafx.geom.PickRay;
import com.sun.javafx.geom.Vec3d;
import com.sun.javafx.scene.NodeHelper;
import com.sun.javafx.scene.input.PickResultChooser;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.shape.Box;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.Shape3D;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** JavaFX's built-in pick over one node an object, entered where a scene enters it on a mouse move. */
@State(Scope.Benchmark)
public class JavaFxBenchmark {
    @Param("100000")
    public String workload;

    private Group root;
    private List<Ray> rays;
    private int next;

    @Setup
    public void setUp() {
        Platform.startup(() -> {});
        load(Workload.named(workload));
    }

    @TearDown
    public void tearDown() {
        Platform.exit();
    }

    /** JavaFX must be running. */
    void load(Workload work) {
        root = new Group(work.items().stream().map(JavaFxBenchmark::node).toList());
        // JavaFX only orders hits by distance in a scene with a depth buffer.
        new Scene(root, 1, 1, true);
        rays = work.rays();
    }

    /** The distance along the next ray; infinite for a miss. */
    @Benchmark
    public double nearest() {
        Ray ray = rays.get(next++ % rays.size());
        PickResultChooser chooser = new PickResultChooser();
        NodeHelper.pickNode(root, new PickRay(vector(ray.origin()), vector(ray.direction()), 0, 1e9), chooser);
        return chooser.isEmpty() ? Double.POSITIVE_INFINITY : chooser.getIntersectedDistance();
    }

    private static Node node(Item<Integer> item) {
        Shape3D shape = item.shape() instanceof Solid solid
                ? new Box(solid.size().x(), solid.size().y(), solid.size().z())
                : new MeshView(mesh(item.shape().triangles()));
        Transform world = item.worldFromLocal();
        Vec3 x = world.column(Axis.X);
        Vec3 y = world.column(Axis.Y);
        Vec3 z = world.column(Axis.Z);
        Vec3 at = world.origin();
        shape.setCullFace(CullFace.NONE);
        shape.getTransforms()
                .add(new Affine(x.x(), y.x(), z.x(), at.x(), x.y(), y.y(), z.y(), at.y(), x.z(), y.z(), z.z(), at.z()));
        return shape;
    }

    private static TriangleMesh mesh(dev.skewer.geometry.TriangleMesh source) {
        float[] points = new float[3 * source.vertexCount()];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) source.vertex(i / 3).get(Axis.values()[i % 3]);
        }
        int[] faces = new int[6 * source.triangleCount()];
        for (int corner = 0; corner < faces.length / 2; corner++) {
            faces[2 * corner] = source.index(corner / 3, corner % 3);
        }
        TriangleMesh mesh = new TriangleMesh();
        mesh.getPoints().setAll(points);
        mesh.getTexCoords().setAll(0, 0);
        mesh.getFaces().setAll(faces);
        return mesh;
    }

    private static Vec3d vector(Vec3 vector) {
        return new Vec3d(vector.x(), vector.y(), vector.z());
    }
}
