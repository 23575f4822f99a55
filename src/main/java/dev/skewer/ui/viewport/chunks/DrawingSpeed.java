package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.FxMeshBuilder;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;

/** How fast this machine draws triangles, found by one short trial. JavaFX does not say whether a graphics card does it. */
public final class DrawingSpeed {
    /** What a frame may spend on triangles. Casting a view of any crowd takes about as long. */
    private static final double BUDGET_NANOS = 30e6;

    /** A picture that takes less than this says more about taking pictures than about triangles. */
    private static final long TELLING_NANOS = 5_000_000;

    private static final int TRIANGLES = 4000;
    private static final int SIDE = 64;
    private static final int ROUNDS = 3;

    private static long known;

    private DrawingSpeed() {}

    /** Not for the JavaFX thread, which {@code ui} is: the first call waits for a few small pictures from it. */
    public static synchronized long trianglesInAFrame(Executor ui) {
        if (known == 0) {
            MeshInstance specks = specks();
            int copies = 1;
            long nanos = leastNanosToDraw(specks, copies, ui);
            while (nanos < TELLING_NANOS && copies < Crowds.MAX_TRIANGLES / 4 / TRIANGLES) {
                copies *= 4;
                nanos = leastNanosToDraw(specks, copies, ui);
            }
            // Whatever else slows the trial errs towards casting, which is never slow.
            known = 1 + (long) (BUDGET_NANOS * TRIANGLES * copies / nanos);
        }
        return known;
    }

    /** Triangles of about a pixel, as a crowd's are. */
    private static MeshInstance specks() {
        FxMeshBuilder builder = new FxMeshBuilder(Vec3.ZERO);
        for (int number = 0; number < TRIANGLES; number++) {
            Vec3 at = new Vec3(number % SIDE, Math.floorDiv(number, SIDE), 0);
            builder.texturedTriangle(
                    builder.point(at), builder.point(at.plus(Vec3.X)), builder.point(at.plus(Vec3.Y)), 0);
        }
        return builder.build(new float[2 * 3 * TRIANGLES], new PhongMaterial());
    }

    /** The first picture also sends the mesh and compiles the shaders, so it never counts. */
    private static long leastNanosToDraw(MeshInstance mesh, int copies, Executor ui) {
        SubScene view =
                CompletableFuture.supplyAsync(() -> viewOf(mesh, copies), ui).join();
        return IntStream.range(0, ROUNDS)
                .mapToLong(round -> CompletableFuture.supplyAsync(() -> nanosToDraw(view), ui)
                        .join())
                .min()
                .orElseThrow();
    }

    private static SubScene viewOf(MeshInstance mesh, int copies) {
        Group world = new Group(
                Stream.generate(() -> mesh.toNode(DrawMode.FILL)).limit(copies).toArray(Node[]::new));
        SubScene view = new SubScene(world, SIDE, SIDE, true, SceneAntialiasing.BALANCED);
        view.setCamera(new PerspectiveCamera());
        // A snapshot of a node that is in no scene would put it in a new one each time.
        new Scene(new Group(view));
        return view;
    }

    private static long nanosToDraw(SubScene view) {
        // Otherwise JavaFX would use its last picture.
        view.getRoot().setRotate(view.getRoot().getRotate() + 1);
        long start = System.nanoTime();
        view.snapshot(null, null);
        return System.nanoTime() - start;
    }
}
