package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.geometry.RayMethod;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.diagnosis.Explanation;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Each step from the hit table's pixel to its hits, with the numbers. */
public final class StepsPanel {
    private final Editor editor;
    private final Inspection inspection;
    private final LatestJob<List<Explanation.Step>> explaining;
    private List<Explanation.Step> shown = List.of();
    private BooleanSupplier inView = () -> false;

    @FXML
    private ChoiceBox<RayMethod> method;

    @FXML
    private ScrollPane scroll;

    @FXML
    private VBox steps;

    @FXML
    private Label empty;

    public StepsPanel(Editor editor, Inspection inspection) {
        this.editor = editor;
        this.inspection = inspection;
        this.explaining = LatestJob.orElse(List.of(), editor.threads(), this::show);
    }

    public static String titleOf(RayMethod method) {
        return switch (method) {
            case INVERSE -> "Inverse method";
            case UNPROJECT -> "Unproject method";
            case CAMERA -> "Camera method";
        };
    }

    @FXML
    void initialize() {
        Bind.choices(method, List.of(RayMethod.values()), StepsPanel::titleOf);
        Bind.both(method.valueProperty(), inspection.rayMethod);
        scroll.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
                event.consume();
                Bind.copyToClipboard(shown.stream()
                        .map(step -> step.title() + "\n" + valuesOf(step))
                        .collect(Collectors.joining("\n\n")));
                editor.say("Copied the steps");
            }
        });
        inspection.listed.listen(pick -> refresh());
    }

    /** Works only while {@code tab} is open, so that hovering costs nothing otherwise. */
    public void liveIn(Tab tab) {
        inView = tab::isSelected;
        tab.selectedProperty().addListener((property, was, selected) -> refresh());
    }

    private void refresh() {
        ScenePicker picker = editor.state().picker();
        Optional<Pick> listed = inspection.listed.get();
        if (inView.getAsBoolean()) {
            explaining.requestNext(progress -> listed.map(pick -> Explanation.ofPixel(
                                    picker,
                                    pick.projection().view(),
                                    pick.pixel().x(),
                                    pick.pixel().y(),
                                    pick.projection().method())
                            .steps())
                    .orElse(List.of()));
        }
    }

    private static String valuesOf(Explanation.Step step) {
        int width = step.values().stream()
                        .mapToInt(value -> value.label().length())
                        .max()
                        .orElse(0)
                + 2;
        return step.values().stream()
                .map(value -> value.label()
                        + " ".repeat(width - value.label().length())
                        + value.numbers().stream().map(StepsPanel::format).collect(Collectors.joining(", ")))
                .collect(Collectors.joining("\n"));
    }

    private static String format(double number) {
        return number != 0 && Math.abs(number) < 1e-5 ? Decimals.scientific(number) : Decimals.upTo(number, 6);
    }

    private void show(List<Explanation.Step> found) {
        shown = found;
        empty.setVisible(found.isEmpty());
        steps.getChildren().setAll(found.stream().map(StepsPanel::lineFor).toList());
    }

    private static Node lineFor(Explanation.Step step) {
        VBox prose = new VBox(2, label(step.title(), "strong"), label(step.note(), "muted"));
        prose.getStyleClass().add("prose");
        HBox line = new HBox(prose, label(valuesOf(step), "mono"));
        line.getStyleClass().add("step");
        return line;
    }

    private static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        label.setMinHeight(Label.USE_PREF_SIZE);
        return label;
    }
}
