package dev.skewer.ui.viewport.graph;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Technique;
import dev.skewer.geometry.Transform;
import dev.skewer.model.document.SectionLine;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.ChunkLayer;
import dev.skewer.ui.viewport.chunks.Chunker;
import dev.skewer.ui.viewport.chunks.Content;
import dev.skewer.ui.viewport.chunks.Crowds;
import dev.skewer.ui.viewport.chunks.DrawingSpeed;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The editor's document as chunks of JavaFX meshes, built once for all its views. A crowd is not meshed.
 *
 * <p>Chunks are rebuilt in the background and arrive a few each frame. Those of an edit are preloaded out of view and
 * replace the old ones all at once; those of a newly opened document show as they arrive.
 */
public final class SceneMeshes {
    /** About as much as the render thread uploads within a tenth of a second. */
    private static final int MIN_TRIANGLES_PER_FRAME = 100_000;

    /** Each frame also redraws all that is shown, so a large scene uploads more in each, up to this, to need fewer frames. */
    private static final int MAX_TRIANGLES_PER_FRAME = 600_000;

    /** Whether the document is a crowd, which the views have to cast. It stays true until the meshes that replace one are shown. */
    public final Signal<Boolean> crowded = new Signal<>(false);

    private final Editor editor;
    private final Display display;
    private final Chunker chunker = new Chunker();
    private final Crowds crowds;
    private final LatestJob<Update> chunking;
    private final List<SceneRenderer> views = new ArrayList<>();
    private final Map<Chunker.Share, Chunker.Rebuilt> shown = new HashMap<>();
    private final NextFrame frame = new NextFrame(this::advance);
    private Content drawn = Content.NONE;
    private Transform motion = Transform.IDENTITY;
    private @Nullable Update update;
    private int document = -1;
    private Technique drawnBy = Technique.AUTOMATIC;
    private boolean insideWhole;
    private final Signal<Optional<SectionLine>> section;

    /** One pass of the chunker, whose results are not all shown yet. */
    private static final class Update {
        final Content content;
        final boolean opening;
        final Queue<Chunker.Rebuilt> arriving = new ConcurrentLinkedQueue<>();
        final List<Chunker.Rebuilt> preloaded = new ArrayList<>();
        final AtomicInteger arrivingTriangles = new AtomicInteger();
        /** How many views are still getting meshes to the renderer. */
        int preloading;

        boolean complete;
        boolean crowd;

        Update(Content content, boolean opening) {
            this.content = content;
            this.opening = opening;
        }
    }

    public SceneMeshes(Editor editor, Display display, Signal<Optional<SectionLine>> section) {
        this.section = section;
        this.editor = editor;
        this.display = display;
        this.chunking = new LatestJob<>(editor.threads(), this::complete, this::fail);
        this.crowds =
                new Crowds(() -> DrawingSpeed.trianglesInAFrame(editor.threads().ui()));
        Signal.onAny(this::startUpdate, editor.states(), display.technique, section);
        editor.motion().listen(moved -> {
            // A dragged sensor has no mesh, so its steps would only draw the same picture again.
            if (moved.equals(Transform.IDENTITY)
                    || shown.values().stream().anyMatch(chunk -> chunk.layer() == ChunkLayer.MOVABLE)) {
                frame.request();
            }
        });
    }

    /** Gives a view the chunks that there are, and all that come later. */
    void attach(SceneRenderer view) {
        views.add(view);
        view.preload(shown.values(), () -> {});
        view.show(shown.values());
        if (update != null) {
            view.preload(update.preloaded, () -> {});
        }
        startUpdate();
        frame.request();
    }

    /** Meshes are only ever cut level, so a section is cast. */
    private Technique techniqueNow() {
        return section.get().isPresent() ? Technique.RAYS : display.technique.get();
    }

    boolean isUpToDate() {
        return update == null && drawn.isSameAs(wanted()) && drawnBy == techniqueNow();
    }

    /** Whether the chunks that are shown were sorted for a whole that the user is in. */
    boolean isInsideWhole() {
        return insideWhole;
    }

    /** How far a drag has carried the movable chunks. */
    Transform motion() {
        return motion;
    }

    private Content wanted() {
        return Content.of(editor.state());
    }

    private void startUpdate() {
        if (update != null || isUpToDate()) {
            return;
        }
        Update next = new Update(wanted(), document != editor.state().document());
        document = editor.state().document();
        update = next;
        Technique technique = techniqueNow();
        drawnBy = technique;
        if (next.opening) {
            crowded.set(false);
            views.forEach(SceneRenderer::clear);
            shown.clear();
        }
        List<ScreenProjection> projections = views.stream()
                .filter(SceneRenderer::isShown)
                .map(SceneRenderer::projection)
                .toList();
        List<Consumer<Chunker.Rebuilt>> preparations =
                views.stream().map(SceneRenderer::preparation).toList();
        boolean wireframe = display.wireframe.get();
        Threads threads = editor.threads();
        chunking.requestNext(progress -> {
            next.crowd = technique == Technique.AUTOMATIC
                    ? crowds.isCrowd(next.content.objects())
                    : technique == Technique.RAYS;
            if (next.opening || next.crowd) {
                chunker.reset();
            }
            if (next.crowd) {
                return next;
            }
            chunker.update(next.content, projections, wireframe, rebuilt -> {
                preparations.forEach(preparation -> preparation.accept(rebuilt));
                next.arriving.add(rebuilt);
                // Fewer would not be taken in yet, and the frame would only draw the old picture again.
                if (next.arrivingTriangles.addAndGet(rebuilt.triangles()) >= MIN_TRIANGLES_PER_FRAME
                        && rebuilt.triangles() > 0) {
                    threads.ui().execute(frame::request);
                }
            });
            return next;
        });
    }

    private void complete(Update pass) {
        if (pass.crowd) {
            // A view on the screen keeps its nodes until it has a picture to show in their place.
            views.stream().filter(view -> !view.isShown()).forEach(SceneRenderer::clear);
            shown.clear();
            finish(pass);
        } else {
            pass.complete = true;
            frame.request();
        }
    }

    private void finish(Update pass) {
        drawn = pass.content;
        motion = Transform.IDENTITY;
        update = null;
        crowded.set(pass.crowd);
        startUpdate();
    }

    /** Half a scene must not pass for the whole, so nothing is drawn until the next change starts afresh. */
    private void fail(UserError error) {
        drawn = Objects.requireNonNull(update).content;
        update = null;
        document = -1;
        views.forEach(SceneRenderer::clear);
        shown.clear();
        frame.request();
        editor.threads().alert(new UserError("the scene could not be drawn", String.valueOf(error.getMessage())));
    }

    private void advance() {
        if (update != null) {
            receive(update);
            if (update != null && update.preloading > 0) {
                return;
            }
        }
        // Until a finished move has been redrawn, its old chunks must stay where the drag left them.
        if (drawn.isSameAs(wanted())) {
            motion = editor.motion().get();
        }
        views.forEach(SceneRenderer::draw);
    }

    private void receive(Update from) {
        if (from.preloading > 0) {
            return;
        }
        long drawnTriangles = shown.values().stream()
                .flatMap(rebuilt -> Stream.ofNullable(rebuilt.chunk()))
                .mapToLong(chunk -> chunk.trianglesToDraw)
                .sum();
        long budget = Math.max(
                MIN_TRIANGLES_PER_FRAME,
                Math.min(MAX_TRIANGLES_PER_FRAME, from.opening ? drawnTriangles : drawnTriangles / 4));
        if (!from.complete && from.arrivingTriangles.get() < budget) {
            return;
        }
        List<Chunker.Rebuilt> arrived = new ArrayList<>();
        while (budget > 0 && !from.arriving.isEmpty()) {
            Chunker.Rebuilt rebuilt = from.arriving.remove();

            budget -= rebuilt.triangles();
            from.arrivingTriangles.addAndGet(-rebuilt.triangles());
            arrived.add(rebuilt);
        }
        if (!arrived.isEmpty()) {
            preload(from, arrived);
        }
        if (from.preloading > 0) {
            return;
        }
        boolean finished = from.complete && from.arriving.isEmpty();
        if (finished || from.opening) {
            swapIn(from.preloaded);
            insideWhole = from.content.inside().isPresent();
            from.preloaded.clear();
        }
        if (finished) {
            finish(from);
        } else if (!from.arriving.isEmpty()) {
            frame.request();
        }
    }

    private void preload(Update from, List<Chunker.Rebuilt> arrived) {
        from.preloaded.addAll(arrived);
        // One more than the views, so that those that are done at once ask for no frame.
        from.preloading = views.size() + 1;
        views.forEach(view -> view.preload(arrived, () -> {
            if (--from.preloading == 0) {
                frame.request();
            }
        }));
        from.preloading--;
    }

    private void swapIn(List<Chunker.Rebuilt> preloaded) {
        for (Chunker.Rebuilt rebuilt : preloaded) {
            if (rebuilt.chunk() == null) {
                shown.remove(rebuilt.share());
            } else {
                shown.put(rebuilt.share(), rebuilt);
            }
        }
        if (crowded.get()) {
            views.forEach(SceneRenderer::clear);
        }
        views.forEach(view -> view.show(preloaded));
    }
}
