package dev.skewer.ui;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.formats.Settings;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.CommandPalette;
import dev.skewer.ui.catalogue.CataloguePanel;
import dev.skewer.ui.files.Autosave;
import dev.skewer.ui.files.ClipboardCommands;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.files.FilePrompts;
import dev.skewer.ui.files.Imports;
import dev.skewer.ui.files.SystemFilePrompts;
import dev.skewer.ui.input.AltKey;
import dev.skewer.ui.input.TypeAhead;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.FullTextTip;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.ui.kit.Theme;
import dev.skewer.ui.menus.AddActions;
import dev.skewer.ui.menus.ArrangeActions;
import dev.skewer.ui.menus.Bars;
import dev.skewer.ui.menus.BuildActions;
import dev.skewer.ui.menus.ComponentActions;
import dev.skewer.ui.menus.EditActions;
import dev.skewer.ui.menus.FileActions;
import dev.skewer.ui.menus.HandOverActions;
import dev.skewer.ui.menus.HelpActions;
import dev.skewer.ui.menus.InspectActions;
import dev.skewer.ui.menus.SelectActions;
import dev.skewer.ui.menus.SensorActions;
import dev.skewer.ui.menus.ToolActions;
import dev.skewer.ui.menus.ViewActions;
import dev.skewer.ui.viewport.ViewportPane;
import dev.skewer.ui.viewport.input.MotionHints;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** One editor window: it makes the parts and joins them. */
public final class MainWindow {

    private final Stage stage;
    private final Settings settings;
    private final Editor editor;
    private final Options options = new Options();
    private final Inspection inspection;
    private final Views views;
    private final LiveAnalysis analysis;
    private final ActionRegistry actions;
    private final MainLayout layout = new MainLayout();
    private final ViewArea area;
    private final WindowSize size;
    private final Dialogs dialogs;
    private Future<?> hintsOff = CompletableFuture.completedFuture(null);

    private final Documents documents;
    private final Imports imports;
    private final Exports exports;
    private final Autosave autosave;
    private final Panels panels;
    private final Bars bars;
    private @Nullable ContextMenu contextMenu;

    public MainWindow(Stage stage, Settings settings, FilePrompts prompts, Threads threads) {
        this.stage = stage;
        this.settings = settings;
        this.editor = new Editor(threads);
        this.inspection = new Inspection(editor, options);
        this.views = new Views(editor, options, inspection);
        this.analysis = new LiveAnalysis(editor, options);
        this.actions = new ActionRegistry(editor::inTurn);
        this.area = new ViewArea(views, analysis, this::contextMenu);

        this.dialogs = new Dialogs(stage);
        Tasks tasks = new Tasks(editor, dialogs);
        this.documents = new Documents(editor, options, views.main(), tasks, dialogs, prompts, settings);
        this.imports = new Imports(views, documents, tasks, dialogs, prompts);
        this.exports = new Exports(editor, documents, tasks, dialogs, prompts, () -> ViewPicture.of(area.mainPane()));
        this.autosave = new Autosave(editor, views.main().camera, documents, dialogs);

        Preferences preferences = new Preferences(settings);
        preferences.remember(options);
        this.size = new WindowSize(stage, preferences);
        TypeAhead typeAhead = new TypeAhead(stage, editor.queue());
        stage.setEventDispatcher(typeAhead);
        AltKey.guard(stage);
        Parent root = Fxml.load("main", layout);
        layout.viewSlot.getChildren().add(0, area.root);
        layout.dimWhile(documents.opening);
        layout.statusSlot
                .getChildren()
                .add(Fxml.load("status", new StatusBar(editor, options, views, typeAhead.holding)));
        this.panels = new Panels(
                this,
                layout,
                settings,
                preferences,
                reveal -> new CataloguePanel(
                        views,
                        settings,
                        new CataloguePanel.Host(
                                dialogs, prompts, List.of(area.mainPane(), area.planPane()), reveal, this::focusView)));
        this.bars = defineActions(new ClipboardCommands(editor, views, documents.document, tasks, dialogs));
        offerActions();
        setUpStage(root);
    }

    /** A window with the system's file dialogs. */
    public static MainWindow on(Stage stage, Settings settings) {
        return new MainWindow(
                stage, settings, new SystemFilePrompts(stage, settings), Threads.around(Platform::runLater));
    }

    public void show() {
        size.show();
        focusView();
        hintsOff = MotionHints.turnOff(editor.threads().background());
    }

    /** Opens the scene that the editor starts on, shows the window, and offers what a crash has left. */
    public void start(Consumer<Documents> firstScene) {
        // The camera is fitted to the view, which therefore needs its size.
        panels.layOut();
        firstScene.accept(documents);
        new FirstFrame(() -> editor.isIdle() && area.isUpToDate(), () -> {
                    show();
                    autosave.offerAbandoned();
                })
                .start();
    }

    /** Closes without asking. */
    public void close() {
        size.remember();
        autosave.close();
        stage.close();
        try {
            settings.save();
        } catch (UserError problem) {
            Logger.getLogger(MainWindow.class.getName()).log(Level.WARNING, "The settings could not be saved", problem);
        }
    }

    public Editor editor() {
        return editor;
    }

    public Options options() {
        return options;
    }

    public Inspection inspection() {
        return inspection;
    }

    public Views views() {
        return views;
    }

    public LiveAnalysis analysis() {
        return analysis;
    }

    public Documents documents() {
        return documents;
    }

    public Imports imports() {
        return imports;
    }

    public Exports exports() {
        return exports;
    }

    public Autosave autosave() {
        return autosave;
    }

    public ActionRegistry actions() {
        return actions;
    }

    public ViewportPane view() {
        return area.mainPane();
    }

    public ViewportPane planView() {
        return area.planPane();
    }

    /** Whether no work is under way, and the view shows the document as it is. */
    public boolean isSettled() {
        return hintsOff.isDone()
                && editor.isIdle()
                && analysis.isIdle()
                && panels.outliner.isIdle()
                && panels.catalogue.isIdle()
                && panels.cards.isIdle()
                && panels.tabs.parts.isIdle()
                && area.isUpToDate();
    }

    void focusView() {
        area.focus();
    }

    ContextMenu contextMenu() {
        if (contextMenu == null) {
            contextMenu = bars.contextMenu();
        }
        return contextMenu;
    }

    private Bars defineActions(ClipboardCommands clipboard) {
        CommandPalette palette = new CommandPalette(actions, this::focusView);
        Runnable openPalette = Deferred.in(layout.top, "palette", palette).before(palette::open);
        return new Bars(
                new FileActions(
                        documents,
                        imports,
                        exports,
                        new HandOverActions(views, documents, exports, dialogs, panels.tabs),
                        settings,
                        () -> on(new Stage(), settings).show(),
                        this::askAndClose),
                new EditActions(editor, views, clipboard, panels::rename, panels.cards.openArray),
                new SelectActions(editor, options, views, area::listHitsAtCursor, panels::find),
                new AddActions(views, panels.catalogue.open, panels.catalogue.addFolder),
                new BuildActions(options, views),
                new ArrangeActions(editor, views),
                new ComponentActions(editor, imports::relinkModel),
                new ToolActions(options, area.crosshair),
                new InspectActions(
                        editor,
                        options,
                        inspection,
                        views,
                        panels.tabs.hits,
                        panels.tabs,
                        new SensorActions(editor, options, views, panels.cards.openSuggestions)),
                new ViewActions(options, views, area.cut::edit, panels.actions()),
                new HelpActions(actions, openPalette, dialogs));
    }

    private void offerActions() {
        bars.menus().forEach(actions::add);
        actions.fill(layout.menuBar, stage);
        layout.toolBar.getItems().setAll(bars.toolBar(options));
        panels.tabs.hits.addActions(bars.overHits());
        panels.tabs.probes.addActions(bars.overProbes());
        Signal.onAny(this::focusView, area.crosshair, options.gridStep);
        // Keys go on working in the view after a click on a button, unless its action moves the focus itself.
        layout.top.addEventFilter(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof ButtonBase button
                    && button.isHover()
                    && button.getStyleClass().contains("icon-button")) {
                focusView();
            }
        });
    }

    private void setUpStage(Parent root) {
        javafx.scene.Scene scene = size.sceneAround(root);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> actions.dispatch(event, editor::say));
        FullTextTip.offerIn(scene);
        scene.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        scene.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            Platform.runLater(() -> editor.inTurn(() -> imports.drop(files)));
        });
        options.lightTheme.follow(light -> scene.getStylesheets().setAll(Theme.stylesheets(light)));

        Runnable title = () -> stage.setTitle((editor.state().hasUnsavedChanges() ? "*" : "")
                + documents.document.get().name() + " - Skewer");

        Signal.onAny(title, editor.states(), documents.document);

        title.run();
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                panels.catalogue.lookAgain();
            }
        });
        stage.setScene(scene);
        stage.getIcons().add(new Image("/dev/skewer/icon.png"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            askAndClose();
        });
    }

    private void askAndClose() {
        view().release();
        planView().release();
        editor.inTurn(() -> {
            if (!dialogs.isAsking()) {
                documents.beforeClosing(this::close);
            }
        });
    }
}
