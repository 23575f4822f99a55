package dev.skewer.ui.files;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.CommandQueue;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.base.units.Unit;
import dev.skewer.editing.Editor;
import dev.skewer.formats.lists.ColumnRole;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Bind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Shows the top of a box list, lets the user say what its columns and positions mean, and shows what results. */
public final class ListCard {
    private static final int SHOWN_ROWS = 6;
    private static final int MAX_COLUMNS = 60;

    /** Whether the list reads without an error as the card stands. It stays true while that is being found out. */
    final BooleanProperty readable = new SimpleBooleanProperty(true);

    private final CommandQueue queue;
    private final LengthUnit shownIn;
    private final LatestJob<Runnable> trial;
    private final List<ChoiceBox<ColumnRole>> roles = new ArrayList<>();
    private ListChoices.Sample opening;
    private boolean filling;

    @FXML
    private Node sheetChoice;

    @FXML
    private ChoiceBox<String> sheet;

    @FXML
    private GridPane table;

    @FXML
    private ChoiceBox<Unit> unit;

    @FXML
    private ChoiceBox<Axis> up;

    @FXML
    private ChoiceBox<Anchor> anchor;

    @FXML
    private Label result;

    @FXML
    private BoundsSketch sketch;

    ListCard(ListChoices.Sample opening, Editor editor, LengthUnit shownIn) {
        this.opening = opening;
        this.queue = editor.queue();
        this.shownIn = shownIn;
        this.trial = new LatestJob<>(editor.threads(), Runnable::run, editor.threads()::alert);
    }

    @FXML
    void initialize() {
        Bind.shown(sheetChoice, opening.sheets().size() > 1);
        Bind.choices(sheet, opening.sheets(), name -> name);
        Bind.choices(up, List.of(Axis.Y, Axis.Z), Axis::name);
        Bind.choices(anchor, List.of(Anchor.values()), Anchor::title);
        sheet.setValue(opening.likely().options().sheet().orElse(null));
        sheet.valueProperty().addListener(changed -> turnToSheet());
        Stream.of(unit, up, anchor).forEach(box -> box.valueProperty().addListener(changed -> tryReading()));
        fill();
    }

    ListChoices chosen() {
        List<ColumnRole> all = new ArrayList<>(opening.likely().roles());
        IntStream.range(0, roles.size())
                .forEach(column -> all.set(column, roles.get(column).getValue()));
        return new ListChoices(
                opening.likely().file(),
                new ReadOptions(
                        Optional.ofNullable(unit.getValue()),
                        Optional.of(up.getValue()),
                        Optional.of(anchor.getValue()),
                        opening.likely().options().sheet()),
                all);
    }

    private void turnToSheet() {
        Path file = opening.likely().file();
        Optional<String> name = Optional.of(sheet.getValue());
        queue.<Runnable>submit(
                "Reading the sheet",
                progress -> {
                    try {
                        ListChoices.Sample other = ListChoices.look(file, name, progress);
                        return () -> {
                            opening = other;
                            fill();
                        };
                    } catch (UserError problem) {
                        return () -> refuse(file, problem);
                    }
                },
                Runnable::run);
    }

    private void fill() {
        filling = true;
        ReadOptions likely = opening.likely().options();
        Bind.choices(
                unit,
                Stream.concat(Unit.DEFAULT_LENGTHS.stream(), likely.unit().stream())
                        .distinct()
                        .toList(),
                Unit::title);
        unit.setValue(likely.unit().orElse(null));
        likely.up().ifPresent(up::setValue);
        likely.anchor().ifPresent(anchor::setValue);
        roles.clear();
        table.getChildren().clear();
        IntStream.range(0, Math.min(MAX_COLUMNS, opening.titles().size())).forEach(this::addColumn);
        filling = false;
        tryReading();
    }

    private void addColumn(int column) {
        ChoiceBox<ColumnRole> role = new ChoiceBox<>();
        Bind.choices(role, List.of(ColumnRole.values()), ColumnRole::word);
        role.setValue(opening.likely().roles().get(column));
        role.setAccessibleText("Meaning of " + opening.titles().get(column));
        role.setMaxWidth(Double.MAX_VALUE);
        role.valueProperty().addListener(changed -> tryReading());
        roles.add(role);
        List<String> cells = Stream.concat(
                        Stream.of(opening.titles()), opening.rows().stream().limit(SHOWN_ROWS))
                .map(row -> column < row.size() ? row.get(column).replace('\n', ' ') : "")
                .toList();
        // A workbook's table often starts after some empty columns.
        if (cells.stream().allMatch(String::isBlank)) {
            return;
        }
        table.add(role, column, 0);
        for (int row = 0; row < cells.size(); row++) {
            Label cell = new Label(cells.get(row));
            cell.getStyleClass().addAll(row == 0 ? List.of("list-cell-text", "strong") : List.of("list-cell-text"));
            table.add(cell, column, row + 1);
        }
    }

    private void tryReading() {
        if (filling) {
            return;
        }
        ListChoices choices = chosen();
        boolean positioned =
                choices.roles().stream().anyMatch(List.of(ColumnRole.X, ColumnRole.Y, ColumnRole.Z)::contains);
        up.setDisable(!positioned);
        anchor.setDisable(!positioned);
        readable.set(true);
        result.setText("Reading…");
        trial.request(progress -> {
            try {
                Scene scene = choices.read(progress).scene();
                String summary = describe(scene, positioned);
                List<Bounds> boxes = scene.objects().all().stream()
                        .map(Placed::bounds)
                        .filter(box -> !box.isEmpty())
                        .limit(BoundsSketch.MAX_COUNT)
                        .toList();
                return () -> showResult(summary, boxes, true);
            } catch (UserError problem) {
                return () -> refuse(choices.file(), problem);
            }
        });
    }

    private String describe(Scene scene, boolean positioned) {
        Bounds bounds = scene.bounds();
        String count = Decimals.count(scene.objects().size(), "object");
        if (bounds.isEmpty()) {
            return count;
        }
        double lowest = Rounding.tidy(bounds.min().y());
        return count + (positioned ? "" : ", set out in rows") + "\n"
                + shownIn.format(bounds.size().x()) + " wide, "
                + shownIn.format(bounds.size().y()) + " high, "
                + shownIn.format(bounds.size().z()) + " deep\n"
                + (lowest == 0
                        ? "The lowest stands on the ground."
                        : "The lowest is " + shownIn.format(Math.abs(lowest)) + (lowest < 0 ? " below" : " above")
                                + " the ground.");
    }

    private void refuse(Path file, UserError problem) {
        showResult(
                String.valueOf(problem.getMessage()).replace(file + ": ", "Cannot be read like this: "),
                List.of(),
                false);
    }

    private void showResult(String text, List<Bounds> boxes, boolean ok) {
        if (!trial.isOutdated()) {
            result.setText(text);
            Bind.state(result, "fail", !ok);
            sketch.show(boxes);
            readable.set(ok);
        }
    }
}
