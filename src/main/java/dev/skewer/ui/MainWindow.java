package dev.skewer.ui;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.editing.tools.pointer.Clicks;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.pointer.Toolbox;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.LiveProblems;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.formats.Settings;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.CommandPalette;
import dev.skewer.ui.cards.Cards;
import dev.skewer.ui.catalogue.CataloguePanel;
import dev.skewer.ui.files.Autosave;
import dev.skewer.ui.files.ClipboardCommands;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.files.FilePrompts;
import dev.skewer.ui.files.HandOverCheck;
import dev.skewer.ui.files.Imports;
import dev.skewer.ui.files.SystemFilePrompts;
import dev.skewer.ui.input.AltKey;
import dev.skewer.ui.input.TypeAhead;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.FullTextTip;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.ui.kit.Theme;
import dev.skewer.ui.menus.AddActions;
import dev.skewer.ui.menus.AnnotateActions;
import dev.skewer.ui.menus.ArrangeActions;
import dev.skewer.ui.menus.Bars;
import dev.skewer.ui.menus.BuildActions;
import dev.skewer.ui.menus.CheckActions;
import dev.skewer.ui.menus.ComponentActions;
import dev.skewer.ui.menus.EditActions;
import dev.skewer.ui.menus.FileActions;
import dev.skewer.ui.menus.HandOverActions;
import dev.skewer.ui.menus.HelpActions;
import dev.skewer.ui.menus.RayActions;
import dev.skewer.ui.menus.SelectActions;
import dev.skewer.ui.menus.SensorActions;
import dev.skewer.ui.menus.ToolActions;
import dev.skewer.ui.menus.ViewActions;
import dev.skewer.ui.menus.WorkspaceActions;
import dev.skewer.ui.outliner.OutlinerPanel;
import dev.skewer.ui.properties.PropertiesPanel;
import dev.skewer.ui.viewport.ViewportNode;
import dev.skewer.ui.viewport.input.MotionHints;
import dev.skewer.ui.views.ViewArea;
import dev.skewer.ui.views.ViewPicture;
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

/** One editor window: it makes the panels, menus and views, and hands each what it needs. */
public final class MainWindow {

    public final Toolbox toolbox = new Toolbox();
    public final Units units = new Units();
    public final Cutaway cutaway = new Cutaway();
    public final Display display = new Display();
    public final Inspection inspection;
    public final Documents documents;
    public final Autosave autosave;
    public final Imports imports;
    public final LiveAnalysis analysis;

    private final Snapping snapping = new Snapping();
    private final LiveProblems problems;
    private final Stage stage;
    private final Settings settings;
    private final Editor editor;

    private final Views views;

    private final ActionRegistry actions;
    private final MainLayout layout = new MainLayout();
    private final ViewArea area;
    private final WindowSize size;
    private final Dialogs dialogs;
    private Future<?> hintsOff = CompletableFuture.completedFuture(null);

    private final Exports exports;

    private final Panels panels;
    private final CataloguePanel catalogue;
    private final Cards cards;
    private final InspectorTabs tabs;
    private final Bars bars;
    private @Nullable ContextMenu contextMenu;

    public MainWindow(Stage stage, Settings settings, FilePrompts prompts, Threads threads) {
        this.stage = stage;
        this.settings = settings;
        this.editor = new Editor(threads);
        this.inspection = new Inspection(editor, toolbox.placing);
        this.views = new Views(editor, toolbox.placing, cutaway, display, inspection);
        this.analysis = new LiveAnalysis(editor, display);
        this.problems = new LiveProblems(editor, analysis, units);
        this.actions = new ActionRegistry(editor::inTurn);
        this.area = new ViewArea(
                editor,
                views,
                units,
                cutaway,
                display,
                inspection,
                analysis,
                toolbox.tool,
                toolbox.annotating,
                toolbox.map,
                (view, popups) -> new Pointer(contextOf(view), toolbox, inspection, popups),
                this::contextMenu);

        this.dialogs = new Dialogs(stage);
        Tasks tasks = new Tasks(editor, dialogs);
        this.documents = new Documents(
                editor,
                units,
                analysis.showOverlaps,
                toolbox.map.lastBands,
                views.main(),
                tasks,
                dialogs,
                prompts,
                settings);
        this.imports = new Imports(editor, views, units, documents, tasks, dialogs, prompts);
        HandOverCheck check = new HandOverCheck(editor, problems, tasks, dialogs, this::showProblems);
        this.exports =
                new Exports(editor, documents, tasks, dialogs, prompts, check, () -> ViewPicture.of(area.mainNode()));
        this.autosave = new Autosave(editor, views.main().camera, documents, dialogs);

        Preferences preferences = new Preferences(settings);
        preferences.remember(units, snapping, display, inspection);
        preferences.remember(toolbox.map);
        preferences.remember(toolbox.transforming, toolbox.marquee);
        preferences.flag("fadeWalls", cutaway.fadeWalls);
        preferences.flag("planBeside", views.planBeside);
        this.size = new WindowSize(stage, preferences);
        TypeAhead typeAhead = new TypeAhead(stage, editor.queue());
        stage.setEventDispatcher(typeAhead);
        AltKey.guard(stage);
        Parent root = Fxml.load("main", layout);
        layout.viewSlot.getChildren().add(0, area.root);
        layout.dimWhile(documents.opening);
        layout.statusSlot
                .getChildren()
                .add(Fxml.load("status", new StatusBar(editor, units, inspection, views, typeAhead.holding)));
        OutlinerPanel outliner = new OutlinerPanel(editor, inspection, this::contextMenu, this::focusView);
        this.panels = new Panels(editor, layout, outliner, preferences, this::focusView);
        CataloguePanel.Host host = new CataloguePanel.Host(
                dialogs, prompts, List.of(view(), planView()), () -> panels.showLeft(true), this::focusView);
        this.catalogue = new CataloguePanel(
                editor, units, toolbox.placing, toolbox.map.cameraTypes, this::place, settings, host);
        this.cards = new Cards(
                editor,
                views,
                units,
                snapping,
                toolbox.tool,
                toolbox.placing,
                toolbox.map,
                this::place,
                this::focusView);
        addProperties(preferences);
        cards.placeIn(layout.rightSide, layout.propertiesSlot, panels.propertiesSide.shown, layout.viewSlot);
        this.tabs = new InspectorTabs(
                editor,
                units,
                display,
                inspection,
                this::probing,
                layout.inspector,
                panels.inspectorSide.shown,
                views,
                analysis,
                problems,
                exports,
                dialogs,
                this::focusView);
        panels.shareLeftSideWith(catalogue);
        this.bars = defineActions(new ClipboardCommands(editor, this::atCursor, documents.document, tasks, dialogs));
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

    public Views views() {
        return views;
    }

    public ActionRegistry actions() {
        return actions;
    }

    public ViewportNode view() {
        return area.mainNode();
    }

    public ViewportNode planView() {
        return area.planNode();
    }

    /** Whether no work is under way, and the view shows the document as it is. */
    public boolean isSettled() {
        return hintsOff.isDone()
                && editor.isIdle()
                && analysis.isIdle()
                && problems.isIdle()
                && panels.outliner.isIdle()
                && catalogue.isIdle()
                && cards.isIdle()
                && tabs.areSchedulesIdle()
                && area.isUpToDate();
    }

    private void showProblems() {
        tabs.showProblems();
    }

    private void focusView() {
        area.focus();
    }

    private ContextMenu contextMenu() {
        if (contextMenu == null) {
            contextMenu = bars.contextMenu();
        }
        return contextMenu;
    }

    private ToolContext contextOf(ViewState view) {
        return new ToolContext(editor, view, snapping, units);
    }

    private ToolContext atCursor() {
        return contextOf(views.active());
    }

    PlaceCommands place() {
        return new PlaceCommands(atCursor(), toolbox.placing);
    }

    private ProbeCommands probing() {
        return new ProbeCommands(atCursor(), inspection);
    }

    private void addProperties(Preferences preferences) {
        PropertiesPanel properties = new PropertiesPanel(
                editor,
                units,
                toolbox.placing,
                toolbox.transforming,
                toolbox.annotating,
                toolbox.map.cameraTypes,
                inspection,
                this::focusView);
        preferences.flag("allFields", properties.allFields);
        layout.propertiesSlot.getChildren().add(Fxml.load("properties", properties));
        StartPanel.offerIn(layout.propertiesSlot, editor, documents, settings, this::focusView);
        toolbox.annotating.textRequests.listen(count -> panels.focusProperties());
        ToolOptionsBar bar = new ToolOptionsBar(
                editor, units, toolbox.tool, toolbox.placing, toolbox.building, toolbox.straighten, this::focusView);
        layout.menuRow.getChildren().add(Fxml.load("tool-options", bar));
    }

    private Bars defineActions(ClipboardCommands clipboard) {
        CommandPalette palette = new CommandPalette(actions, this::focusView);
        Runnable openPalette = Deferred.in(layout.top, "palette", palette).before(palette::open);
        return new Bars(
                new FileActions(
                        documents,
                        imports,
                        exports,
                        settings,
                        () -> on(new Stage(), settings).show(),
                        this::askAndClose),
                new EditActions(editor, toolbox.tool, this::place, clipboard, panels::rename, cards.openArray),
                new SelectActions(
                        editor,
                        toolbox::putDown,
                        toolbox.marquee,
                        () -> new Clicks(atCursor(), inspection),
                        area::listHitsAtCursor,
                        panels::find),
                new AddActions(
                        this::place, toolbox.tool, catalogue.open, catalogue.addFolder, catalogue.readCameraTypes),
                new ArrangeActions(editor, snapping, toolbox.tool, this::place, this::atCursor),
                new ComponentActions(editor, imports::relinkModel),
                new ToolActions(
                        snapping,
                        toolbox.tool,
                        toolbox.transforming,
                        area.crosshair,
                        inspection,
                        this::probing,
                        new RayActions(inspection, this::probing, tabs),
                        new WorkspaceActions(editor, toolbox.tool)),
                new ViewActions(units, cutaway, display, views, area.cut::edit, panels.actions(tabs)),
                new BuildActions(
                        editor, dialogs, toolbox.tool, toolbox.building, cutaway, this::atCursor, thing -> place().take(
                                        thing)),
                new CheckActions(
                        editor,
                        display,
                        toolbox.tool,
                        analysis.showOverlaps,
                        this::probing,
                        inspection,
                        tabs,
                        new SensorActions(
                                editor,
                                toolbox.tool,
                                toolbox.map,
                                this::probing,
                                this::atCursor,
                                cards.openSuggestions)),
                new HandOverActions(
                        editor,
                        views,
                        units,
                        documents,
                        exports,
                        dialogs,
                        tabs,
                        new AnnotateActions(editor, toolbox.tool, display)),
                new HelpActions(actions, openPalette, dialogs));
    }

    private void offerActions() {
        bars.menus().forEach(actions::add);
        actions.fill(layout.menuBar, stage);
        bars.follow(layout.menuBar);
        layout.toolBar.getItems().setAll(bars.toolBar(snapping));
        tabs.hits.addActions(bars.overHits());
        tabs.probes.addActions(bars.overProbes());
        Signal.onAny(this::focusView, area.crosshair, snapping.gridStep);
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
        display.lightTheme.follow(light -> scene.getStylesheets().setAll(Theme.stylesheets(light)));

        Runnable title = () -> stage.setTitle((editor.state().hasUnsavedChanges() ? "*" : "")
                + documents.document.get().name() + " - Skewer");

        Signal.onAny(title, editor.states(), documents.document);

        title.run();
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                catalogue.lookAgain();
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
