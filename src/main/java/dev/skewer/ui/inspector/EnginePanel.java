package dev.skewer.ui.inspector;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.EquivalentCamera;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.diagnosis.PastedNumbers;
import dev.skewer.ui.kit.Bind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Compares the ray that the user's own engine computed with the right one. */
public final class EnginePanel {
    private static final Pattern VIEWPORT =
            Pattern.compile("([\\d.]+)\\s*[x×,]\\s*([\\d.]+)\\s*(?:([+-]\\s*[\\d.]+)\\s*([+-]\\s*[\\d.]+))?");
    private static final Pattern PIXEL = Pattern.compile("\\(?\\s*(-?[\\d.]+)[\\s,;]+(-?[\\d.]+)\\s*\\)?");

    private final Inspection inspection;
    private final Views views;
    private final LiveAnalysis analysis;
    private final Runnable focusView;
    private final Supplier<ProbeCommands> probing;
    private Optional<EngineDiagnosis> found = Optional.empty();
    private Optional<AlongRay.Pin> source = Optional.empty();
    private BooleanSupplier inView = () -> false;

    @FXML
    private TextArea view;

    @FXML
    private TextArea projection;

    @FXML
    private TextField viewport;

    @FXML
    private TextField pixel;

    @FXML
    private ChoiceBox<DepthRange> depth;

    @FXML
    private TextField direction;

    @FXML
    private TextField origin;

    @FXML
    private Label verdict;

    @FXML
    private Button pin;

    /** A field that cannot be read. */
    private static final class BadField extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        BadField(TextInputControl field, @Nullable String cause) {
            super(field.getAccessibleText() + ": " + cause);
            Bind.state(field, "invalid", true);
        }
    }

    public EnginePanel(
            Inspection inspection,
            Views views,
            LiveAnalysis analysis,
            Supplier<ProbeCommands> probing,
            Runnable focusView) {
        this.focusView = focusView;
        this.inspection = inspection;
        this.views = views;
        this.analysis = analysis;
        this.probing = probing;
    }

    @FXML
    void initialize() {
        Bind.choices(depth, List.of(DepthRange.values()), range -> switch (range) {
            case ZERO_TO_ONE -> "Depth 0 to 1";
            case MINUS_ONE_TO_ONE -> "Depth −1 to 1";
            case REVERSED -> "Depth reversed";
        });
        depth.setValue(DepthRange.MINUS_ONE_TO_ONE);
        depth.valueProperty().addListener(changed -> check());
        fields().forEach(field -> field.textProperty().addListener(changed -> check()));
        for (TextArea area : List.of(view, projection)) {
            // A text area would keep Tab for itself, and trap the keyboard.
            area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.TAB && !event.isShiftDown() && !event.isControlDown()) {
                    event.consume();
                    (area.equals(view) ? projection : viewport).requestFocus();
                }
            });
        }
        check();
    }

    /** Fills in the matrices, viewport and pixel of the ray in the hit table. */
    @FXML
    void useListedRay() {
        Pick pick = inspection.listed.get().orElseGet(views.active()::pickAtCursor);
        View own = pick.projection().view();
        view.setText(print(own.worldFromView().inverse().toColumnMajor()));
        projection.setText(print(own.projection()));
        depth.setValue(own.depths());
        viewport.setText(Decimals.upTo(own.viewport().width(), 3) + "x"
                + Decimals.upTo(own.viewport().height(), 3));
        pixel.setText(Decimals.upTo(pick.pixel().x(), 3) + ", "
                + Decimals.upTo(pick.pixel().y(), 3));
        direction.requestFocus();
    }

    /** Adds the right ray to the scene, so that the hit table and the steps show what it meets. */
    @FXML
    void pinRightRay() {
        found.ifPresent(diagnosis -> probing.get().pinRay(diagnosis.correct(), source));
        focusView.run();
    }

    @FXML
    void clear() {
        fields().forEach(TextInputControl::clear);
    }

    private List<TextInputControl> fields() {
        return List.of(view, projection, viewport, pixel, direction, origin);
    }

    private void check() {
        fields().forEach(field -> Bind.state(field, "invalid", false));
        found = Optional.empty();
        String text = "Paste your engine's matrices as its debugger prints them, and the ray it computed for a pixel.";
        try {
            if (fields().stream()
                    .allMatch(field -> field.equals(origin) || !field.getText().isBlank())) {
                found = Optional.of(diagnose());
                text = found.get().verdict() + "  The right direction is "
                        + Decimals.upTo(found.get().correct().direction(), 6) + ".";
            }
        } catch (IllegalArgumentException unreadable) {
            text = String.valueOf(unreadable.getMessage());
        }
        verdict.setText(text);
        Bind.state(verdict, "pass", found.filter(EngineDiagnosis::agrees).isPresent());
        Bind.state(
                verdict, "fail", found.filter(diagnosis -> !diagnosis.agrees()).isPresent());
        pin.setDisable(found.isEmpty());
        drawRays();
    }

    /** Draws the two rays only while {@code tab} is open. */
    public void liveIn(Tab tab) {
        inView = tab::isSelected;
        tab.selectedProperty().addListener((property, was, selected) -> drawRays());
    }

    private void drawRays() {
        analysis.engine.set(found.filter(diagnosis -> inView.getAsBoolean()));
    }

    private EngineDiagnosis diagnose() {
        double[] viewMatrix = read(view, PastedNumbers::matrix);
        double[] projectionMatrix = read(projection, PastedNumbers::matrix);
        UnaryOperator<double[]> inOrder = PastedNumbers.looksTransposed(viewMatrix, projectionMatrix)
                ? PastedNumbers::transposed
                : UnaryOperator.identity();
        double[] at = read(pixel, text -> numbers(PIXEL, text, "write it as 475, 300"));
        Viewport rectangle = read(viewport, text -> {
            double[] values = numbers(VIEWPORT, text, "write it as 800x600, or 800x600+X+Y");
            return new Viewport(values[2], values[3], values[0], values[1]);
        });
        View engineView = View.ofMatrices(
                inOrder.apply(viewMatrix), inOrder.apply(projectionMatrix), depth.getValue(), rectangle);
        source = EquivalentCamera.pin(engineView, new Pixel(at[0], at[1]));
        return EngineDiagnosis.of(
                inOrder.apply(viewMatrix),
                inOrder.apply(projectionMatrix),
                depth.getValue(),
                rectangle,
                at[0],
                at[1],
                origin.getText().isBlank() ? null : read(origin, PastedNumbers::vector),
                read(direction, PastedNumbers::vector));
    }

    private static <T> T read(TextInputControl field, Function<String, T> parser) {
        try {
            return parser.apply(field.getText().strip());
        } catch (IllegalArgumentException unreadable) {
            throw new BadField(field, unreadable.getMessage());
        }
    }

    private static double[] numbers(Pattern pattern, String text, String advice) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw new UserError(advice);
        }
        return IntStream.rangeClosed(1, matcher.groupCount())
                .mapToDouble(group -> Double.parseDouble(
                        Objects.requireNonNullElse(matcher.group(group), "0").replace(" ", "")))
                .toArray();
    }

    private static String print(double[] matrix) {
        return IntStream.range(0, 4)
                .mapToObj(line -> Arrays.stream(matrix, 4 * line, 4 * line + 4)
                        .mapToObj(number -> Decimals.upTo(number, 7))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }
}
