package dev.skewer.ui.views;

import dev.skewer.ui.viewport.ViewportNode;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import javafx.animation.AnimationTimer;
import javafx.scene.image.Image;

/** Takes a picture of a view once it has caught up with the document, which may be many frames after an edit. */
public final class ViewPicture extends AnimationTimer {
    private final ViewportNode view;
    private final CompletableFuture<Image> picture = new CompletableFuture<>();
    private boolean wasUpToDate;

    private ViewPicture(ViewportNode view) {
        this.view = view;
    }

    public static Future<Image> of(ViewportNode view) {
        ViewPicture waiting = new ViewPicture(view);
        waiting.start();
        return waiting.picture;
    }

    @Override
    public void handle(long now) {
        // The second frame lets the marks over the view catch up too.
        if (wasUpToDate && view.isUpToDate()) {
            stop();
            picture.complete(view.picture());
        }
        wasUpToDate = view.isUpToDate();
    }
}
