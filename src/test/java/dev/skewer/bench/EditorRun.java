package dev.skewer.bench;

import dev.skewer.base.UserError;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.formats.Settings;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.MainWindow;
import dev.skewer.ui.files.FirstScene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;

/** Measures the editor on one scene file, in a process of its own. Arguments: the number of boxes, the file, a folder, and the parts to measure after the opening. */
final class EditorRun {
    private final Field field;
    private final MainWindow window;
    private final ViewState viewState;
    private final Editor editor;
    private final Meter meter;

    /** Waits for no more than a draft. */
    private final Meter toFirstFrame;

    private final Robot robot = Meter.onJavaFx(Robot::new);

    private EditorRun(Field field, MainWindow window) {
        this.field = field;
        this.window = window;
        this.viewState = window.views().main();
        this.editor = window.editor();
        this.meter = new Meter(() -> window.view().getScene().getWindow().isShowing() && window.isSettled());
        this.toFirstFrame = new Meter(window.view()::isCurrent);
    }

    public static void main(String[] args) {
        System.setProperty("skewer.home", args[2]);
        Meter.startJavaFx();
        EditorRun run =
                new EditorRun(new Field(Integer.parseInt(args[0])), Meter.onJavaFx(() -> open(Path.of(args[1]))));
        run.meter.perform(() -> {});
        Meter.finishDrawing();
        Meter.report("open", Meter.millisSinceLaunch());
        for (String part : List.of(args).subList(3, args.length)) {
            switch (part) {
                case "heap" -> Meter.report("heap", Meter.heapMegabytes());
                case "frames" -> run.frames();
                case "turn" -> run.turn();
                case "hover" -> run.hover();
                case "steps" -> run.steps();
                case "history" -> run.history();
                case "all" -> run.wholeScene();
                default -> throw new UserError(part);
            }
        }
        System.exit(0);
    }

    static MainWindow open(Path file) {
        MainWindow window = MainWindow.on(atOrigin(), Settings.load());
        window.start(FirstScene.beginReading(file, ReadOptions.NONE));
        return window;
    }

    static MainWindow show() {
        MainWindow window = MainWindow.on(atOrigin(), Settings.load());
        window.show();
        return window;
    }

    private static Stage atOrigin() {
        Stage stage = new Stage();
        stage.setX(0);
        stage.setY(0);
        return stage;
    }

    private void frames() {
        Viewport viewport = Meter.onJavaFx(viewState.viewport::get);
        Meter.report("width", viewport.width());
        Meter.report("height", viewport.height());
        BooleanSupplier shown = window.view()::isCurrent;
        for (boolean draft : List.of(false, true)) {
            String suffix = draft ? ".draft" : "";
            meter.perform(() -> window.display.draftInMotion.set(draft));
            meter.frames("orbit" + suffix, 20, shown, frame -> viewState.camera.set(field.whole(frame)));
            meter.frames("inside" + suffix, 20, shown, frame -> viewState.camera.set(field.inside(frame)));
        }
        Meter.report(
                "share",
                Meter.onJavaFx(() -> 100.0
                        * viewState
                                .state()
                                .picker()
                                .touching(viewState.projection().view().frustum())
                                .size()
                        / field.count()));
    }

    /** To the first frame through the new camera, which of a crowd is a draft; and for the wheel to the smooth one as well. */
    private void turn() {
        int samples = 20;
        Supplier<?> shown = viewState.camera::get;
        Point2D middle = Meter.onJavaFx(() -> window.view()
                .localToScreen(window.view().getWidth() / 2, window.view().getHeight() / 2));
        IntConsumer wheel = number -> robot.mouseWheel(number % 2 == 0 ? 1 : -1);
        meter.perform(() -> robot.mouseMove(middle));
        toFirstFrame.latency("wheel", samples, shown, wheel);
        meter.latency("wheel.smooth", samples / 4, shown, wheel);
        meter.perform(() -> robot.mousePress(MouseButton.MIDDLE));
        toFirstFrame.latency("orbit", samples, shown, number -> robot.mouseMove(middle.add(6 + 3 * number, 0)));
        meter.perform(() -> robot.mouseRelease(MouseButton.MIDDLE));
    }

    private void hover() {
        meter.perform(() -> viewState.camera.set(field.inside(0)));
        IntConsumer hover = Meter.hovering(window.view(), robot);
        meter.work("hover.thread", 300, hover);
        meter.latency("hover", 40, viewState.hover, hover);
    }

    private void steps() {
        int samples = 40;
        meter.perform(() -> viewState.camera.set(field.inside(0)));
        IntConsumer hover = Meter.hovering(window.view(), robot);
        meter.latency("click", samples, editor.states(), number -> {
            hover.accept(number);
            robot.mouseClick(MouseButton.PRIMARY);
        });
        Point2D grip = Meter.onJavaFx(this::selectAndGrip);
        meter.perform(() -> robot.mouseMove(grip));
        meter.perform(() -> robot.mousePress(MouseButton.PRIMARY));
        meter.latency("drag", samples, editor.motion(), number -> robot.mouseMove(grip.add(6 + number, 0)));
        meter.perform(() -> robot.mouseRelease(MouseButton.PRIMARY));
        requireSteps(1);
        takeKeyboard();
        meter.latency(
                "edit", samples, editor.states(), number -> press(number % 2 == 0 ? KeyCode.RIGHT : KeyCode.LEFT));
        requireSteps(1 + samples + samples / 2);
        meter.latency("undo", samples, editor.states(), number -> press(KeyCode.CONTROL, KeyCode.Z));
        requireSteps(1);
    }

    private void requireSteps(int count) {
        if (Meter.onJavaFx(() -> viewState.state().history().done().size()) != count) {
            throw new IllegalStateException("the history should have " + count + " steps");
        }
    }

    private void takeKeyboard() {
        meter.perform(() -> {
            window.view().getScene().getWindow().requestFocus();
            window.view().requestFocus();
        });
    }

    private void press(KeyCode... keys) {
        Stream.of(keys).forEach(robot::keyPress);
        Stream.of(keys).forEach(robot::keyRelease);
    }

    /** Makes 1,000 edits, each to another box, and lets the picture catch up now and then. */
    private void history() {
        double before = Meter.heapMegabytes();
        int batch = 10;
        for (int first = 0; first < 1000; first += batch) {
            IntStream numbers = IntStream.range(first, first + batch);
            meter.perform(() -> numbers.forEach(number -> editor.edit("Nudge", snapshot -> Moves.by(Vec3.X)
                    .apply(snapshot.with(Selection.of("box-" + number * 97L % field.count()))))));
        }
        Meter.report("history", 100 * (Meter.heapMegabytes() - before) / before);
    }

    /** Selects a box that is well in view, and returns the place of its gizmo's X arrow. */
    private Point2D selectAndGrip() {
        Placed box = IntStream.range(0, 400)
                .mapToObj(step -> viewState.pick(new Pixel(200 + step, 300)).nearest())
                .flatMap(Optional::stream)
                .filter(hit -> hit.distance() > 8)
                .map(hit -> viewState.state().objects().get(hit.key()))
                .findFirst()
                .orElseThrow();
        editor.select(Selection.of(box.id()));
        window.toolbox.tool.set(ToolKind.MOVE);
        return arrowAt(window, box.worldFromLocal().origin());
    }

    /** The place on the screen of the X arrow of a gizmo at {@code origin}. */
    static Point2D arrowAt(MainWindow window, Vec3 origin) {
        ScreenProjection projection = window.views().main().projection();
        Pixel arrow = projection.project(origin.plus(Vec3.X.times(70 * projection.metresPerPixel(origin))));
        return window.view().localToScreen(arrow.x(), arrow.y());
    }

    /** Reports the median of each action over several rounds, and the longest wait in any. */
    private void wholeScene() {
        meter.perform(() -> {
            window.toolbox.tool.set(ToolKind.SELECT);
            viewState.camera.set(field.whole(0));
            editor.select(Selection.NONE);
        });
        takeKeyboard();
        Map<String, List<Meter.Response>> found = new LinkedHashMap<>();
        for (int round = 0; round < 5; round++) {
            wholeSceneRound((name, response) ->
                    found.computeIfAbsent(name, unused -> new ArrayList<>()).add(response));
        }
        found.forEach((name, responses) -> {
            Meter.report(name, Meter.median(responses.stream().mapToDouble(Meter.Response::millis)));
            Meter.report(
                    name + ".wait",
                    responses.stream()
                            .mapToDouble(Meter.Response::longestWait)
                            .max()
                            .orElseThrow());
        });
    }

    private void wholeSceneRound(BiConsumer<String, Meter.Response> found) {
        found.accept("selectAll", meter.respond(() -> press(KeyCode.CONTROL, KeyCode.A), () -> editor.state()
                .selection()
                .size()));
        Supplier<Integer> steps = () -> editor.state().history().done().size();
        found.accept("moveAll", meter.respond(() -> press(KeyCode.RIGHT), steps));
        found.accept("undoAll", meter.respond(() -> press(KeyCode.CONTROL, KeyCode.Z), steps));
        // A large selection is drawn in its new place while the edit is still being made.
        found.accept(
                "moveAll.shown",
                toFirstFrame.respond(
                        () -> press(KeyCode.RIGHT),
                        () -> List.of(steps.get(), editor.motion().get())));
        meter.perform(editor::undo);
        meter.perform(() -> editor.select(Selection.NONE));
        meter.perform(() -> robot.mouseMove(window.view().localToScreen(5, 45)));
        meter.perform(() -> robot.mousePress(MouseButton.PRIMARY));
        meter.perform(() -> robot.mouseMove(window.view()
                .localToScreen(window.view().getWidth() - 5, window.view().getHeight() - 5)));
        found.accept("marquee", meter.respond(() -> robot.mouseRelease(MouseButton.PRIMARY), () -> editor.state()
                .selection()
                .size()));
        meter.perform(() -> editor.select(Selection.NONE));
        TextField search =
                Meter.onJavaFx(() -> (TextField) window.view().getScene().lookup("#search"));
        found.accept("search", meter.respond(() -> search.setText("77")));
        meter.perform(search::clear);
        found.accept("save", meter.respond(window.documents::save));
    }
}
