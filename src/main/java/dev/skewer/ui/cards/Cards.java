package dev.skewer.ui.cards;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Deferred;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The cards and the map's legend. They stand in the column of the properties, where they hide nothing of the view: a card in
 * place of the properties, and the legend below. Only while that column is folded away do they float over the view.
 */
public final class Cards {
    public final Runnable openArray;
    public final Runnable openSuggestions;

    private final FillCard fill;
    private final StackPane cardSlot = slot("card-slot");
    private final StackPane legendSlot = slot("legend-slot");

    public Cards(
            Editor editor,
            Views views,
            Units units,
            Snapping snapping,
            Signal<ToolKind> tool,
            PlacingOptions placing,
            MapOptions mapOptions,
            Supplier<PlaceCommands> place,
            Runnable focusView) {
        ArrayCard array = new ArrayCard(editor, units, snapping, placing, views, focusView);
        SuggestCard suggest = new SuggestCard(editor, units, tool, mapOptions, focusView);
        this.fill = new FillCard(editor, units, placing, place, focusView);
        this.openArray = Deferred.in(cardSlot, "array", array).before(array::open);
        this.openSuggestions = Deferred.in(cardSlot, "suggest", suggest).before(suggest::open);
        Deferred.in(cardSlot, "fill", fill).buildWhen(placing.tool, kind -> kind == ToolKind.FILL);
        Deferred.in(legendSlot, "map-legend", new MapLegend(editor, units, mapOptions, focusView))
                .buildWhen(mapOptions.picture, Optional::isPresent);
    }

    /** {@code column} holds {@code properties}, and is on screen while {@code columnShown}. */
    public void placeIn(VBox column, Node properties, Signal<Boolean> columnShown, StackPane view) {
        VBox.setVgrow(cardSlot, Priority.ALWAYS);
        cardSlot.managedProperty().subscribe(open -> Bind.shown(properties, !open));
        columnShown.follow(docked -> {
            for (StackPane slot : List.of(cardSlot, legendSlot)) {
                (docked ? column : view).getChildren().add(slot);
                Bind.state(slot, "docked", docked);
            }
        });
    }

    public boolean isIdle() {
        return fill.isIdle();
    }

    /** It takes room only while one of its parts shows. */
    private static StackPane slot(String styleClass) {
        StackPane slot = new StackPane();
        slot.getStyleClass().add(styleClass);
        slot.setPickOnBounds(false);
        slot.setManaged(false);
        Runnable update = () -> slot.setManaged(slot.getChildren().stream().anyMatch(Node::isVisible));
        slot.getChildren().subscribe(() -> {
            Node added = slot.getChildren().get(slot.getChildren().size() - 1);
            added.managedProperty().bind(added.visibleProperty());
            added.visibleProperty().subscribe(visible -> update.run());
        });
        return slot;
    }
}
