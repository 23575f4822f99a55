package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.formats.Settings;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.files.FilePrompts;
import dev.skewer.ui.kit.Pictures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventDispatcher;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/** A real window, worked with real pointer and key events. Each step returns once the window has caught up. */
public final class Driver implements AutoCloseable, FilePrompts {
    private static final long PATIENCE_SECONDS = 180;
    private static final int CALM_FRAMES = 3;
    private static final List<Throwable> UNCAUGHT = new CopyOnWriteArrayList<>();
    private static final String PLAIN = "=,.-/ ";
    private static final List<KeyCode> PLAIN_KEYS =
            List.of(KeyCode.EQUALS, KeyCode.COMMA, KeyCode.PERIOD, KeyCode.MINUS, KeyCode.SLASH, KeyCode.SPACE);
    private static boolean started;

    public final Stage stage;
    public final MainWindow window;
    public final ViewState viewState;
    public final Settings settings;

    /** What the next file dialogs answer. */
    public final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();

    /** Answers file dialogs in place of {@link #chosenFiles}, given the extension; an empty one stands for opening. */
    public volatile Function<String, Path> chooser = extension -> chosenFiles.remove();

    private final Robot robot;
    private final AtomicInteger markers = new AtomicInteger();
    private final JobCount jobs = new JobCount();
    private boolean hurrying;

    /** Opens a window whose settings and recovery files live in {@code home}. */
    public Driver(Path home, double width, double height) {
        this(home, width, height, Threads.around(Platform::runLater));
    }

    public Driver(Path home, double width, double height, Threads threads) {
        startJavaFx();
        System.setProperty("skewer.home", home.toString());
        this.settings = Settings.load();
        settings.put("window.width", String.valueOf(width));
        settings.put("window.height", String.valueOf(height));
        this.robot = get(Robot::new);
        this.stage = get(Stage::new);
        this.window = get(() -> new MainWindow(stage, settings, this, jobs.counting(threads)));
        this.viewState = window.views().main();
        run(() -> {
            EventDispatcher dispatcher = stage.getEventDispatcher();
            stage.setEventDispatcher((event, tail) -> {
                if (event instanceof KeyEvent key && key.getCode() == KeyCode.PAUSE) {
                    markers.addAndGet(key.getEventType() == KeyEvent.KEY_RELEASED ? 1 : 0);
                    return null;
                }
                return dispatcher.dispatchEvent(event, tail);
            });
            stage.setX(0);
            stage.setY(0);
            window.show();
        });
        focus();
    }

    public Driver(Path home) {
        this(home, 1280, 720);
    }

    private static synchronized void startJavaFx() {
        if (!started) {
            started = true;
            Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> UNCAUGHT.add(fault));
            Platform.startup(() -> Platform.setImplicitExit(false));
        }
    }

    @Override
    public Optional<Path> toOpen(String title) {
        return Optional.of(chooser.apply(""));
    }

    @Override
    public Optional<Path> toOpenFolder(String title) {
        return toOpen(title);
    }

    @Override
    public Optional<Path> toSave(String kind, String extension, String suggestedName) {
        return Optional.of(chooser.apply(extension));
    }

    /** Closes the window, and fails if any thread threw an exception that nothing caught. */
    @Override
    public void close() {
        get(() -> {
            if (stage.isShowing()) {
                window.close();
            }
            return stage;
        });
        System.clearProperty("skewer.home");
        List<Throwable> faults = List.copyOf(UNCAUGHT);
        UNCAUGHT.clear();
        if (!faults.isEmpty()) {
            throw new AssertionError("an exception was not caught", faults.get(0));
        }
    }

    /** Reads on the JavaFX thread. A label gets its text at once and its size at the next frame, so this lays out first. */
    public static <T> T get(Supplier<T> value) {
        return onFxThread(() -> laidOut(value));
    }

    private static <T> T laidOut(Supplier<T> value) {
        for (Window shown : List.copyOf(Window.getWindows())) {
            if (shown.getScene() != null) {
                shown.getScene().getRoot().applyCss();
                shown.getScene().getRoot().layout();
            }
        }
        return value.get();
    }

    private static <T> T onFxThread(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    public void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
        if (!hurrying) {
            settle();
        }
    }

    /** Takes the steps with no wait between them, and returns once the window has received their events. */
    public void hurry(Runnable steps) {
        hurrying = true;
        try {
            steps.run();
        } finally {
            hurrying = false;
        }
        // Events arrive in order, so all have come when this one has. Nothing acts on the key.
        int earlier = markers.get();
        CompletableFuture.runAsync(() -> robot.keyType(KeyCode.PAUSE), Platform::runLater)
                .join();
        await("the events arrive", () -> markers.get() > earlier);
    }

    /** Waits until {@code condition}, asked as by {@link #get}, holds. */
    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        // Most polls fail, and need no layout.
        while (!onFxThread(() -> condition.getAsBoolean() && laidOut(condition::getAsBoolean))) {
            if (System.nanoTime() > deadline) {
                throw gaveUp(what);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    /** Waits for three frames in a row in which nothing is under way, and between which no job has run. */
    public void settle() {
        CompletableFuture<Boolean> settled = new CompletableFuture<>();
        AnimationTimer counter = new AnimationTimer() {
            private long mark = jobs.ended();
            private int calm;

            @Override
            public void handle(long now) {
                calm = jobs.noneSince(mark) && window.isSettled() ? calm + 1 : 0;
                mark = jobs.ended();
                if (calm == CALM_FRAMES) {
                    settled.complete(true);
                }
            }
        };
        Platform.runLater(counter::start);
        boolean inTime = settled.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        // This also waits for the end of the last frame.
        CompletableFuture.runAsync(counter::stop, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        if (!inTime) {
            throw gaveUp("the window settles");
        }
    }

    private static AssertionError gaveUp(String what) {
        return new AssertionError(
                "gave up waiting until " + what + "; the screen is in " + saveScreen(),
                UNCAUGHT.isEmpty() ? null : UNCAUGHT.get(0));
    }

    /** Takes the keyboard, which with no window manager nothing else hands over. */
    public void focus() {
        await("the window has the keyboard", () -> {
            stage.requestFocus();
            return stage.isFocused();
        });
        // X ignores a request that carries the time of an input older than another program's focus. The keyboard then
        // only follows the pointer, and a menu closes as the pointer enters it. A key gives the next request a fresh
        // time.
        hurry(() -> {});
        CompletableFuture.runAsync(stage::requestFocus, Platform::runLater).join();
    }

    public void open(Scene scene) {
        run(() -> {
            window.editor().open(EditorState.opening(scene, true));
            viewState.camera.set(scene.cameraOrOverview(viewState.viewport.get().aspect()));
        });
    }

    /** The action with this title. */
    public static Action action(MainWindow window, String name) {
        return window.actions().all().stream()
                .map(ActionRegistry.Listed::action)
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public EditorState state() {
        return get(viewState::state);
    }

    public Point2D onScreen(Pixel pixel) {
        return get(() -> window.view().localToScreen(pixel.x(), pixel.y()));
    }

    public Point2D onScreen(Vec3 point) {
        return onScreen(get(() -> viewState.projection().project(point)));
    }

    public Point2D onScreen(Node node) {
        Bounds bounds = get(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    public void moveTo(Point2D point) {
        run(() -> robot.mouseMove(point));
    }

    public void click(Point2D point, KeyCode... held) {
        drag(point, point, held);
    }

    public void click(Node node, KeyCode... held) {
        click(onScreen(node), held);
    }

    public void drag(Point2D from, Point2D to, KeyCode... held) {
        moveTo(from);
        run(() -> {
            Stream.of(held).forEach(robot::keyPress);
            robot.mousePress(MouseButton.PRIMARY);
        });
        if (!to.equals(from)) {
            Stream.of(0.3, 0.6, 1.0).forEach(share -> moveTo(from.interpolate(to, share)));
        }
        run(() -> {
            robot.mouseRelease(MouseButton.PRIMARY);
            Stream.of(held).forEach(robot::keyRelease);
        });
    }

    public void withRobot(Consumer<Robot> action) {
        run(() -> action.accept(robot));
    }

    /** Presses the keys together. */
    public void press(KeyCode... keys) {
        run(() -> stroke(keys));
    }

    /** Types letters, digits and the signs of a sum. */
    public void type(String text) {
        run(() -> text.chars().forEach(letter -> {
            if (letter == '+') {
                stroke(KeyCode.ADD);
            } else if (letter == '#') {
                stroke(KeyCode.SHIFT, KeyCode.DIGIT3);
            } else if (PLAIN.indexOf(letter) >= 0) {
                stroke(PLAIN_KEYS.get(PLAIN.indexOf(letter)));
            } else if (Character.isUpperCase(letter)) {
                stroke(KeyCode.SHIFT, KeyCode.getKeyCode(Character.toString(letter)));
            } else {
                stroke(KeyCode.getKeyCode(Character.toString(Character.toUpperCase(letter))));
            }
        }));
    }

    /** Clicks a field of the properties panel, types over its value and presses Enter. */
    public void enter(String field, String text) {
        click(find("#field-" + field));
        type(text);
        press(KeyCode.ENTER);
    }

    /** Runs an action through the command palette. */
    public void command(String name) {
        press(KeyCode.F3);
        type(name);
        press(KeyCode.ENTER);
        assertThat(texts(".palette .text-field")).as("the palette closes").isEmpty();
    }

    public Node find(String selector) {
        return get(() -> lookUp(selector).findFirst().orElseThrow(() -> new NoSuchElementException(selector)));
    }

    /** JavaFX's own lookup ignores pseudo-classes; this one honours one, as in ".list-cell:active .label". */
    private Stream<Node> lookUp(String selector) {
        List<String> parts = List.of(selector.split(":", 2));
        Stream<Node> found =
                stage.getScene().getRoot().lookupAll(parts.get(0)).stream().filter(Driver::isShown);
        if (parts.size() == 1) {
            return found;
        }
        List<String> rest = List.of(parts.get(1).split(" ", 2));
        return found.filter(node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(rest.get(0))))
                .flatMap(node -> rest.size() == 1 ? Stream.of(node) : node.lookupAll(rest.get(1)).stream());
    }

    /** The visible text of everything that {@code selector} finds, top to bottom and left to right. */
    public List<String> texts(String selector) {
        return get(() -> lookUp(selector)
                .sorted(Comparator.comparingDouble(
                                (Node node) -> Math.rint(node.localToScene(0, 0).getY() / 8))
                        .thenComparingDouble(node -> node.localToScene(0, 0).getX()))
                .map(node -> node instanceof TextInputControl field ? field.getText() : ((Labeled) node).getText())
                .filter(text -> text != null && !text.isEmpty())
                .toList());
    }

    public Node labelled(String selector, String text) {
        return get(() -> lookUp(selector)
                .filter(node -> node instanceof Labeled label && text.equals(label.getText()))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(text)));
    }

    /** Clicks a dialog's button, and returns all that the dialog said. */
    public String answer(String button) {
        await("a dialog opens", () -> lookUp(".dialog").findAny().isPresent());
        settle();
        assertThat(CutOff.in(find(".dialog"))).as("cut off").isEmpty();
        String text = String.join("\n", texts(".dialog .label"));
        click(labelled(".dialog .button", button));
        return text;
    }

    /** What is on the screen where {@code node} is, in physical pixels. */
    public Image capture(Node node) {
        return get(() -> {
            // Pulses go on while a slow frame is drawn. A snapshot queues behind that frame, and waits.
            new Rectangle(1, 1).snapshot(null, null);
            Bounds area = node.localToScreen(node.getLayoutBounds());
            return robot.getScreenCapture(
                    null, area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight(), false);
        });
    }

    /** Saves the window as one of the manual's pictures, if {@code bin/screenshots} has named a folder for them. */
    public void illustrate(String name) {
        String folder = System.getProperty("skewer.pictures");
        if (folder != null) {
            IntStream.range(0, 5).forEach(frame -> settle());
            save(capture(get(() -> stage.getScene().getRoot())), Path.of(folder, name + ".png"));
        }
    }

    private static Path saveScreen() {
        Path file = Path.of("target", "screen-" + System.currentTimeMillis() + ".png");
        save(get(() -> new Robot().getScreenCapture(null, Screen.getPrimary().getBounds())), file);
        return file;
    }

    private static void save(Image picture, Path file) {
        try {
            Pictures.writePng(picture, file);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    /** Moves the view, as a user would by orbiting and zooming. */
    public void look(Vec3 from, Vec3 at) {
        run(() -> viewState.camera.set(Camera.lookingAt(from, at)));
    }

    private void stroke(KeyCode... keys) {
        Stream.of(keys).forEach(robot::keyPress);
        for (int index = keys.length - 1; index >= 0; index--) {
            robot.keyRelease(keys[index]);
        }
    }

    static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
