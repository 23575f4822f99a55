package dev.skewer.ui.cards;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.catalogue.Things;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.fill.AreaFill;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.model.Components;
import dev.skewer.model.Limits;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.CardKeyboard;
import dev.skewer.ui.viewport.ViewportNode;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The choices for filling an area. It shows while the Fill tool is in hand. */
public final class FillCard {
    private final Editor editor;
    private final AreaFill fill;
    private final Runnable focusView;
    private final PlacingOptions placing;
    private final Units units;
    private final Supplier<PlaceCommands> place;
    private final Set<TextField> unreadable = new HashSet<>();

    @FXML
    private Node root;

    @FXML
    private MenuButton thing;

    @FXML
    private ChoiceBox<Boolean> rows;

    @FXML
    private TextField aisle;

    @FXML
    private TextField gap;

    @FXML
    private TextField backGap;

    @FXML
    private TextField direction;

    @FXML
    private TextField along;

    @FXML
    private TextField across;

    @FXML
    private Label summary;

    @FXML
    private Button search;

    @FXML
    private Button cancel;

    @FXML
    private Button apply;

    FillCard(Editor editor, Units units, PlacingOptions placing, Supplier<PlaceCommands> place, Runnable focusView) {
        this.editor = editor;
        this.placing = placing;
        this.units = units;
        this.place = place;
        this.fill = new AreaFill(editor, placing.tool, placing);
        this.focusView = focusView;
    }

    @FXML
    void initialize() {
        Bind.choices(rows, List.of(false, true), backToBack -> backToBack ? "Back to back" : "Single");
        Bind.both(rows.valueProperty(), fill.backToBack);
        bind(aisle, placing.aisle, units::lengths, 0);
        bind(gap, placing.gap, units::lengths, 0);
        bind(backGap, fill.backGap, units::lengths, 0);
        fill.backToBack.follow(paired -> backGap.setDisable(!paired));
        bind(direction, placing.turn, () -> Quantity.ANGLE, Double.NEGATIVE_INFINITY);
        bind(along, fill.along, units::lengths, Double.NEGATIVE_INFINITY);
        bind(across, fill.across, units::lengths, Double.NEGATIVE_INFINITY);
        fill.summary.follow(summary::setText);
        placing.inHand.follow(held -> thing.setText(held.map(Prototype::name).orElse("Choose…")));
        thing.setOnShowing(event -> listThings());
        listThings();
        placing.tool.follow(kind -> show(kind == ToolKind.FILL));
        placing.area.listen(area -> area.ifPresent(outlined -> {
            aisle.requestFocus();
            aisle.selectAll();
        }));
        CardKeyboard.answerWith(root, () -> apply, cancel);
        CardKeyboard.own(
                root, List.of(thing, rows, aisle, gap, backGap, direction, along, across, search, cancel, apply));
        // Turning the view takes the focus from the card, and Enter must still fill.
        root.sceneProperty().addListener((property, old, scene) -> {
            if (scene != null) {
                scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
                    if (root.isVisible()
                            && event.getCode() == KeyCode.ENTER
                            && event.getTarget() instanceof ViewportNode) {
                        apply.fire();
                    }
                });
            }
        });
    }

    boolean isIdle() {
        return fill.isIdle();
    }

    @FXML
    void search() {
        fill.search();
        apply.requestFocus();
    }

    @FXML
    void apply() {
        fill.apply();
    }

    @FXML
    void cancel() {
        editor.inTurn(placing::putDown);
    }

    private void show(boolean shown) {
        if (shown && placing.inHand.get().isEmpty()) {
            fill.useSelection();
        } else if (!shown && root.isVisible()) {
            focusView.run();
        }
        root.setVisible(shown);
        root.applyCss();
    }

    private void listThings() {
        Snapshot snapshot = editor.state().committed();
        MenuItem selection = item("The selection", fill::useSelection);
        selection.setDisable(!snapshot.selection().hasObjects());
        thing.getItems().setAll(selection);
        Components components = snapshot.objects().components();
        components.all().forEach(component -> thing.getItems()
                .add(item(component.name(), () -> place.get().take(Things.of(components, component.id())))));
    }

    private static MenuItem item(String title, Runnable chosen) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> chosen.run());
        return item;
    }

    /** A value is taken as it is typed. While a field cannot be read, nothing can be filled. */
    private void bind(TextField field, Signal<Double> value, Supplier<Quantity> quantity, double least) {
        AtomicBoolean syncing = new AtomicBoolean();
        Runnable showValue = () -> {
            if (!syncing.getAndSet(true)) {
                field.setText(quantity.get().format(value.get()));
                mark(field, true);
                syncing.set(false);
            }
        };
        Signal.onAny(showValue, value, units.chosen, placing.tool);
        showValue.run();
        Bind.selectAllOnFirstPress(field);
        field.textProperty().addListener((property, old, text) -> {
            if (!syncing.getAndSet(true)) {
                OptionalDouble typed = read(text, quantity.get(), least);
                mark(field, typed.isPresent());
                typed.ifPresent(value::set);
                syncing.set(false);
            }
        });
    }

    private void mark(TextField field, boolean readable) {
        if (readable) {
            unreadable.remove(field);
        } else {
            unreadable.add(field);
        }
        Bind.state(field, "invalid", !readable);
        apply.setDisable(!unreadable.isEmpty());
        search.setDisable(!unreadable.isEmpty());
    }

    private static OptionalDouble read(String text, Quantity quantity, double least) {
        try {
            double value = quantity.parse(text).applyAsDouble(0);
            return value >= least && Limits.allows(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (UserError notANumber) {
            return OptionalDouble.empty();
        }
    }
}
