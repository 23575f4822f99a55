package dev.skewer.bench;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Components;
import dev.skewer.model.Placed;
import dev.skewer.ui.MainWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;

/** Measures the editor on a {@link Warehouse}, in a process of its own. Arguments: its file, a folder, and its number of racks. */
final class ComponentRun {
    private static final int SAMPLES = 15;

    private final MainWindow window;
    private final ViewState viewState;
    private final Editor editor;
    private final Meter meter;
    private final Robot robot = Meter.onJavaFx(Robot::new);

    private ComponentRun(MainWindow window) {
        this.window = window;
        this.viewState = window.views().main();
        this.editor = window.editor();
        this.meter = new Meter(window::isSettled);
    }

    /** Without the number, it measures only the launch. */
    public static void main(String[] args) {
        System.setProperty("skewer.home", args[1]);
        Meter.startJavaFx();
        ComponentRun run = new ComponentRun(Meter.onJavaFx(() -> EditorRun.open(Path.of(args[0]))));
        run.meter.perform(() -> {});
        Meter.finishDrawing();
        if (args.length == 2) {
            Meter.report("launch", Meter.millisSinceLaunch());
        } else {
            Meter.report("heap", Meter.heapMegabytes());
            run.steps("corner.", Warehouse.corner());
            run.steps("whole.", new Warehouse(Integer.parseInt(args[2])).whole());
        }
        System.exit(0);
    }

    private void steps(String view, Camera camera) {
        meter.perform(() -> viewState.camera.set(camera));
        List<Point2D> racks = Meter.onJavaFx(this::pointsOnRacks);
        meter.work(view + "hover", 3 * SAMPLES, number -> robot.mouseMove(racks.get(number % racks.size())));
        meter.work(view + "click", SAMPLES, number -> {
            robot.mouseMove(racks.get(number % racks.size()));
            robot.mouseClick(MouseButton.PRIMARY);
        });
        drag(view + "drag");
        meter.perform(() -> editor.select(Selection.of(Placed.partId(Warehouse.FIRST, Warehouse.PART))));
        Components before = Meter.onJavaFx(() -> viewState.state().objects().components());
        meter.work(view + "edit", SAMPLES, number -> editor.edit("Nudge", Moves.by(Vec3.Y.times(0.01))));
        if (Meter.onJavaFx(() -> viewState.state().objects().components()).equals(before)) {
            throw new IllegalStateException("the edit left the component as it was");
        }
        meter.work(view + "undo", SAMPLES, number -> editor.undo());
        Meter.report(
                view + "edit.drawn",
                meter.respond(() -> editor.edit("Nudge", Moves.by(Vec3.Y.times(0.01))))
                        .millis());
        meter.perform(
                () -> editor.choose(snapshot -> snapshot.with(Selection.NONE).within(null)));
    }

    /** Places on the screen, each on another rack than the one before. */
    private List<Point2D> pointsOnRacks() {
        Random random = new Random(1);
        List<Point2D> points = new ArrayList<>();
        for (String last = ""; points.size() < 5 * SAMPLES; ) {
            Pixel pixel = new Pixel(
                    random.nextInt(60, (int) window.view().getWidth() - 120),
                    random.nextInt(60, (int) window.view().getHeight() - 20));
            String rack = viewState
                    .pick(pixel)
                    .nearest()
                    .map(hit -> viewState.state().wholeOf(hit.key()))
                    .orElse(last);
            if (!rack.equals(last)) {
                points.add(window.view().localToScreen(pixel.x(), pixel.y()));
                last = rack;
            }
        }
        return points;
    }

    /** Drags the first rack by its gizmo's X arrow, and puts it back. */
    private void drag(String name) {
        meter.perform(() -> {
            editor.select(Selection.of(Warehouse.FIRST));
            window.toolbox.tool.set(ToolKind.MOVE);
        });
        Point2D grip = Meter.onJavaFx(() -> EditorRun.arrowAt(window, Vec3.ZERO));
        meter.perform(() -> robot.mouseMove(grip));
        meter.perform(() -> robot.mousePress(MouseButton.PRIMARY));
        meter.work(name, SAMPLES, number -> robot.mouseMove(grip.add(6 + number, 0)));
        meter.perform(() -> robot.mouseRelease(MouseButton.PRIMARY));
        if (Meter.onJavaFx(() -> viewState
                        .state()
                        .objects()
                        .get(Warehouse.FIRST)
                        .worldFromLocal()
                        .origin()
                        .x())
                == 0) {
            throw new IllegalStateException("the drag moved nothing");
        }
        meter.perform(() -> {
            editor.undo();
            window.toolbox.tool.set(ToolKind.SELECT);
        });
    }
}
