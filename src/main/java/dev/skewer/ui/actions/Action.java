package dev.skewer.ui.actions;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Something the user can do. This one definition feeds its menu entry, button, key, palette line and shortcut sheet line. */
public final class Action implements Entry {
    private final String name;
    private final Runnable effect;
    private final StringProperty title;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private final BooleanProperty checked = new SimpleBooleanProperty();
    private final List<KeyCodeCombination> keys = new ArrayList<>();
    private Executor turns = Runnable::run;
    private boolean checkable;
    private @Nullable String icon;

    private Action(String name, Runnable effect) {
        this.name = name;
        this.effect = effect;
        this.title = new SimpleStringProperty(name);
    }

    public static Action of(String name, Runnable effect) {
        return new Action(name, effect);
    }

    /** Turns {@code option} on and off. */
    public static Action toggle(String name, Signal<Boolean> option) {
        return of(name, () -> option.update(on -> !on)).checkedWhen(option, on -> on);
    }

    /** Sets {@code option} to {@code value}, as one of several choices. */
    public static <T> Action choice(String name, Signal<T> option, T value) {
        return of(name, () -> option.set(value)).checkedWhen(option, value::equals);
    }

    /** Takes a tool in hand. */
    public static Action tool(String name, Signal<ToolKind> inHand, ToolKind kind, String key, String icon) {
        return choice(name + " Tool", inHand, kind).keys(key).icon(icon);
    }

    /** Gives it keys, written as {@link KeyCombination#valueOf} reads them. Menus show the first. */
    public Action keys(String... combinations) {
        Stream.of(combinations)
                .map(text -> (KeyCodeCombination) KeyCombination.valueOf(text))
                .forEach(keys::add);
        return this;
    }

    public Action icon(String iconName) {
        icon = iconName;
        return this;
    }

    public <T> Action enabledWhen(Signal<T> signal, Predicate<T> condition) {
        signal.follow(value -> enabled.set(condition.test(value)));
        return this;
    }

    public <T> Action checkedWhen(Signal<T> signal, Predicate<T> condition) {
        checkable = true;
        signal.follow(value -> checked.set(condition.test(value)));
        return this;
    }

    /** Lets the title follow the state, as in "Undo Move". The name stays. */
    public <T> Action titled(Signal<T> signal, Function<T, String> text) {
        signal.follow(value -> title.set(text.apply(value)));
        return this;
    }

    public String name() {
        return name;
    }

    public List<KeyCombination> combinations() {
        return List.copyOf(keys);
    }

    public boolean isEnabled() {
        return enabled.get();
    }

    /** Runs it in its turn, if it is enabled by then. */
    public void run() {
        run(() -> {});
    }

    void run(Runnable ifDisabled) {
        turns.execute(() -> (isEnabled() ? effect : ifDisabled).run());
    }

    void takeTurnsIn(Executor executor) {
        turns = executor;
    }

    /** The first key as this system's keyboard has it, or an empty string. */
    public String keyText() {
        return OperatingSystem.nameKeys(keyInManual());
    }

    String keyInManual() {
        return keys.isEmpty() ? "" : KeyText.of(keys.get(0));
    }

    /** {@code chosen} says, when the item fires, whether the user chose it. */
    MenuItem toMenuItem(BooleanSupplier chosen) {
        Runnable runIfChosen = () -> {
            if (chosen.getAsBoolean()) {
                run();
            }
        };
        MenuItem item = checkable ? new CheckMenuItem() : new MenuItem();
        item.setMnemonicParsing(false);
        item.textProperty().bind(title);
        item.disableProperty().bind(enabled.not());
        item.setAccelerator(keys.isEmpty() ? null : keys.get(0));
        item.setOnAction(event -> runIfChosen.run());
        if (item instanceof CheckMenuItem check) {
            item.setOnAction(runAndMirror(runIfChosen, check.selectedProperty()));
        } else if (icon != null) {
            item.setGraphic(Icons.of(icon));
        }
        return item;
    }

    /** A button that shows the icon, with the name and key in its tooltip. */
    public ButtonBase toButton() {
        ButtonBase button = checkable ? new ToggleButton() : new Button();
        button.getStyleClass().add("icon-button");
        button.setGraphic(Icons.of(Objects.requireNonNull(icon, name)));
        button.disableProperty().bind(enabled.not());
        button.accessibleTextProperty().bind(title);
        // A tooltip is a window of its own, too costly to make for every button at launch.
        Deferred tip = new Deferred(() -> button.setTooltip(toTooltip()));
        button.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> tip.build());
        button.setAccessibleHelp(keyText());
        button.setOnAction(
                button instanceof ToggleButton toggle
                        ? runAndMirror(this::run, toggle.selectedProperty())
                        : event -> run());
        return button;
    }

    private Tooltip toTooltip() {
        Tooltip tooltip = new Tooltip();
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.textProperty().bind(title.concat(keys.isEmpty() ? "" : "   " + keyText()));
        return tooltip;
    }

    /** A control flips its own tick when used; this puts it back to what the action says. */
    private EventHandler<ActionEvent> runAndMirror(Runnable work, BooleanProperty tick) {
        tick.set(checked.get());
        checked.addListener((property, was, now) -> tick.set(now));
        return event -> {
            work.run();
            tick.set(checked.get());
        };
    }
}
