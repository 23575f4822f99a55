package dev.skewer.bench;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.query.map.CameraMap;
import dev.skewer.ui.MainWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;

/** Dragging a camera beside dragging a box, and how soon the map follows, with 16 cameras over a hall of 100,000 boxes. */
public final class SensorBenchmark {
    private static final int SAMPLES = 20;
    private static final Vec3 HALL = new Vec3(160, 0.2, 100);
    private static final Vec3 LOOSE_BOX = new Vec3(-20, 0.5, -15);

    private final MainWindow window = Meter.onJavaFx(EditorRun::show);
    private final ViewState view = window.views().main();
    private final Robot robot = Meter.onJavaFx(Robot::new);

    /** Counts the coarse maps. */
    private final Signal<Integer> coarseMaps = new Signal<>(0);

    private final List<Double> arrivals = new ArrayList<>();
    private boolean awaitingMap;
    private long movedAt;

    /** As in a real drag, the next step does not wait for the map to be refined. */
    private final Meter meter =
            new Meter(() -> window.editor().isIdle() && window.view().isUpToDate() && !awaitingMap);

    private SensorBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            System.setProperty("skewer.home", args[0]);
            Meter.startJavaFx();
            new SensorBenchmark().measure();
            System.exit(0);
        }
        Map<String, Double> figures = new LinkedHashMap<>();
        Path folder = Files.createTempDirectory("skewer-bench");
        WindowBenchmark.run(SensorBenchmark.class, "", figures, folder);
        WindowBenchmark.delete(folder);
        System.out.println("Median milliseconds, those of what it is compared with, and their ratio");
        compare(figures, "camera / box, no map", "camera.median", "box.median");
        compare(figures, "camera / box, with map", "map.camera.median", "map.box.median");
        compare(figures, "map ready / frame", "map.ready", "map.frame");
        compare(figures, "map drawn / frame", "map.drawn", "map.frame");
        compare(figures, "map drawn / box drawn", "map.drawn", "box.drawn");
    }

    private static void compare(Map<String, Double> figures, String title, String one, String other) {
        WindowBenchmark.printRow(
                title,
                Stream.of(
                        Decimals.fixed(figures.get(one), 1),
                        Decimals.fixed(figures.get(other), 1),
                        Decimals.fixed(figures.get(one) / figures.get(other), 2) + "x"));
    }

    private void measure() {
        EditorState opened = EditorState.opening(hall(), true);
        Meter patient = new Meter(window::isSettled);
        patient.perform(() -> {
            window.editor().open(opened);
            window.toolbox.tool.set(ToolKind.MOVE);
            window.toolbox.map.picture.listen(
                    picture -> picture.filter(shown -> shown.map().detail() == CameraMap.Detail.COARSE)
                            .ifPresent(coarse -> {
                                arrivals.add((System.nanoTime() - movedAt) / 1e6);
                                awaitingMap = false;
                                coarseMaps.update(count -> count + 1);
                            }));
        });

        patient.perform(() -> view.camera.set(standpoint(0)));
        drag(
                "loose",
                step -> meter.latency("box.drawn", SAMPLES, window.editor().states(), step));
        for (String prefix : List.of("", "map.")) {
            patient.perform(() -> window.toolbox.map.shown.set(!prefix.isEmpty()));
            patient.frames(
                    prefix + "frame", SAMPLES, window.view()::isCurrent, frame -> view.camera.set(standpoint(frame)));
            patient.perform(() -> view.camera.set(standpoint(0)));
            drag("loose", step -> meter.work(prefix + "box", SAMPLES, step));
            drag("camera-5", step -> meter.work(prefix + "camera", SAMPLES, step));
        }
        drag("camera-5", step -> {
            meter.latency("map.drawn", SAMPLES, coarseMaps, step);
            Meter.report(
                    "map.ready",
                    Meter.onJavaFx(() -> arrivals.subList(arrivals.size() - SAMPLES, arrivals.size()).stream()
                            .sorted()
                            .toList()
                            .get(SAMPLES / 2)));
        });
    }

    /** Takes an object by its X arrow, hands the drag's steps to {@code measured}, and undoes it. */
    private void drag(String id, Consumer<IntConsumer> measured) {
        meter.perform(() -> window.editor().select(Selection.of(id)));
        Point2D grip = Meter.onJavaFx(() -> EditorRun.arrowAt(
                window, view.state().objects().get(id).worldFromLocal().origin()));
        meter.perform(() -> robot.mouseMove(grip));
        meter.perform(() -> robot.mousePress(MouseButton.PRIMARY));
        measured.accept(number -> {
            awaitingMap = window.toolbox.map.shown.get();
            movedAt = System.nanoTime();
            robot.mouseMove(grip.add(8 + 3 * number, 0));
        });
        meter.perform(() -> robot.mouseRelease(MouseButton.PRIMARY));
        if (Meter.onJavaFx(() -> view.state().history().done().size()) != 1) {
            throw new IllegalStateException("the drag did not move " + id);
        }
        meter.perform(window.editor()::undo);
    }

    /** Over the dragged things, with a part of the hall in view, {@code frame} steps into a turn. */
    private static Camera standpoint(int frame) {
        return Camera.lookingAt(LOOSE_BOX.plus(new Vec3(0.02 * frame, 28, 14)), LOOSE_BOX);
    }

    /** Twenty rows of cartons, two deep and ten high, with gaps that rays pass through; and cameras over the aisles. */
    private static Scene hall() {
        Hierarchy objects = Layouts.flat(
                Layouts.box("floor", HALL, new Vec3(0, -0.1, 0)), Layouts.box("loose", Vec3.ONE, LOOSE_BOX));
        Random random = new Random(1);
        for (int index = 0; index < 100_000; index++) {
            int row = index / 5000;
            int deep = index / 2500 % 2;
            int level = index / 250 % 10;
            Vec3 place = new Vec3(0.6 * (index % 250) - 75, 0.25 + 0.5 * level, 5 * row + 0.6 * deep - 47.8);
            objects = objects.add(
                    Layouts.box("carton-" + index, Vec3.ONE.map(one -> random.nextDouble(0.3, 0.5)), place), null);
        }
        for (int index = 0; index < 16; index++) {
            int line = index / 4;
            Vec3 eye = new Vec3(40 * (index % 4) - 60, 8, 25 * line - 40);
            Vec3 target = eye.plus(new Vec3(index % 2 == 0 ? 15 : -15, -7, 2));
            objects = objects.add(
                    Sensors.objectOf("camera-" + index, Camera.lookingAt(eye, target), 1, CameraSpec.DEFAULT.optics()),
                    null);
        }
        return Scene.of(objects);
    }
}
