package dev.skewer.ui.properties;

import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;

/** A number that is typed, with units and sums, or scrubbed by dragging its label. */
final class NumberRow extends TextRow<Double> {
    private static final double FINE = 0.1;
    private static final double DEAD_PIXELS = 3;

    private final Function<DoubleUnaryOperator, Edit> edit;
    private final double stepPerPixel;
    private DoubleUnaryOperator allowed = DoubleUnaryOperator.identity();
    private double lastX;
    private double scrubbed;
    private boolean pressed;
    private boolean scrubbing;

    NumberRow(
            RowContext context,
            String name,
            Supplier<Quantity> quantity,
            double stepPerPixel,
            Function<Snapshot, Stream<Double>> values,
            Function<DoubleUnaryOperator, Edit> edit) {
        super(
                context,
                name,
                values.andThen(all -> all.map(Rounding::tidy)),
                value -> quantity.get().format(value),
                text -> edit.apply(quantity.get().parse(text)));
        this.edit = edit;
        this.stepPerPixel = stepPerPixel;
        field.getStyleClass().add("number");
    }

    /** Keeps scrubbing to the values that {@code nearestAllowed} gives. */
    void scrubTo(DoubleUnaryOperator nearestAllowed) {
        allowed = nearestAllowed;
    }

    @Override
    void adopt(Label label) {
        super.adopt(label);
        label.setCursor(Cursor.H_RESIZE);
        label.setOnMousePressed(event -> {
            label.requestFocus();
            pressed = true;
            lastX = event.getScreenX();
            scrubbed = 0;
        });
        label.setOnMouseDragged(this::scrub);
        label.setOnKeyPressed(event -> {
            event.consume();
            if (event.getCode() == KeyCode.ESCAPE) {
                pressed = false;
                scrubbing = false;
                context.editor().endPreview();
            }
        });
        label.setOnMouseReleased(event -> {
            if (scrubbing) {
                context.editor().edit("Change " + getName(), scrubEdit());
            }
            if (pressed && !scrubbing) {
                field.requestFocus();
            } else {
                context.done().run();
            }
            pressed = false;
            scrubbing = false;
        });
    }

    private void scrub(MouseEvent event) {
        scrubbing |= pressed && Math.abs(event.getScreenX() - lastX) > DEAD_PIXELS;
        if (scrubbing) {
            scrubbed += Math.rint(event.getScreenX() - lastX) * stepPerPixel * (event.isShiftDown() ? FINE : 1);
            lastX = event.getScreenX();
            context.editor().preview(scrubEdit());
        }
    }

    private Edit scrubEdit() {
        double amount = scrubbed;
        return edit.apply(old -> allowed.applyAsDouble(Rounding.tidy(old + amount)));
    }
}
