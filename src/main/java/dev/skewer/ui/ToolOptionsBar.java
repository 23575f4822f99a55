package dev.skewer.ui;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.Options;
import dev.skewer.model.building.Opening;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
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
    private final Options options;
    private final Runnable done;
    private final CheckBox straighten = new CheckBox("Straighten: turn the line between the two points onto X or Z");

    @FXML
    private HBox root;

    ToolOptionsBar(Options options, Runnable done) {
        this.options = options;
        this.done = done;
    }

    @FXML
    void initialize() {
        ChoiceBox<BuildingOptions.Line> line = new ChoiceBox<>();
        line.setId("tool-line");
        line.setAccessibleText("The line that is drawn");
        Bind.choices(line, List.of(BuildingOptions.Line.values()), BuildingOptions.Line::title);
        Bind.both(line.valueProperty(), options.building.line);
        straighten.setId("tool-straighten");
        straighten.setFocusTraversable(false);
        Bind.both(straighten.selectedProperty(), options.straighten);
        straighten.setOnAction(event -> done.run());
        line.setOnHidden(event -> done.run());
        Signal.onAny(() -> fill(line), options.tool, options.unit);
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                done.run();
            }
        });
    }

    private void fill(Node line) {
        BuildingOptions sizes = options.building;
        List<Node> items =
                switch (options.tool.get()) {
                    case WALL ->
                        List.of(
                                field("Thickness", sizes.wallThickness, false),
                                field("Height", sizes.wallHeight, false),
                                line);
                    case DOOR -> fieldsFor(Opening.Kind.DOOR);
                    case WINDOW -> fieldsFor(Opening.Kind.WINDOW);
                    case GAP -> fieldsFor(Opening.Kind.GAP);
                    case FLOOR -> List.of(field("Thickness", sizes.floorThickness, false));
                    case CEILING -> List.of(field("Thickness", sizes.ceilingThickness, false));
                    case RAISE -> List.of(field("Height", sizes.solidHeight, false));
                    case PLACE ->
                        List.of(field("Aisle", options.placing.aisle, true), field("Gap", options.placing.gap, true));
                    case SCALE_UNDERLAY -> List.of(straighten);
                    case SELECT,
                            MOVE,
                            ROTATE,
                            RESIZE,
                            DRAW,
                            FILL,
                            CAMERA,
                            SCANNER,
                            LIDAR,
                            ROUTE,
                            AREA,
                            DIMENSION,
                            LABEL,
                            MEASURE -> List.of();
                };
        root.getChildren().setAll(items);
        root.setVisible(!items.isEmpty());
        root.applyCss();
    }

    private List<Node> fieldsFor(Opening.Kind kind) {
        BuildingOptions.OpeningSize size = options.building.sizeOf(kind);
        List<Node> fields = List.of(
                field("Width", size.width(), false),
                field("Height", size.height(), false),
                field("Sill", size.sill(), true));
        return kind == Opening.Kind.DOOR ? fields.subList(0, 2) : fields;
    }

    /** A length is taken as it is typed, so there is nothing to confirm before the next click. */
    private Node field(String name, Signal<Double> length, boolean mayBeZero) {
        TextField field = new TextField(options.lengths().format(length.get()));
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
            if (!focused && !field.equals(root.getScene().getFocusOwner())) {
                field.setText(options.lengths().format(length.get()));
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
            double length = options.lengths().parse(text).applyAsDouble(old);
            return length > 0 || (mayBeZero && length == 0) ? OptionalDouble.of(length) : OptionalDouble.empty();
        } catch (UserError unreadable) {
            return OptionalDouble.empty();
        }
    }
}
