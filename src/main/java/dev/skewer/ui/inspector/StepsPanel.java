package dev.skewer.ui.inspector;

import dev.skewer.analysis.Explanation;
import dev.skewer.analysis.ScenePicker;
import dev.skewer.editor.Decimals;
import dev.skewer.editor.LatestJob;
import dev.skewer.tools.Pick;
import dev.skewer.tools.Workspace;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Each step from the hit table's pixel to its hits, with the numbers. */
public final class StepsPanel {
    private final Workspace workspace;
    private final LatestJob<List<Explanation.Step>> explaining;
    private BooleanSupplier inView = () -> false;

    @FXML
    private ListView<Explanation.Step> steps;

    public StepsPanel(Workspace workspace) {
        this.workspace = workspace;
        this.explaining = new LatestJob<>(
                workspace.editor.threads(), found -> steps.getItems().setAll(found));
    }

    @FXML
    void initialize() {
        steps.setCellFactory(list -> new StepCell());
        steps.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
                event.consume();
                Bind.copyToClipboard(steps.getItems().stream()
                        .map(step -> step.title() + "\n" + valuesOf(step))
                        .collect(Collectors.joining("\n\n")));
                workspace.editor.say("Copied the steps");
            }
        });
        workspace.listed.listen(pick -> refresh());
    }

    /** Works only while {@code tab} is open, so that hovering costs nothing otherwise. */
    public void liveIn(Tab tab) {
        inView = tab::isSelected;
        tab.setOnSelectionChanged(event -> refresh());
    }

    private void refresh() {
        ScenePicker picker = workspace.state().picker();
        Optional<Pick> listed = workspace.listed.get();
        if (inView.getAsBoolean()) {
            explaining.request(progress -> listed.map(pick -> Explanation.ofPixel(
                                    picker,
                                    pick.sight().view(),
                                    pick.pixel().x(),
                                    pick.pixel().y(),
                                    pick.sight().method())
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
        return number != 0 && Math.abs(number) < 1e-5
                ? String.format(Locale.ROOT, "%.1e", number)
                : Decimals.upTo(number, 6);
    }

    private static final class StepCell extends ListCell<Explanation.Step> {
        private static final double PROSE_SHARE = 0.42;

        private final Label title = new Label();
        private final Label note = new Label();
        private final Label values = new Label();
        private final HBox line;

        StepCell() {
            title.getStyleClass().add("strong");
            note.getStyleClass().add("muted");
            values.getStyleClass().add("mono");
            note.setWrapText(true);
            note.prefWidthProperty().bind(widthProperty().multiply(PROSE_SHARE));
            VBox prose = new VBox(2, title, note);
            prose.minWidthProperty().bind(note.prefWidthProperty());
            prose.prefWidthProperty().bind(note.prefWidthProperty());
            line = new HBox(16, prose, values);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Explanation.@Nullable Step step, boolean empty) {
            super.updateItem(step, empty);
            setGraphic(step == null ? null : line);
            if (step != null) {
                title.setText(step.title());
                note.setText(step.note());
                values.setText(valuesOf(step));
                setAccessibleText(step.title() + ". " + values.getText());
            }
        }
    }
}
