package dev.skewer.ui;

import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.SlowThreads;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.History;
import dev.skewer.editing.Selection;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Bind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays random keys and clicks twice: once waiting for the window after each, and once without a pause on a machine that
 * delays its work at random. Both must leave the same document, history and files.
 */
@NeedsWindow
class AnySpeedTest {
    private static final int STEPS = 45;

    /** More objects than the properties panel reads at once. */
    private static final Scene START = Scene.of(flat(IntStream.range(0, 210)
                    .mapToObj(
                            index -> cube("crate-" + index, 1.5 * (index % 15 - 7), 0, -1.5 * Math.floorDiv(index, 15)))
                    .toArray(SceneObject[]::new)))
            .withCamera(Camera.lookingAt(v(0, 9, 6), v(0, 0, -6)));

    private record Outcome(
            String document, Selection selection, List<String> history, String title, Map<String, String> files) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 12})
    void theOutcomeDoesNotDependOnSpeed(long seed, @TempDir Path patient, @TempDir Path hurried) throws IOException {
        Outcome expected = play(seed, patient, false);
        Outcome actual = play(seed, hurried, true);

        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType(Selection::equals, Selection.class)
                .isEqualTo(expected);
        assertThat(expected.files.values().stream().distinct())
                .as("files that the steps wrote")
                .hasSizeGreaterThan(2);
    }

    private static Outcome play(long seed, Path folder, boolean hurried) throws IOException {
        Path work = Files.createDirectory(folder.resolve("work"));
        for (String name : List.of("0.json", "1.json")) {
            SceneFiles.save(START, work.resolve(name), null, Progress.NONE);
        }
        SlowThreads machine = new SlowThreads(Platform::runLater);
        try (Driver driver = new Driver(folder.resolve("home"), 1280, 720, machine.threads())) {
            AtomicInteger prompts = new AtomicInteger();
            driver.chooser = extension -> work.resolve(
                    extension.isEmpty()
                            ? prompts.incrementAndGet() % 2 + ".json"
                            : "out-" + prompts.incrementAndGet() + "." + extension);
            driver.run(() -> {
                Bind.copyToClipboard("");
                driver.window.documents.open(work.resolve("0.json"));
            });
            driver.click(driver.onScreen(v(0, 0.5, -6)));
            User user = new User(driver, new Random(seed));
            Runnable steps = () -> IntStream.range(0, STEPS).forEach(user::step);
            if (hurried) {
                machine.delayAtRandom(seed);
                driver.hurry(steps);
                driver.settle();
            } else {
                steps.run();
            }
            EditorState state = driver.state();
            return new Outcome(
                    SceneText.write(state.scene(), null),
                    state.selection(),
                    state.history().done().stream().map(History.Step::name).toList(),
                    Driver.get(driver.stage::getTitle),
                    contentsOf(work));
        }
    }

    private static Map<String, String> contentsOf(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                contents.put(file.getFileName().toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    /** Never looks at the window, so the same seed gives the same events whatever that shows. */
    private static final class User {
        private final Driver driver;
        private final Random random;
        private final Point2D view;
        private final Point2D widthField;

        User(Driver driver, Random random) {
            this.driver = driver;
            this.random = random;
            this.view = driver.onScreen(driver.window.view());
            this.widthField = driver.onScreen(driver.find("#field-width"));
        }

        void step(int number) {
            switch (random.nextInt(23)) {
                case 0, 1 -> driver.click(somewhere());
                case 2 -> driver.click(somewhere(), KeyCode.SHIFT);
                case 3 -> shortcut(KeyCode.A);
                case 4 -> driver.press(oneOf(KeyCode.LEFT, KeyCode.UP, KeyCode.T, KeyCode.PAGE_DOWN));
                case 5 -> driver.type(oneOf("B", "C", "V", "p", "v"));
                case 6 -> shortcut(oneOf(KeyCode.G, KeyCode.D));
                case 7 -> shortcut(oneOf(KeyCode.C, KeyCode.X));
                case 8 -> shortcut(KeyCode.V);
                case 9 -> shortcut(KeyCode.Z);
                case 10 -> shortcut(oneOf(KeyCode.Z, KeyCode.Y));
                case 11, 12 -> shortcut(KeyCode.S);
                case 13 -> withAnyQuestionAccepted(KeyCode.O);
                case 14, 15 -> withAnyQuestionAccepted(KeyCode.E);
                case 16 -> moveByDragging();
                case 17 -> {
                    driver.press(oneOf(KeyCode.F2, KeyCode.F4));
                    driver.type("n" + number);
                    leaveField();
                }
                case 18 -> clickTwiceWith(oneOf(KeyCode.B, KeyCode.E, KeyCode.R, KeyCode.C));
                case 19 -> driver.press(KeyCode.ALT, oneOf(KeyCode.DIGIT5, KeyCode.DIGIT6, KeyCode.DIGIT8));
                default -> typeSizes(number);
            }
        }

        private void moveByDragging() {
            Point2D from = somewhere();
            driver.click(from);
            driver.type(oneOf("q", "w"));
            driver.drag(from, somewhere());
        }

        private void clickTwiceWith(KeyCode tool) {
            driver.press(KeyCode.ALT, tool);
            driver.click(somewhere());
            driver.click(somewhere());
            driver.press(KeyCode.ESCAPE);
            driver.type("q");
        }

        private void typeSizes(int number) {
            // Two presses in one place would be a double click only when hurried.
            driver.click(widthField.add(number % 2 == 0 ? -20 : 20, 0));
            for (int fields = random.nextInt(3); fields > 0; fields--) {
                driver.type("0." + (100 + random.nextInt(900)));
                driver.press(KeyCode.TAB);
            }
            driver.type("1." + random.nextInt(100));
            leaveField();
        }

        private void leaveField() {
            switch (random.nextInt(3)) {
                case 0 -> driver.press(KeyCode.ENTER);
                case 1 -> driver.click(somewhere());
                default -> {
                    shortcut(KeyCode.S);
                    driver.press(KeyCode.ENTER);
                }
            }
        }

        private void withAnyQuestionAccepted(KeyCode key) {
            shortcut(key);
            driver.press(KeyCode.ENTER);
        }

        private void shortcut(KeyCode key) {
            driver.press(KeyCode.CONTROL, key);
        }

        private Point2D somewhere() {
            return view.add(random.nextInt(400) - 200, random.nextInt(200) - 100);
        }

        @SafeVarargs
        private <T> T oneOf(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
