package dev.skewer.ui.cards;

import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.Units;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The fields for one direction of an array: a count, and either an axis and a pitch or any vector. */
final class ArrayRun {
    private static final int MAX_COUNT = 10_000;

    enum Along {
        X(Axis.X),
        Y(Axis.Y),
        Z(Axis.Z),
        VECTOR(null);

        private final @Nullable Axis axis;

        Along(@Nullable Axis axis) {
            this.axis = axis;
        }
    }

    private final TextField count;
    private final ChoiceBox<Along> along;
    private final TextField pitch;
    private final Units units;
    private final Snapping snapping;
    private final List<TextField> vector =
            Stream.of(Axis.values()).map(axis -> new TextField()).toList();
    private Vec3 size = Vec3.ZERO;

    ArrayRun(
            Units units,
            Snapping snapping,
            TextField count,
            ChoiceBox<Along> along,
            TextField pitch,
            HBox vectorRow,
            Runnable changed) {
        this.count = count;
        this.along = along;
        this.pitch = pitch;
        this.units = units;
        this.snapping = snapping;
        for (Axis axis : Axis.values()) {
            TextField field = fieldOf(axis);
            field.setPrefWidth(68);
            field.setAccessibleText("Step along " + axis);
            vectorRow.getChildren().addAll(new Label(axis.name()), field);
        }
        Bind.choices(along, List.of(Along.values()), choice -> choice.axis == null ? "Vector" : choice.name());
        along.valueProperty().addListener((property, old, choice) -> {
            Bind.shown(vectorRow, choice.axis == null);
            vectorRow.setDisable(choice.axis != null);
            pitch.setDisable(choice.axis == null);
            suggestPitch();
            changed.run();
        });
        fields().forEach(field -> field.textProperty().addListener(text -> changed.run()));
    }

    /** In the order that Tab visits them. */
    Stream<Node> controls() {
        return Stream.concat(Stream.of(count, along, pitch), vector.stream());
    }

    /** Starts over for a selection of {@code selected} size, with {@code step} to offer as the vector. */
    void reset(int places, Along axis, Vec3 selected, Vec3 step) {
        size = selected;
        count.setText(String.valueOf(places));
        along.setValue(axis);
        suggestPitch();
        Stream.of(Axis.values())
                .forEach(each -> fieldOf(each).setText(units.lengths().format(step.get(each))));
    }

    /**
     * What the fields say.
     *
     * @throws UserError if one cannot be read, which is then marked
     */
    Creation.Run read() {
        fields().forEach(field -> Bind.state(field, "invalid", false));
        double places = read(count, Quantity.NUMBER);
        if (places < 1 || places > MAX_COUNT || places != Math.rint(places)) {
            Bind.state(count, "invalid", true);
            throw new UserError("A count is a whole number from 1 to " + MAX_COUNT);
        }
        Axis axis = along.getValue().axis;
        Vec3 step = axis != null
                ? axis.unit().times(read(pitch, units.lengths()))
                : new Vec3(stepAlong(Axis.X), stepAlong(Axis.Y), stepAlong(Axis.Z));
        return new Creation.Run((int) places, step);
    }

    /** A line for the summary; none for a run of one. */
    String describe() {
        Creation.Run run = read();
        LengthUnit unit = units.get();
        double step = run.step().length();
        Axis axis = along.getValue().axis;
        if (run.count() == 1) {
            return "";
        }
        return axis == null
                ? "\nSteps of " + unit.format(step) + ", " + unit.format((run.count() - 1) * step)
                        + " from first to last"
                : "\n" + axis + ": " + unit.format((run.count() - 1) * step + size.get(axis)) + " long, gaps of "
                        + unit.format(step - size.get(axis));
    }

    private void suggestPitch() {
        Axis axis = along.getValue().axis;
        pitch.setText(axis == null ? "" : units.lengths().format(size.get(axis) + snapping.gridStep.get()));
    }

    private double stepAlong(Axis axis) {
        return read(fieldOf(axis), units.lengths());
    }

    private TextField fieldOf(Axis axis) {
        return vector.get(List.of(Axis.values()).indexOf(axis));
    }

    private Stream<TextField> fields() {
        return Stream.concat(Stream.of(count, pitch), vector.stream());
    }

    private static double read(TextField field, Quantity quantity) {
        try {
            return quantity.parse(field.getText()).applyAsDouble(0);
        } catch (UserError refusal) {
            Bind.state(field, "invalid", true);
            throw refusal;
        }
    }
}
