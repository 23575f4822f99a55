package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Vec3;
import dev.skewer.ui.viewport.meshing.FxMeshBuilder;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;

/** How fast this machine draws triangles, found by one short trial. JavaFX does not say whether a graphics card does it. */
final class DrawingSpeed {
    /** What a frame may spend on triangles. Casting a view of any crowd takes about as long. */
    private static final double BUDGET_NANOS = 40e6;

    private static final int TRIANGLES = 2000;
    private static final int COPIES = 20;
    private static final int SIDE = 64;
    private static final int ROUNDS = 3;

    private static long known;

    private DrawingSpeed() {}

    /** Not for the JavaFX thread, which {@code ui} is: the first call waits for a few small pictures from it. */
    static synchronized long trianglesInAFrame(Executor ui) {
        if (known == 0) {
            MeshInstance specks = specks();
            long few = Long.MAX_VALUE;
            long many = Long.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                few = Math.min(
                        few,
                        CompletableFuture.supplyAsync(() -> nanosToDraw(specks, 1), ui)
                                .join());
                many = Math.min(
                        many,
                        CompletableFuture.supplyAsync(() -> nanosToDraw(specks, 1 + COPIES), ui)
                                .join());
            }
            known = 1 + (long) (BUDGET_NANOS * TRIANGLES * COPIES / Math.max(1, many - few));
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

    private static long nanosToDraw(MeshInstance mesh, int copies) {
        Group world = new Group(
                Stream.generate(() -> mesh.toNode(DrawMode.FILL)).limit(copies).toArray(Node[]::new));
        SubScene view = new SubScene(world, SIDE, SIDE, true, SceneAntialiasing.BALANCED);
        long start = System.nanoTime();
        view.snapshot(null, null);
        return System.nanoTime() - start;
    }
}
