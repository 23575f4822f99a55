package dev.skewer.ui.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Pictures;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.scene.image.Image;

/** Makes the thumbnails that are on screen, one at a time and off the JavaFX thread, and keeps those used last. */
final class Thumbnails {
    static final int WIDTH = 88;
    static final int HEIGHT = 66;
    /** Rays for each pixel, each way: it smooths edges, and is sharp on a dense screen. */
    private static final int DETAIL = 2;

    private static final int MAX_KEPT = 400;

    /**
     * What is known of an item once it was read.
     *
     * @param problem why it cannot be read
     */
    record Rendered(Optional<Image> picture, Optional<Vec3> size, Optional<String> problem) {
        private static final Rendered UNREAD = new Rendered(Optional.empty(), Optional.empty(), Optional.empty());

        private static Rendered failed(String problem) {
            return new Rendered(Optional.empty(), Optional.empty(), Optional.of(problem));
        }
    }

    private final Map<CatalogueItem.Source, Rendered> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Threads threads;
    private final Supplier<Stream<CatalogueItem>> onScreen;
    private final Runnable changed;
    private boolean working;

    Thumbnails(Threads threads, Supplier<Stream<CatalogueItem>> onScreen, Runnable changed) {
        this.threads = threads;
        this.onScreen = onScreen;
        this.changed = changed;
    }

    /** Empty until it is made. */
    Optional<Rendered> of(CatalogueItem item) {
        Rendered known = kept.get(item.source());
        if (known == null && !working) {
            working = true;
            // Later, when the layout that asked has settled what is on screen.
            threads.ui().execute(this::makeNext);
        }
        return Optional.ofNullable(known);
    }

    /** Lets go of what is no longer listed: an old version of a component holds on to its meshes. */
    void keepOnly(Set<CatalogueItem.Source> listed) {
        kept.keySet().retainAll(listed);
    }

    boolean isIdle() {
        return !working;
    }

    private void makeNext() {
        Optional<CatalogueItem.Source> next = onScreen.get()
                .limit(MAX_KEPT)
                .map(CatalogueItem::source)
                .filter(source -> kept.get(source) == null)
                .findFirst();
        working = next.isPresent();
        next.ifPresent(source -> new LatestJob<Rendered>(
                        threads,
                        preview -> keep(source, preview),
                        error -> keep(source, Rendered.failed(error.reason())))
                .request(progress -> make(source)));
    }

    private void keep(CatalogueItem.Source source, Rendered preview) {
        kept.put(source, preview);
        if (kept.size() > MAX_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        changed.run();
        makeNext();
    }

    private static Rendered make(CatalogueItem.Source source) {
        if (!source.isQuickToLoad()) {
            return Rendered.UNREAD;
        }
        try {
            Hierarchy thing = source.load(Progress.NONE).scene().objects();
            Image picture = Pictures.of(Thumbnail.of(thing, DETAIL * WIDTH, DETAIL * HEIGHT, Progress.NONE));
            Optional<Bounds> bounds = Optional.of(Scene.of(thing).bounds()).filter(found -> !found.isEmpty());
            return new Rendered(Optional.of(picture), bounds.map(Bounds::size), Optional.empty());
        } catch (UserError problem) {
            return Rendered.failed(String.valueOf(problem.getMessage()));
        } catch (RuntimeException fault) {
            // Nobody asked for this file, so a reader's fault must not stop the other thumbnails or raise a dialog.
            Logger.getLogger(Thumbnails.class.getName()).log(Level.WARNING, "No thumbnail could be made", fault);
            return Rendered.failed("It cannot be read: " + fault);
        }
    }
}
