package dev.skewer.ui;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.model.building.Opening;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** The sizes that the tool in hand builds with. It shows only for tools that have any. */
public final class ToolOptionsBar {
    private final Runnable done;
    private final BuildingOptions building;
    private final Signal<Boolean> straighten;
    private final Signal<ToolKind> tool;
    private final Units units;
    private final PlacingOptions placing;
    private final CheckBox straightenBox = new CheckBox("Straighten: turn the line between the two points onto X or Z");

    private final CheckBox storeyHeight = new CheckBox("Storey's height");
    private final Signal<Boolean> hasStoreys = new Signal<>(false);

    @FXML
    private HBox root;

    ToolOptionsBar(
            Editor editor,
            Units units,
            Signal<ToolKind> tool,
            PlacingOptions placing,
            BuildingOptions building,
            Signal<Boolean> straighten,
            Runnable done) {
        this.done = done;
        editor.states().follow(state -> hasStoreys.set(state.scene().storeys().areStored()));
        this.building = building;
        this.straighten = straighten;
        this.tool = tool;
        this.units = units;
        this.placing = placing;
    }

    @FXML
    void initialize() {
        ChoiceBox<BuildingOptions.WallLine> line = new ChoiceBox<>();
        line.setId("tool-line");
        line.setAccessibleText("The line that is drawn");
        Bind.choices(line, List.of(BuildingOptions.WallLine.values()), BuildingOptions.WallLine::title);
        Bind.both(line.valueProperty(), building.line);
        straightenBox.setId("tool-straighten");
        straightenBox.setFocusTraversable(false);
        Bind.both(straightenBox.selectedProperty(), straighten);
        straightenBox.setOnAction(event -> done.run());
        line.setOnHidden(event -> done.run());
        storeyHeight.setFocusTraversable(false);
        Bind.both(storeyHeight.selectedProperty(), building.wallsFollowStorey);
        storeyHeight.setOnAction(event -> done.run());
        Signal.onAny(() -> fill(line), tool, units.chosen, hasStoreys, building.wallsFollowStorey);
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                done.run();
            }
        });
    }

    private void fill(Node line) {
        BuildingOptions sizes = building;
        List<Node> items =
                switch (tool.get()) {
                    case WALL ->
                        Stream.of(
                                        Stream.of(field("Thickness", sizes.wallThickness, false)),
                                        hasStoreys.get() ? Stream.of(storeyHeight) : Stream.<Node>empty(),
                                        hasStoreys.get() && sizes.wallsFollowStorey.get()
                                                ? Stream.<Node>empty()
                                                : Stream.of(field("Height", sizes.wallHeight, false)),
                                        Stream.of(line))
                                .<Node>flatMap(some -> some)
                                .toList();
                    case DOOR -> fieldsFor(Opening.Kind.DOOR);
                    case WINDOW -> fieldsFor(Opening.Kind.WINDOW);
                    case GAP -> fieldsFor(Opening.Kind.GAP);
                    case FLOOR -> List.of(field("Thickness", sizes.floorThickness, false));
                    case CEILING -> List.of(field("Thickness", sizes.ceilingThickness, false));
                    case RAISE -> List.of(field("Height", sizes.solidHeight, false));
                    case PLACE -> List.of(field("Aisle", placing.aisle, true), field("Gap", placing.gap, true));
                    case SCALE_UNDERLAY -> List.of(straightenBox);
                    default -> List.of();
                };
        root.getChildren().setAll(items);
        root.setVisible(!items.isEmpty());
        root.applyCss();
    }

    private List<Node> fieldsFor(Opening.Kind kind) {
        BuildingOptions.OpeningSize size = building.sizeOf(kind);
        List<Node> fields = List.of(
                field("Width", size.width(), false),
                field("Height", size.height(), false),
                field("Sill", size.sill(), true));
        return kind == Opening.Kind.DOOR ? fields.subList(0, 2) : fields;
    }

    /** A length is taken as it is typed, so there is nothing to confirm before the next click. */
    private Node field(String name, Signal<Double> length, boolean mayBeZero) {
        TextField field = new TextField(units.lengths().format(length.get()));
        field.setId("tool-" + name.toLowerCase(Locale.ROOT));
        field.setAccessibleText(name);
        field.setPrefColumnCount(5);
        Bind.selectAllOnFirstPress(field);
        double before = length.get();
        field.textProperty().addListener((property, old, text) -> {
            OptionalDouble typed = read(text, before, mayBeZero);
            Bind.state(field, "invalid", typed.isEmpty());
            length.set(typed.orElse(before));
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused && !Bind.hasKeyboard(field)) {
                field.setText(units.lengths().format(length.get()));
            }
        });
        Label label = new Label(name);
        // Otherwise the number that follows a click on it would turn the view.
        label.setOnMousePressed(event -> field.requestFocus());
        HBox labelled = new HBox(6, label, field);
        labelled.setAlignment(Pos.CENTER_LEFT);
        return labelled;
    }

    private OptionalDouble read(String text, double old, boolean mayBeZero) {
        try {
            double length = units.lengths().parse(text).applyAsDouble(old);
            return length > 0 || (mayBeZero && length == 0) ? OptionalDouble.of(length) : OptionalDouble.empty();
        } catch (UserError unreadable) {
            return OptionalDouble.empty();
        }
    }
}
