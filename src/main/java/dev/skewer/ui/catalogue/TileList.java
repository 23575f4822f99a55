package dev.skewer.ui.catalogue;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.SceneComponent;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

/** Lays the sections out as rows of tiles in a list, which makes nodes only for those on screen, and keeps a cursor in them. */
final class TileList {
    private static final double MIN_TILE_WIDTH = Thumbnails.WIDTH + 8;
    private static final double SCROLL_BAR = 18;

    /** A tile, or with no item its section's heading. */
    record Spot(TileSection section, Optional<CatalogueItem> item) {}

    private final ListView<TileLine> list;
    private final Sections sections;
    private final Thumbnails thumbnails;
    private final PlacingOptions placing;
    private final Units units;
    private final Set<LineCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<String> folded = new HashSet<>();
    private String query = "";
    private int columns = 2;
    private int cursorLine;
    private int cursorColumn;

    TileList(
            ListView<TileLine> list,
            Threads threads,
            Units units,
            PlacingOptions placing,
            Sections sections,
            BiConsumer<TileSection, Node> openMenu) {
        this.list = list;
        this.sections = sections;
        this.placing = placing;
        this.units = units;
        this.thumbnails = new Thumbnails(
                threads,
                () -> shownCells().flatMap(cell -> cell.tiles().stream()).map(tile -> tile.item),
                this::repaint);
        list.setCellFactory(view -> new LineCell(this::paint, openMenu));
        list.widthProperty().addListener((property, old, width) -> {
            int fitting = Math.max(1, (int) ((width.doubleValue() - SCROLL_BAR) / MIN_TILE_WIDTH));
            if (fitting != columns) {
                columns = fitting;
                Platform.runLater(this::layOut);
            }
        });
        sections.all.listen(all -> {
            thumbnails.keepOnly(all.stream()
                    .flatMap(section -> section.items().stream())
                    .map(CatalogueItem::source)
                    .collect(Collectors.toSet()));
            layOut();
        });
        Signal.onAny(this::repaint, sections.counts, units.chosen);
    }

    boolean isIdle() {
        return thumbnails.isIdle();
    }

    /** The cursor goes to the best match. */
    void search(String text) {
        query = text;
        list.getItems().setAll(TileLine.of(sections.all.get(), query, folded, columns));
        list.scrollTo(0);
        toBestMatch();
    }

    /** With no search, that is the first tile. */
    void toBestMatch() {
        Optional<CatalogueItem> best =
                list.getItems().stream().flatMap(line -> line.items().stream()).min(CatalogueItem.bestFor(query));
        int line =
                best.map(item -> indexOf(each -> each.items().contains(item))).orElse(0);
        moveTo(
                line,
                best.map(item -> list.getItems().get(line).items().indexOf(item))
                        .orElse(0));
    }

    void scrollToCursor() {
        Lists.flowOf(list).ifPresent(flow -> flow.scrollTo(cursorLine));
    }

    void toggle(TileSection section) {
        if (!folded.remove(section.key())) {
            folded.add(section.key());
        }
        layOut();
    }

    void reveal(String key) {
        folded.remove(key);
        layOut();
        int heading = Math.max(0, indexOf(line -> line.section().key().equals(key)));
        list.scrollTo(heading);
        moveTo(heading, 0);
    }

    Optional<Spot> cursor() {
        return cursorLine >= list.getItems().size()
                ? Optional.empty()
                : Optional.of(list.getItems().get(cursorLine))
                        .map(line -> new Spot(
                                line.section(),
                                line.items().stream()
                                        .skip(Math.min(cursorColumn, lastColumnOf(line)))
                                        .findFirst()));
    }

    /** The node under the cursor, or the list if that is scrolled away. */
    Node cursorNode() {
        return shownCells()
                .filter(cell -> cell.getIndex() == cursorLine)
                .<Node>map(cell -> cell.tiles().isEmpty()
                        ? cell
                        : cell.tiles().get(Math.min(cursorColumn, cell.tiles().size() - 1)))
                .findFirst()
                .orElse(list);
    }

    /** Puts the cursor on the tile or heading that holds {@code target}, if one does. */
    Optional<Spot> pointAt(EventTarget target) {
        Tile tile = null;
        for (Node node = target instanceof Node hit ? hit : null;
                node != null && !(node instanceof Button);
                node = node.getParent()) {
            if (node instanceof Tile found) {
                tile = found;
            } else if (node instanceof LineCell cell
                    && !cell.isEmpty()
                    && (tile != null || cell.tiles().isEmpty())) {
                moveTo(cell.getIndex(), tile == null ? 0 : cell.tiles().indexOf(tile));
                return cursor();
            }
        }
        return Optional.empty();
    }

    /** Whether the key is one that moves the cursor. */
    boolean step(KeyCode key) {
        if (list.getItems().isEmpty()) {
            return false;
        }
        int last = lastColumnOf(list.getItems().get(cursorLine));
        int column = Math.min(cursorColumn, last);
        int page = Math.max(1, (int) shownCells().count() - 2);
        switch (key) {
            case UP -> moveTo(cursorLine - 1, cursorColumn);
            case DOWN -> moveTo(cursorLine + 1, cursorColumn);
            case LEFT -> moveTo(column > 0 ? cursorLine : cursorLine - 1, column > 0 ? column - 1 : columns - 1);
            case RIGHT -> moveTo(column < last ? cursorLine : cursorLine + 1, column < last ? column + 1 : 0);
            case PAGE_UP -> moveTo(cursorLine - page, cursorColumn);
            case PAGE_DOWN -> moveTo(cursorLine + page, cursorColumn);
            case HOME -> moveTo(0, 0);
            case END -> moveTo(list.getItems().size() - 1, columns - 1);
            default -> {
                return false;
            }
        }
        scrollToCursor();
        return true;
    }

    /** Keeps the cursor on its item, and the tiles in their places: placing a thing adds a line above them. */
    private void layOut() {
        List<TileLine> lines = TileLine.of(sections.all.get(), query, folded, columns);
        Optional<Spot> cursor = cursor();
        Optional<LineCell> steady = steadyCell();
        Optional<Spot> held = steady.map(cell -> list.getItems().get(cell.getIndex()))
                .map(line -> new Spot(line.section(), line.items().stream().findFirst()));
        int before = steady.map(LineCell::getIndex).orElse(0);
        double y = steady.map(LineCell::getLayoutY).orElse(0.0);
        list.getItems().setAll(lines);
        int after = held.map(spot -> indexOf(line -> holds(line, spot))).orElse(-1);
        if (after >= 0 && after != before) {
            Lists.flowOf(list).ifPresent(flow -> {
                list.layout();
                flow.scrollToTop(after);
                list.layout();
                flow.scrollPixels(-y);
            });
        }
        int line = cursor.map(spot -> indexOf(each -> holds(each, spot))).orElse(-1);
        if (line >= 0) {
            moveTo(
                    line,
                    cursor.flatMap(Spot::item)
                            .map(lines.get(line).items()::indexOf)
                            .orElse(0));
        } else if (cursor.isEmpty()) {
            toBestMatch();
        } else {
            moveTo(cursorLine, cursorColumn);
        }
    }

    /** The line that must not move: that of the thing in hand, or else the first of a list that is scrolled. */
    private Optional<LineCell> steadyCell() {
        return shownCells()
                .filter(cell ->
                        cell.getIndex() == cursorLine && placing.inHand.get().isPresent())
                .findFirst()
                .or(() -> shownCells().findFirst().filter(cell -> cell.getIndex() > 0))
                .filter(cell -> cell.getIndex() < list.getItems().size());
    }

    private static boolean holds(TileLine line, Spot spot) {
        return line.section().key().equals(spot.section.key())
                && spot.item.map(line.items()::contains).orElse(line.isHeading());
    }

    private int indexOf(Predicate<TileLine> wanted) {
        List<TileLine> lines = list.getItems();
        return IntStream.range(0, lines.size())
                .filter(index -> wanted.test(lines.get(index)))
                .findFirst()
                .orElse(-1);
    }

    private void moveTo(int line, int column) {
        cursorLine = Math.max(0, Math.min(list.getItems().size() - 1, line));
        cursorColumn = column;
        list.setAccessibleText("Catalogue"
                + cursor().map(spot -> ": " + spot.item.map(CatalogueItem::name).orElse(spot.section.title()))
                        .orElse(""));
        repaint();
    }

    private static int lastColumnOf(TileLine line) {
        return Math.max(0, line.items().size() - 1);
    }

    /** From the top down. The list also fills cells that it only measures. */
    private Stream<LineCell> shownCells() {
        return Lists.flowOf(list).stream().flatMap(flow -> {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            return first == null || last == null
                    ? Stream.empty()
                    : IntStream.rangeClosed(first.getIndex(), last.getIndex())
                            .<Object>mapToObj(flow::getVisibleCell)
                            .filter(LineCell.class::isInstance)
                            .map(LineCell.class::cast);
        });
    }

    private void repaint() {
        List.copyOf(cells).forEach(this::paint);
    }

    private void paint(LineCell cell) {
        cells.add(cell);
        List<Tile> tiles = cell.tiles();
        boolean onLine = cell.getIndex() == cursorLine;
        Bind.state(cell, "cursor", onLine && tiles.isEmpty());
        for (int column = 0; column < tiles.size(); column++) {
            Tile tile = tiles.get(column);
            Bind.state(tile, "cursor", onLine && column == Math.min(cursorColumn, tiles.size() - 1));
            Optional<Long> count = tile.item.source() instanceof SceneComponent component
                    ? Optional.of(sections.counts.get().getOrDefault(component.id(), 0L))
                    : Optional.empty();
            tile.show(thumbnails.of(tile.item), count, units.get());
        }
    }
}
