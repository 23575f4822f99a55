package dev.skewer.ui.views;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.output.render.RayCaster;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.query.sensors.LensView;
import dev.skewer.ui.kit.Pictures;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A small picture of what the selected camera sees, which keeps up while that is dragged. */
final class CameraInset extends VBox {
    private static final int MIN_WIDTH = 160;
    private static final int MAX_WIDTH = 224;

    /** The room that a camera's label needs round it, and that the cut's slider needs at the right edge. */
    private static final double CLEARANCE = 80;

    private final ViewState view;
    private final Cutaway cutaway;
    private final Label title = new Label();
    private final ImageView picture = new ImageView();
    private final LatestJob<Image> casting;
    private @Nullable Subject shown;

    private record Subject(NamedCamera camera, ScenePicker picker, int widest, double pixelsPerPoint) {
        int height() {
            return (int) Math.max(1, Math.min(0.75 * widest, widest / camera.aspect()));
        }

        int width() {
            return (int) Math.max(1, Math.min(widest, height() * camera.aspect()));
        }
    }

    CameraInset(Editor editor, ViewState view, Cutaway cutaway) {
        this.view = view;
        this.cutaway = cutaway;
        this.casting = new LatestJob<>(editor.threads(), picture::setImage, error -> {
            picture.setImage(null);
            editor.complain(error.reason());
        });
        getStyleClass().add("camera-inset");
        getChildren().addAll(title, picture);

        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);

        Signal.onAny(this::follow, editor.states(), view.lookThrough.taken, view.camera, view.viewport, cutaway.cut);
        follow();
    }

    boolean isUpToDate() {
        return casting.isIdle();
    }

    private void follow() {
        EditorState state = view.state();
        Optional<NamedCamera> through = view.lookThrough.taken.get();
        // The view is flat, so while it looks through a curved lens, the true picture is here.
        Subject next = through.filter(camera -> camera.spec().curve().isPresent())
                .or(() -> state.active()
                        .filter(placed -> state.selection().size() == 1 && through.isEmpty())
                        .flatMap(Sensors::cameraOf))
                .map(camera -> new Subject(camera, state.picker(), widest(), pixelsPerPoint(state)))
                .orElse(null);
        setVisible(next != null);
        if (next != null && !next.equals(shown)) {
            if (shown == null || !shown.camera.object().equals(next.camera.object())) {
                picture.setImage(null);
            }
            title.setText(next.camera.name());
            title.setMaxWidth(next.widest);
            picture.setFitWidth(next.width());
            picture.setFitHeight(next.height());

            casting.requestNext(progress -> pictureOf(next));
        }
        shown = next;
        if (next != null) {
            keepClearOf(next);
        }
    }

    private int widest() {
        return (int) Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, view.viewport.get().height() / 2));
    }

    /** While the camera is dragged its picture is coarse, which leaves the processor to the map. */
    private double pixelsPerPoint(EditorState state) {
        return state.moving() ? 0.5 : getScene().getWindow().getOutputScaleX();
    }

    /** It changes corners rather than cover the camera that it is about. */
    private void keepClearOf(Subject subject) {
        ScreenProjection projection = view.projection();
        Vec3 eye = subject.camera.camera().eye();
        Pixel at = projection.project(eye);
        boolean covers = projection.isInFront(eye)
                && at.x() < subject.width() + CLEARANCE
                && at.y() > projection.viewport().height() - subject.height() - CLEARANCE;
        StackPane.setAlignment(this, covers ? Pos.BOTTOM_RIGHT : Pos.BOTTOM_LEFT);
        setTranslateX(!covers ? 0 : cutaway.cut.get() ? -CLEARANCE : -8);
    }

    private static Image pictureOf(Subject subject) {
        int height = (int) Math.ceil(subject.height() * subject.pixelsPerPoint);
        int width = (int) Math.ceil(subject.width() * subject.pixelsPerPoint);
        BufferedImage cast = new RayCaster(
                        subject.picker.passing((hit, scene) -> !scene.isObstacle(hit.key())),
                        LensView.of(subject.camera, Viewport.of(width, height)))
                .cutOut(Progress.NONE);
        return Pictures.of(cast);
    }
}
