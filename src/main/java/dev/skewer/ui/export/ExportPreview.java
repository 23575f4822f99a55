package dev.skewer.ui.export;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Threads;
import dev.skewer.ui.kit.Pictures;
import java.awt.image.BufferedImage;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** A picture in a card that is drawn in the background, again for each change, until the card closes. */
final class ExportPreview {
    /** Whether the last request gave no picture. */
    final BooleanProperty failed = new SimpleBooleanProperty();

    private final LatestJob<Runnable> job;
    private final ImageView view;
    private final Label status;

    ExportPreview(Threads threads, ImageView view, Label status) {
        this.job = new LatestJob<>(threads, Runnable::run, error -> show(null, error.reason()));
        this.view = view;
        this.status = status;
        view.sceneProperty().addListener((property, was, scene) -> {
            if (scene == null) {
                job.cancel();
            }
        });
    }

    record Drawn(BufferedImage picture, String caption) {}

    void draw(Job.Work<Drawn> work) {
        status.setText("Drawing…");
        failed.set(false);
        job.request(progress -> {
            Drawn drawn = work.run(progress);
            Image image = Pictures.of(drawn.picture);
            return () -> show(image, drawn.caption);
        });
    }

    /** Says why there is nothing to draw. */
    void refuse(String reason) {
        job.request(progress -> () -> show(null, reason));
    }

    private void show(@Nullable Image image, String caption) {
        if (!job.isOutdated()) {
            view.setImage(image);
            status.setText(caption.isEmpty() ? "" : Character.toUpperCase(caption.charAt(0)) + caption.substring(1));
            failed.set(image == null);
        }
    }
}
