package dev.skewer.bench;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;
import javafx.stage.Stage;

/** The baseline of a launch: one magenta box, in a window and a view of the editor's sizes. */
final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        Platform.startup(BareWindow::show);
    }

    private static void show() {
        Box box = new Box(2, 2, 2);
        box.setMaterial(new PhongMaterial(Color.MAGENTA));
        PerspectiveCamera camera = new PerspectiveCamera(true);
        camera.setTranslateZ(-10);
        SubScene view = new SubScene(new Group(box), 956, 594, true, SceneAntialiasing.BALANCED);
        view.setCamera(camera);
        view.relocate(222, 60);
        Stage stage = new Stage();
        stage.setScene(new Scene(new Group(view), Field.WINDOW_WIDTH, Field.WINDOW_HEIGHT));
        stage.setMinWidth(Field.WINDOW_WIDTH);
        stage.setMinHeight(Field.WINDOW_HEIGHT);
        stage.show();
    }
}
