package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.edits.Painting;
import dev.skewer.model.Appearance;
import dev.skewer.model.material.Rgb;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A colour, typed as {@code #rrggbb}, or {@code #rrggbbaa} with its opacity, or chosen from swatches. None means the default: neutral, or a model's own. */
final class ColorRow extends TextRow<Optional<Rgb>> {
    private static final int SWATCH_COLUMNS = 8;
    private static final List<Rgb> SWATCHES = Stream.of(
                    0xf2f2ef, 0xd0d3d8, 0xa2a8b2, 0x777e8a, 0x4c525c, 0x272b32, 0xd9c39c, 0x8a6240, 0xf2a09a, 0xf5c58c,
                    0xf3e39a, 0xb5dc9e, 0x9cdcd2, 0xa3c6f0, 0xc5b3ee, 0xf0b0d5, 0xd9534a, 0xe08a3c, 0xe5c13f, 0x68ad55,
                    0x35a89a, 0x4a86d4, 0x8668cf, 0xd0609f, 0x8f2f2a, 0x9a5720, 0x9a7f1f, 0x3d7034, 0x1f6e65, 0x2b548f,
                    0x54408c, 0x8a3767)
            .map(Rgb::new)
            .toList();

    private final Rectangle chip = new Rectangle(16, 14);
    private final HBox line;

    ColorRow(RowContext context) {
        super(
                context,
                "Colour",
                snapshot -> Painting.painted(snapshot).map(object -> Optional.ofNullable(object.color())),
                color -> color.map(Rgb::hex).orElse("Default"),
                ColorRow::parse);
        MenuButton palette = new MenuButton("", chip, new CustomMenuItem(swatches()), defaultItem());
        palette.getItems().get(0).getStyleClass().add("swatch-item");
        palette.getStyleClass().add("color-button");
        palette.setAccessibleText("Choose a colour");
        palette.setMinWidth(Control.USE_PREF_SIZE);
        field.setAccessibleText("Colour");
        HBox.setHgrow(field, Priority.ALWAYS);
        this.line = new HBox(4, field, palette);
    }

    @Override
    Node control() {
        return line;
    }

    @Override
    void show(Reading<Optional<Rgb>> value) {
        super.show(value);
        chip.setFill(
                value.shared().map(color -> Fx.color(color.orElse(Rgb.NEUTRAL))).orElse(Color.TRANSPARENT));
    }

    private Node swatches() {
        GridPane grid = new GridPane(3, 3);
        for (int index = 0; index < SWATCHES.size(); index++) {
            Rgb color = SWATCHES.get(index);
            Rectangle swatch = new Rectangle(20, 20, Fx.color(color));
            swatch.getStyleClass().add("swatch");
            swatch.setOnMousePressed(event -> choose(color));
            grid.add(swatch, index % SWATCH_COLUMNS, index / SWATCH_COLUMNS);
        }
        return grid;
    }

    private MenuItem defaultItem() {
        MenuItem item = new MenuItem("Default colour");
        item.setOnAction(event -> choose(null));
        return item;
    }

    private void choose(@Nullable Rgb color) {
        context.editor().edit("Change Colour", Painting.paint(color));
        context.done().run();
    }

    private static Edit parse(String text) {
        if (text.isBlank() || text.strip().equalsIgnoreCase("default")) {
            return Painting.paint(null);
        }
        try {
            Color color = Color.web(text.strip());
            OptionalDouble written = Appearance.opacityIn(text);
            return written.isEmpty() && color.isOpaque()
                    ? Painting.paint(Fx.rgb(color))
                    : Painting.paint(Fx.rgb(color), written.orElse(Math.rint(color.getOpacity() * 1000) / 1000));
        } catch (IllegalArgumentException unknown) {
            throw new UserError("Write it as #rrggbb or #rrggbbaa, or as a name such as teal");
        }
    }
}
