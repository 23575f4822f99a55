package dev.skewer.ui.viewport.chunks;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Camera;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;

/**
 * Shows a 3D world with antialiasing, or for a moment as a draft without, which software rendering draws twice as fast.
 *
 * <p>A SubScene's antialiasing is fixed when it is made, so there are two, and the world moves between them.
 */
public final class DraftableView extends Group {
    /** Longer than the pauses within a gesture, so that the picture does not flicker between the two. */
    private static final long CALM_NANOS = 300_000_000;

    private final SubScene fine = emptyView(SceneAntialiasing.BALANCED);
    private final SubScene draft = emptyView(SceneAntialiasing.DISABLED);
    private BooleanSupplier held = () -> false;
    private long calmSince;
    private boolean askedThisFrame;

    private final AnimationTimer untilCalm = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (askedThisFrame || held.getAsBoolean()) {
                askedThisFrame = false;
                calmSince = now;
            } else if (now - calmSince >= CALM_NANOS) {
                endDraft();
            }
        }
    };

    DraftableView(Parent world, Camera camera) {
        getChildren().addAll(fine, draft);
        fine.setRoot(world);
        fine.setCamera(camera);
        draft.setVisible(false);
        // Our picker does all picking; this keeps JavaFX's own from walking the scene on every mouse move.
        world.setMouseTransparent(true);
        setMouseTransparent(true);
    }

    public void setSize(double width, double height) {
        fine.setWidth(width);
        fine.setHeight(height);
        draft.setWidth(width);
        draft.setHeight(height);
    }

    boolean isDraft() {
        return draft.isVisible();
    }

    /** Shows a draft until, for a moment, nothing has asked for one and {@code hold} has been false. */
    void showDraft(BooleanSupplier hold) {
        held = hold;
        askedThisFrame = true;
        if (!isDraft()) {
            moveWorld(fine, draft);
            untilCalm.start();
        }
    }

    public void endDraft() {
        if (isDraft()) {
            untilCalm.stop();
            moveWorld(draft, fine);
        }
    }

    private static void moveWorld(SubScene from, SubScene to) {
        Parent world = from.getRoot();
        Camera camera = from.getCamera();
        from.setRoot(new Group());
        from.setCamera(null);
        from.setVisible(false);
        to.setRoot(world);
        to.setCamera(camera);
        to.setVisible(true);
    }

    private static SubScene emptyView(SceneAntialiasing antialiasing) {
        SubScene view = new SubScene(new Group(), 1, 1, true, antialiasing);
        // Without this, JavaFX resolves the antialiased picture again for every change to the marks over it.
        view.setCache(true);
        return view;
    }
}
