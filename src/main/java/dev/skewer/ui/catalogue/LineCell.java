package dev.skewer.ui.catalogue;

import dev.skewer.ui.kit.Icons;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows one {@link TileLine}. */
final class LineCell extends ListCell<TileLine> {
    private final Consumer<LineCell> filled;
    private final BiConsumer<TileSection, Node> openMenu;
    private List<Tile> tiles = List.of();
    private @Nullable TileLine shown;

    LineCell(Consumer<LineCell> filled, BiConsumer<TileSection, Node> openMenu) {
        this.filled = filled;
        this.openMenu = openMenu;
        // As wide as the list, which then never scrolls sideways.
        setPrefWidth(0);
    }

    List<Tile> tiles() {
        return tiles;
    }

    @Override
    protected void updateItem(@Nullable TileLine line, boolean empty) {
        super.updateItem(line, empty);
        if (line == null || empty) {
            tiles = List.of();
            setGraphic(null);
        } else if (shown == null || !line.showsAs(shown)) {
            tiles = line.items().stream().map(Tile::new).toList();
            Node content = line.isHeading() ? heading(line) : row(line.columns());
            // The list must not take the keyboard from the view. Consumed any sooner, a press would leave the tooltip
            // up.
            content.setOnMousePressed(Event::consume);
            setGraphic(content);
        }
        shown = empty ? null : line;
        filled.accept(this);
    }

    private Node row(int columns) {
        GridPane row = new GridPane();
        for (int column = 0; column < columns; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / columns);
            row.getColumnConstraints().add(share);
        }
        row.addRow(0, tiles.toArray(Node[]::new));
        return row;
    }

    private Node heading(TileLine line) {
        TileSection section = line.section();
        Label title = new Label(section.title(), Icons.of(line.folded() ? "chevron-right" : "chevron-down"));
        title.getStyleClass().add("section-title");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        HBox bar = new HBox(title);
        bar.getStyleClass().add("catalogue-heading");
        section.folder().ifPresent(folder -> {
            title.setTooltip(new Tooltip(folder.path().toString()));
            Button menu = new Button("", Icons.of("dots-horizontal"));
            menu.getStyleClass().add("icon-button");
            menu.setAccessibleText("Options of " + section.title());
            menu.setFocusTraversable(false);
            menu.setOnAction(event -> openMenu.accept(section, menu));
            bar.getChildren().add(menu);
        });
        Label note = new Label(section.note());
        note.getStyleClass().add("catalogue-note");
        note.setTooltip(new Tooltip(section.note()));
        return section.note().isEmpty() ? bar : new VBox(bar, note);
    }
}
