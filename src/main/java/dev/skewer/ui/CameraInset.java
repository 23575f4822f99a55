package dev.skewer.ui;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.render.RayCaster;
import dev.skewer.concurrent.LatestJob;
import dev.skewer.concurrent.Progress;
import dev.skewer.concurrent.Signal;
import dev.skewer.editor.EditorState;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.scene.Sensors;
import dev.skewer.scene.sensor.NamedCamera;
import dev.skewer.tools.ViewState;
import dev.skewer.ui.files.Pictures;
import java.awt.image.BufferedImage;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A small picture of what the selected camera sees, which keeps up while that is dragged. */
final class CameraInset extends VBox {
    private static final int WIDTH = 224;
    private static final int MOST_HEIGHT = 168;

    private final ViewState view;
    private final Label title = new Label();
    private final ImageView picture = new ImageView();
    private final LatestJob<Image> casting;
    private @Nullable Subject shown;

    /** While the camera is dragged, its picture has a quarter of the pixels, which leaves the processor to the map. */
    private record Subject(NamedCamera camera, ScenePicker picker, boolean dragged) {
        int height() {
            return (int) Math.max(1, Math.min(MOST_HEIGHT, WIDTH / camera.aspect()));
        }

        int width() {
            return (int) Math.max(1, Math.min(WIDTH, height() * camera.aspect()));
        }
    }

    CameraInset(ViewState view) {
        this.view = view;
        this.casting = new LatestJob<>(view.editor.threads(), picture::setImage);
        getStyleClass().add("camera-inset");
        getChildren().addAll(title, picture);
        title.setMaxWidth(WIDTH);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        Signal.onAny(this::follow, view.editor.states(), view.lookThrough.taken);
        follow();
    }

    boolean isUpToDate() {
        return casting.isIdle();
    }

    private void follow() {
        EditorState state = view.state();
        Subject next = state.active()
                .filter(placed -> state.selection().size() == 1
                        && view.lookThrough.taken.get().isEmpty())
                .flatMap(Sensors::cameraOf)
                .map(camera -> new Subject(camera, state.picker(), state.moving()))
                .orElse(null);
        setVisible(next != null);
        if (next != null && !next.equals(shown)) {
            if (shown == null || !shown.camera.object().equals(next.camera.object())) {
                picture.setImage(null);
            }
            title.setText(next.camera.name());
            picture.setFitWidth(next.width());
            picture.setFitHeight(next.height());
            // Each picture is finished, or a steady drag would never show one.
            casting.request(progress -> pictureOf(next));
        }
        shown = next;
    }

    private static Image pictureOf(Subject subject) {
        int height = subject.dragged ? (subject.height() + 1) / 2 : subject.height();
        int width = subject.dragged ? (subject.width() + 1) / 2 : subject.width();
        BufferedImage cast = new RayCaster(
                        subject.picker.passing((hit, scene) -> !scene.isObstacle(hit.key())),
                        View.of(subject.camera.camera(), Viewport.of(width, height)))
                .color(Progress.NONE);
        return Pictures.of(cast);
    }
}
