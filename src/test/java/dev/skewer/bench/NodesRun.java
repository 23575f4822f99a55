package dev.skewer.bench;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Rgb;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.robot.Robot;
import javafx.scene.transform.Affine;
import javafx.stage.Stage;

/** The baseline: one Box node for each object, and JavaFX's own pick. Arguments: the number of boxes, and the view's size. */
final class NodesRun {
    private NodesRun() {}

    public static void main(String[] args) {
        Field field = new Field(Integer.parseInt(args[0]));
        Meter.startJavaFx();
        Affine pose = new Affine();
        Group boxes = boxes(field);
        Meter meter = new Meter(() -> true);
        for (boolean draft : List.of(true, false)) {
            String suffix = draft ? ".draft" : "";
            SubScene view = Meter.onJavaFx(
                    () -> show(boxes, pose, draft, Double.parseDouble(args[1]), Double.parseDouble(args[2])));
            meter.frames("orbit" + suffix, 10, () -> true, frame -> aim(pose, field.whole(frame)));
            meter.frames("inside" + suffix, 10, () -> true, frame -> aim(pose, field.inside(frame)));
            if (draft) {
                meter.perform(() -> view.setRoot(new Group()));
            } else {
                meter.work("hover.thread", 100, Meter.hovering(view, Meter.onJavaFx(Robot::new)));
            }
        }
        Meter.report("heap", Meter.heapMegabytes());
        System.exit(0);
    }

    private static Group boxes(Field field) {
        Map<Rgb, PhongMaterial> materials = new HashMap<>();
        return new Group(field.scene().objects().all().stream()
                .<Node>map(placed -> {
                    Vec3 size = placed.object().form().shape().bounds().size();
                    javafx.scene.shape.Box box = new javafx.scene.shape.Box(1, 1, 1);
                    box.setMaterial(materials.computeIfAbsent(
                            placed.object().colorOrNeutral(), color -> new PhongMaterial(Fx.color(color))));
                    box.getTransforms().add(Fx.affine(placed.worldFromLocal().times(Transform.scaling(size))));
                    return box;
                })
                .toList());
    }

    private static SubScene show(Group boxes, Affine pose, boolean draft, double width, double height) {
        PerspectiveCamera camera = new PerspectiveCamera(true);
        camera.setFieldOfView(45);
        camera.setFarClip(Camera.DEFAULT_FAR);
        camera.getTransforms().add(pose);
        SubScene view = new SubScene(
                boxes, width, height, true, draft ? SceneAntialiasing.DISABLED : SceneAntialiasing.BALANCED);
        view.setCamera(camera);
        Stage stage = new Stage();
        stage.setScene(new javafx.scene.Scene(new Group(view), Field.WINDOW_WIDTH, Field.WINDOW_HEIGHT));
        stage.setMinWidth(Field.WINDOW_WIDTH);
        stage.setMinHeight(Field.WINDOW_HEIGHT);
        stage.setX(0);
        stage.setY(0);
        stage.show();
        return view;
    }

    private static void aim(Affine pose, Camera camera) {
        pose.setToTransform(Fx.affine(
                Transform.ofColumns(camera.right(), camera.screenUp().negated(), camera.forward(), camera.eye())));
    }
}
