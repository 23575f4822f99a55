package dev.skewer.picking;

import dev.skewer.geometry.TriangleMesh;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's shells, found when first needed: a nearest hit never asks for them. A large mesh's are also looked for in the
 * background, so that the first question about its inside seldom waits.
 */
final class LazyShells {
    /** The shells of fewer triangles than this take a few milliseconds. */
    private static final int LARGE = 20_000;

    private static final Executor BACKGROUND =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "skewer-shells");
                thread.setDaemon(true);
                thread.setPriority(Thread.MIN_PRIORITY);
                return thread;
            });

    /** Whoever asks holds the mesh. */
    private final WeakReference<TriangleMesh> mesh;

    private int @Nullable [] triangles;
    private volatile @Nullable Shells found;

    /** {@code triangles} are those that have an area. */
    LazyShells(TriangleMesh mesh, int[] triangles) {
        this.mesh = new WeakReference<>(mesh);
        this.triangles = triangles;
        if (triangles.length >= LARGE) {
            BACKGROUND.execute(this::find);
        }
    }

    Shells get() {
        if (found == null) {
            find();
        }
        return Objects.requireNonNull(found);
    }

    private synchronized void find() {
        TriangleMesh alive = mesh.get();
        if (triangles != null && alive != null) {
            found = Shells.of(alive, triangles);
            triangles = null;
        }
    }
}
