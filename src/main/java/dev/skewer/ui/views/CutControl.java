package dev.skewer.ui.views;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.Units;
import dev.skewer.geometry.Bounds;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.viewport.input.Scrolling;
import javafx.fxml.FXML;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.VBox;

/** The cut's height, as a slider and a field over the view. */
public final class CutControl {
    /** The slider stops at round heights, about this many over its length. */
    private static final double STOPS = 100;

    private final Editor editor;
    private final Runnable done;
    private final Cutaway cutaway;
    private final Units units;
    private final Runnable applyTyped = this::apply;
    private boolean refreshing;
    private boolean typed;
    private double notches;

    @FXML
    VBox root;

    @FXML
    Slider slider;

    @FXML
    TextField height;

    CutControl(Editor editor, Units units, Cutaway cutaway, Runnable done) {
        this.editor = editor;
        this.done = done;
        this.cutaway = cutaway;
        this.units = units;
    }

    @FXML
    void initialize() {
        cutaway.cut.follow(on -> {
            if (!on && Bind.hasKeyboard(root)) {
                done.run();
            }
            Bind.shown(root, on);
        });
        Signal.onAny(this::refresh, cutaway.cut, cutaway.height, units.chosen, editor.states());
        refresh();
        slider.valueProperty().addListener((property, old, value) -> {
            if (!refreshing) {
                cutaway.height.set(Rounding.toStep(value.doubleValue(), slider.getBlockIncrement()));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> done.run());
        root.setOnScroll(this::scroll);
        height.textProperty().addListener((property, old, text) -> {
            if (!refreshing) {
                typed = true;
                editor.draft().typed(applyTyped);
            }
        });
        height.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        height.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!height.isFocused()) {
                event.consume();
                edit();
            }
        });
        height.focusedProperty().addListener((property, was, focused) -> {
            if (!focused && !Bind.hasKeyboard(height) && !apply()) {
                revert();
            }
        });
    }

    /** Turns the cut on, and gives the keyboard to its height. */
    public void edit() {
        cutaway.cut.set(true);
        height.requestFocus();
        height.selectAll();
    }

    /** A notch is one stop. A touchpad sends many small parts of a notch, which add up. */
    private void scroll(ScrollEvent event) {
        notches += event.getDeltaY() / Scrolling.notchOf(event);
        double stops = Math.rint(notches);
        notches -= stops;
        cutaway.height.update(y -> Rounding.tidy(y + stops * slider.getBlockIncrement()));
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            revert();
        }
        if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            event.consume();
            if (apply()) {
                done.run();
            }
        }
    }

    /** Returns false if what was typed is no height. */
    private boolean apply() {
        try {
            if (typed) {
                cutaway.height.set(units.lengths().parse(height.getText()).applyAsDouble(cutaway.height.get()));
                revert();
            }
            return true;
        } catch (UserError refusal) {
            Bind.state(height, "invalid", true);
            editor.complain("The cut's height: " + refusal.reason());
            return false;
        }
    }

    private void revert() {
        typed = false;
        Bind.state(height, "invalid", false);
        refresh();
    }

    private void refresh() {
        if (!cutaway.cut.get()) {
            return;
        }
        double y = cutaway.height.get();
        refreshing = true;
        if (!slider.isValueChanging()) {
            Bounds scene = editor.state().picker().bounds();
            double floor = editor.state().storey().elevation();
            double low = Math.min(y, scene.isEmpty() ? 0 : scene.min().y() - floor);
            double high = Math.max(
                    y, scene.isEmpty() ? 2 * Cutaway.PLAN_CUT : scene.max().y() - floor);
            double step = roundBelow(Math.max(high - low, 1e-3) / STOPS);
            slider.setBlockIncrement(step);
            slider.setMin(step * Math.floor(low / step));
            slider.setMax(step * Math.ceil(high / step));
            slider.setValue(y);
        }
        String text = units.lengths().format(y);
        if (!typed && !text.equals(height.getText())) {
            height.setText(text);
        }
        refreshing = false;
    }

    /** The nearest power of ten, or five times one, that is no greater. */
    private static double roundBelow(double length) {
        double power = Math.pow(10, Math.floor(Math.log10(length)));
        return length >= 5 * power ? 5 * power : power;
    }
}
