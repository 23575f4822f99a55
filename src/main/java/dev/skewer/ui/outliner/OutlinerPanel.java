package dev.skewer.ui.outliner;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.ui.kit.Lists;
import dev.skewer.ui.kit.PointerMenu;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.event.Event;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Lists the scene's objects, in step with the selection.
 *
 * <p>It is a flat list whose cells read the editor's selection. A TreeView would need an item for each object and a
 * selection of its own, and both grow slow long before 100,000 objects.
 */
public final class OutlinerPanel {
    final Editor editor;
    final Inspection inspection;
    final RenameField rename;
    private final Supplier<ContextMenu> contextMenu;
    private final LatestJob<OutlinerLines> listing;
    private final Set<String> expanded = new HashSet<>();
    private final List<OutlinerCell> cells = new ArrayList<>();
    private final NextFrame refresh = new NextFrame(() -> cells.forEach(OutlinerCell::refresh));
    private OutlinerLines shown = OutlinerLines.EMPTY;
    private Job.Work<OutlinerLines> wanted = progress -> OutlinerLines.EMPTY;
    private Hierarchy listed = Hierarchy.EMPTY;
    private Optional<String> revealed = Optional.empty();
    private boolean revealPending;
    private int document = -1;
    private @Nullable String rangeStart;

    @FXML
    private TextField search;

    @FXML
    private ListView<OutlinerLines.Line> list;

    @FXML
    private StackPane listArea;

    @FXML
    private Label placeholder;

    @FXML
    private Label topLevelDrop;

    public OutlinerPanel(Editor editor, Inspection inspection, Supplier<ContextMenu> contextMenu, Runnable focusView) {
        this.editor = editor;
        this.inspection = inspection;
        this.contextMenu = contextMenu;
        this.rename = new RenameField(editor, focusView);
        this.listing = new LatestJob<>(editor.threads(), this::show, editor.threads()::alert);
    }

    @FXML
    private VBox underlays;

    @FXML
    private MenuButton classes;

    @FXML
    void initialize() {
        UnderlayList.install(editor, underlays);
        ClassMenu.install(editor, classes);
        list.setCellFactory(view -> {
            OutlinerCell cell = new OutlinerCell(this);
            cells.add(cell);
            return cell;
        });
        listArea.getChildren().add(rename.field);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        list.setOnContextMenuRequested(event ->
                PointerMenu.show(contextMenu.get(), list, new Point2D(event.getScreenX(), event.getScreenY())));
        list.setOnMouseExited(event -> inspection.spotlight.set(Optional.empty()));
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::scrollAtEdges);
        list.addEventFilter(
                MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(() -> topLevelDrop.setVisible(false)));
        topLevelDrop.setOnMouseDragReleased(event -> dropOn(null));
        search.textProperty().addListener((property, old, text) -> relist());
        search.setOnAction(event -> selectMatches());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                list.requestFocus();
            } else if (event.getCode() == KeyCode.DOWN) {
                list.requestFocus();
                whenListed(() -> shown.lines().stream().findFirst().ifPresent(line -> choose(line.id(), false, false)));
            }
        });
        editor.states().follow(this::follow);
    }

    public boolean isIdle() {
        return listing.isIdle();
    }

    public void find() {
        search.requestFocus();
    }

    public void renameActive() {
        if (editor.state().active().isEmpty()) {
            return;
        }
        search.clear();
        reveal(editor.state());
        rename.begin();
        refresh.request();
    }

    void change(String step, String id, UnaryOperator<SceneObject> change) {
        // A part can be changed only from inside its instance.
        editor.choose(before -> before.objects().isPart(id) ? before.with(Selection.of(id)) : before);
        editor.edit(
                step,
                before -> before.objects().contains(id)
                        ? before.with(before.objects().update(id, change))
                        : before);
    }

    void focusList() {
        list.requestFocus();
    }

    void setExpanded(String id, boolean open) {
        if (open ? expanded.add(id) : expanded.remove(id)) {
            relist();
        }
    }

    /** Selects one line; or toggles it; or selects the range that ends on it. */
    void choose(String id, boolean toggle, boolean range) {

        int to = shown.indexOf().getOrDefault(id, -1);
        int from = shown.indexOf().getOrDefault(rangeStart == null ? id : rangeStart, to);
        if (range && to >= 0) {
            List<OutlinerLines.Line> lines = shown.lines();
            editor.select(old -> Selection.of(IntStream.rangeClosed(0, Math.abs(to - from))
                    .mapToObj(step ->
                            lines.get(from + Integer.signum(to - from) * step).id())
                    .toList()));
        } else {
            editor.select(old -> toggle ? old.toggling(id) : Selection.of(id));
        }
    }

    void beginDrag() {
        topLevelDrop.setVisible(true);
    }

    void dropOn(@Nullable String parent) {
        editor.edit("Reparent", Grouping.reparent(parent));
        if (parent != null) {
            setExpanded(parent, true);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow(EditorState state) {
        if (state.document() != document) {
            document = state.document();
            expanded.clear();
            search.clear();
            list.scrollTo(0);
        }
        Hierarchy objects = state.committed().objects();
        boolean searching = !search.getText().isBlank();
        if (!objects.sharesStructureWith(listed)
                || objects.components() != listed.components()
                || (searching && objects != listed)) {
            relist();
        }
        explainEmptiness();
        Selection selection = state.committed().selection();
        if (!selection.active().equals(revealed)) {
            revealed = selection.active();
            rangeStart = selection.size() == 1 ? selection.ids().get(0) : rangeStart;
            reveal(state);
        }
        refresh.request();
    }

    private void relist() {
        Hierarchy objects = editor.state().committed().objects();
        Set<String> open = Set.copyOf(expanded);
        String query = search.getText();
        listed = objects;
        wanted = progress -> OutlinerLines.of(objects, open, query, progress);
        listing.request(wanted);
    }

    /** Runs a command that goes by the lines, once those are the ones for the scene as it is now. */
    private void whenListed(Runnable command) {
        if (listing.isIdle()) {
            command.run();
        } else {
            editor.queue().submit("Listing", wanted, lines -> {
                show(lines);
                command.run();
            });
        }
    }

    private void show(OutlinerLines next) {
        shown = next;
        // JavaFX complains on the console if a list shrinks while it is scrolled to beyond its new end.
        if (firstRow() >= next.lines().size()) {
            list.scrollTo(0);
        }
        list.setItems(FXCollections.observableList(next.lines()));
        explainEmptiness();
        scrollToActive();
    }

    private void explainEmptiness() {
        if (!search.getText().isBlank()) {
            placeholder.setText("No name or note contains “" + search.getText() + "”.");
        } else if (editor.state().scene().underlays().isEmpty()) {
            placeholder.setText("The scene is empty.\nPress B and drag to draw a box, or drop a model on the window.");
        } else {
            placeholder.setText("Nothing is built yet.\nPress A to trace walls over the drawing.");
        }
    }

    private void reveal(EditorState state) {
        Hierarchy objects = state.committed().objects();
        state.committed().selection().active().ifPresent(id -> {
            revealPending = true;
            if (expanded.addAll(objects.pathTo(id).stream()
                    .map(Placed::parent)
                    .filter(Objects::nonNull)
                    .toList())) {
                relist();
            } else {
                scrollToActive();
            }
        });
    }

    private void scrollToActive() {
        Integer index = revealed.map(shown.indexOf()::get).orElse(null);
        if (revealPending && index != null) {
            revealPending = false;
            int rows = (int) (list.getHeight() / list.getFixedCellSize());
            int first = firstRow();
            if (index < first || index >= first + rows) {
                list.scrollTo(Math.max(0, index - rows / 2));
            }
        }
    }

    private int firstRow() {
        return Lists.flowOf(list)
                .map(VirtualFlow::getFirstVisibleCell)
                .map(cell -> cell.getIndex())
                .orElse(0);
    }

    private void scrollAtEdges(MouseEvent event) {
        double margin = list.getFixedCellSize();
        if (topLevelDrop.isVisible() && (event.getY() < margin || event.getY() > list.getHeight() - 2.5 * margin)) {
            Lists.flowOf(list).ifPresent(flow -> flow.scrollPixels(event.getY() < margin ? -margin / 2 : margin / 2));
        }
    }

    private void selectMatches() {
        String query = search.getText();
        editor.edit(
                "Selecting",
                before -> before.with(Selection.of(before.objects().all().stream()
                        .filter(placed -> OutlinerLines.matches(placed, query))
                        .map(Placed::id)
                        .toList())));
        list.requestFocus();
    }

    private void step(int direction, boolean range) {
        int at = revealed.map(shown.indexOf()::get).orElse(-1);
        if (!shown.lines().isEmpty()) {
            choose(
                    shown.lines()
                            .get(Math.max(0, Math.min(shown.lines().size() - 1, at + direction)))
                            .id(),
                    false,
                    range);
        }
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case UP, DOWN -> whenListed(() -> step(event.getCode() == KeyCode.UP ? -1 : 1, event.isShiftDown()));
            case LEFT, RIGHT -> revealed.ifPresent(id -> setExpanded(id, event.getCode() == KeyCode.RIGHT));
            case ENTER -> renameActive();
            case TAB, CONTEXT_MENU, F10 -> {
                return;
            }
            // The list would use some of the window's keys for a selection of its own.
            default -> Event.fireEvent(list.getParent(), event.copyFor(list.getParent(), list.getParent()));
        }
        event.consume();
    }
}
