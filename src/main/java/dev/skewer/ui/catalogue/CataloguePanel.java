package dev.skewer.ui.catalogue;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.catalogue.BuiltIns;
import dev.skewer.editing.catalogue.CameraItem;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.FolderListing;
import dev.skewer.editing.tools.CameraTypes;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.formats.Settings;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.files.FilePrompts;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.PointerMenu;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** The things that can be placed, as tiles with a search field. A press on a tile takes its thing in hand. */
public final class CataloguePanel {
    /** Whether the panel is in front. Nothing is read or drawn before it is. */
    public final Signal<Boolean> shown = new Signal<>(false);

    public final Action open;
    public final Action addFolder;
    public final Action readCameraTypes;

    private final Editor editor;
    private final FilePrompts prompts;
    private final Runnable reveal;
    private final Runnable focusView;
    private final Sections sections;
    private final CatalogueCommands commands;
    private final CameraShelf cameras;
    private final TileDrag drag;
    private final Units units;
    private final PlacingOptions placing;
    private final ContextMenu menu = new ContextMenu();
    private TileList tiles;

    /** Whether the button that is down has taken a thing in hand. */
    private boolean carrying;

    @FXML
    private HBox bar;

    @FXML
    private TextField search;

    @FXML
    private ListView<TileLine> list;

    @FXML
    private Label placeholder;

    /**
     * What the panel needs of its window.
     *
     * @param viewports the views that a tile can be dragged to
     * @param reveal brings the panel to the front
     */
    public record Host(
            Dialogs dialogs, FilePrompts prompts, List<Node> viewports, Runnable reveal, Runnable focusView) {}

    public CataloguePanel(
            Editor editor,
            Units units,
            PlacingOptions placing,
            CameraTypes cameraTypes,
            Supplier<PlaceCommands> place,
            Settings settings,
            Host host) {
        this.editor = editor;
        this.units = units;
        this.placing = placing;
        this.prompts = host.prompts;
        this.reveal = host.reveal;
        this.focusView = host.focusView;
        this.sections = new Sections(editor, settings, progress -> BuiltIns.read(), FolderListing::of);
        this.commands = new CatalogueCommands(editor, units, placing, place, sections, host.dialogs, focusView);
        this.cameras = new CameraShelf(editor, placing.tool, cameraTypes, settings, sections, host);
        this.readCameraTypes = cameras.read;
        Signal.onAny(
                () -> {
                    if (shown.get() && !editor.state().isPreviewing()) {
                        sections.offer(cameraTypes.offeredIn(editor.state().scene()));
                    }
                },
                shown,
                editor.states(),
                cameraTypes.own);
        this.drag = new TileDrag(host.viewports);
        this.open = Action.of("Search the Catalogue", this::find).keys("F8").icon("sofa-outline");
        this.addFolder =
                Action.of("Add a Folder to the Catalogue…", this::chooseFolder).icon("folder-plus-outline");
    }

    @FXML
    void initialize() {
        tiles = new TileList(
                list,
                editor.threads(),
                units,
                placing,
                sections,
                (section, button) -> showMenu(new TileList.Spot(section, Optional.empty()), below(button)));
        bar.getChildren().add(addFolder.toButton());
        placeholder
                .textProperty()
                .bind(search.textProperty()
                        .map(text -> text.isBlank() ? "" : "Nothing matches “" + text.strip() + "”."));
        search.textProperty().addListener((property, old, text) -> tiles.search(text));
        // Enter in the field takes the tile under the cursor, so that must show.
        Stream.<Observable>of(search.focusedProperty(), search.textProperty())
                .forEach(value -> value.addListener(changed -> Bind.state(
                        list,
                        "searching",
                        search.isFocused() && !search.getText().isBlank())));
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInSearch);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInList);
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::carry);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, this::carry);
        list.setOnContextMenuRequested(this::offerMenu);
        shown.listen(sections::setShown);
    }

    public boolean isIdle() {
        return sections.isIdle() && (tiles == null || tiles.isIdle());
    }

    /** Finds the files that changed while the user was in another program. */
    public void lookAgain() {
        sections.lookAgain();
    }

    private void find() {
        reveal.run();
        search.requestFocus();
        search.selectAll();
    }

    private void chooseFolder() {
        prompts.toOpenFolder("Add a Folder to the Catalogue")
                .map(sections::folderAt)
                .ifPresent(folder -> commands.setUp(folder, "Add " + folder.name() + " to the catalogue", "Add", () -> {
                    reveal.run();
                    search.clear();
                    tiles.reveal(TileSection.keyOf(folder));
                }));
    }

    private void press(MouseEvent event) {
        carrying = false;
        menu.hide();
        tiles.pointAt(event.getTarget()).ifPresent(spot -> {
            if (event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger()) {
                use(spot, () -> carrying = true);
            } else {
                list.requestFocus();
            }
        });
    }

    private void carry(MouseEvent event) {
        boolean released = event.getEventType() == MouseEvent.MOUSE_RELEASED;
        // Esc may have put it down on the way.
        if (carrying
                && event.getButton() == MouseButton.PRIMARY
                && (placing.inHand.get().isPresent() || cameras.holdsOne())) {
            if (released) {
                drag.drop(event);
            } else {
                drag.follow(event);
            }
        }
        carrying &= !released;
    }

    private void use(TileList.Spot spot, Runnable taken) {
        spot.item().ifPresentOrElse(item -> editor.inTurn(() -> take(item, taken)), () -> tiles.toggle(spot.section()));
    }

    private void take(CatalogueItem item, Runnable taken) {
        if (item.source() instanceof CameraItem camera) {
            cameras.take(camera.type());
            taken.run();
        } else {
            commands.take(item, taken);
        }
    }

    private void keyInSearch(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> takeBestMatch();
            case DOWN -> {
                tiles.toBestMatch();
                tiles.scrollToCursor();
                list.requestFocus();
            }
            case ESCAPE -> {
                search.clear();
                focusView.run();
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Waits for the list in its turn, so that what is taken does not depend on how fast it was typed. */
    private void takeBestMatch() {
        Future<?> listed = sections.whenListed();
        editor.queue()
                .submit(
                        "Searching the catalogue",
                        progress -> {
                            progress.waitFor(listed);
                            return listed;
                        },
                        ready -> {
                            tiles.toBestMatch();
                            tiles.cursor().flatMap(TileList.Spot::item).ifPresent(item -> take(item, () -> {}));
                        });
    }

    private void keyInList(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        if (key == KeyCode.ENTER || key == KeyCode.SPACE) {
            tiles.cursor().ifPresent(spot -> use(spot, () -> {}));
        } else if (key == KeyCode.CONTEXT_MENU || (key == KeyCode.F10 && event.isShiftDown())) {
            // On Linux these keys raise no request for a context menu.
            showMenuAtCursor();
        } else if (key == KeyCode.ESCAPE) {
            focusView.run();
        } else if (!tiles.step(key)) {
            return;
        }
        event.consume();
    }

    private void offerMenu(ContextMenuEvent event) {
        event.consume();
        if (event.isKeyboardTrigger()) {
            showMenuAtCursor();
        } else {
            tiles.pointAt(event.getTarget())
                    .ifPresent(spot -> showMenu(spot, new Point2D(event.getScreenX(), event.getScreenY())));
        }
    }

    private void showMenuAtCursor() {
        tiles.cursor().ifPresent(spot -> showMenu(spot, below(tiles.cursorNode())));
    }

    private void showMenu(TileList.Spot spot, Point2D onScreen) {
        menu.hide();
        menu.getItems()
                .setAll(spot.item()
                        .map(item -> item.source() instanceof CameraItem camera
                                ? cameras.menuFor(camera.type())
                                : commands.menuFor(item))
                        .or(() -> spot.section().folder().map(commands::menuFor))
                        .orElse(List.of()));
        PointerMenu.show(menu, list, onScreen);
    }

    private static Point2D below(Node node) {
        return node.localToScreen(0, node.getLayoutBounds().getHeight());
    }
}
