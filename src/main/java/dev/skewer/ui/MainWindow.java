package dev.skewer.ui;

import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import dev.skewer.editor.Editor;
import dev.skewer.io.Settings;
import dev.skewer.tools.Inspection;
import dev.skewer.tools.Options;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.Views;
import dev.skewer.tools.probes.AnswerMarks;
import dev.skewer.tools.probes.LiveAnalysis;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.CommandPalette;
import dev.skewer.ui.files.Autosave;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.FilePrompts;
import dev.skewer.ui.files.SystemFilePrompts;
import dev.skewer.ui.files.Transfers;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.ui.kit.Theme;
import dev.skewer.ui.menus.Bars;
import dev.skewer.ui.menus.EditActions;
import dev.skewer.ui.menus.FileActions;
import dev.skewer.ui.menus.HelpActions;
import dev.skewer.ui.menus.InspectActions;
import dev.skewer.ui.menus.ViewActions;
import dev.skewer.viewport.ViewportPane;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    private final Editor editor = new Editor(Threads.around(Platform::runLater));
    private final Options options = new Options();
    private final Inspection inspection = new Inspection(editor, options);
    private final Views views = new Views(editor, options, inspection);
    private final ViewState viewState = views.main();
    private final LiveAnalysis analysis = new LiveAnalysis(viewState);
    private final ActionRegistry actions = new ActionRegistry();
    private final MainLayout layout = new MainLayout();
    private final ViewPopups popups = new ViewPopups(viewState, this::view, this::contextMenu);
    private final ViewportPane view = new ViewportPane(viewState, popups);
    private final WindowSize size;
    private final Dialogs dialogs;
    private final Tasks tasks;
    private final Documents documents;
    private final Transfers transfers;
    private final Autosave autosave;
    private final Panels panels;
    private @Nullable ContextMenu contextMenu;

    public MainWindow(Stage stage, Settings settings, FilePrompts prompts) {
        this.stage = stage;
        this.settings = settings;
        this.dialogs = new Dialogs(stage);
        this.tasks = new Tasks(viewState.editor.threads(), dialogs);
        this.documents = new Documents(viewState, tasks, dialogs, prompts, settings);
        this.transfers = new Transfers(viewState, documents, tasks, dialogs, prompts, view::picture);
        this.autosave = new Autosave(viewState, documents, dialogs);
        AnswerMarks.follow(viewState, analysis);

        Preferences preferences = new Preferences(settings);
        preferences.remember(viewState.options);
        this.size = new WindowSize(stage, preferences);
        Parent root = Fxml.load("main", layout);
        layout.viewSlot.getChildren().add(0, view);
        this.panels = new Panels(this, layout, preferences);
        addActions();
        setUpStage(root);
    }

    /** A window with the system's file dialogs. */
    public static MainWindow on(Stage stage, Settings settings) {
        return new MainWindow(stage, settings, new SystemFilePrompts(stage, settings));
    }

    public void show() {
        size.show();
        focusView();
    }

    /** Closes without asking. */
    public void close() {
        size.remember();
        autosave.close();
        stage.close();
        try {
            settings.save();
        } catch (IOException problem) {
            Logger.getLogger(MainWindow.class.getName()).log(Level.WARNING, "The settings could not be saved", problem);
        }
    }

    public ViewState viewState() {
        return viewState;
    }

    public LiveAnalysis analysis() {
        return analysis;
    }

    public Documents documents() {
        return documents;
    }

    public Transfers transfers() {
        return transfers;
    }

    public Autosave autosave() {
        return autosave;
    }

    public ActionRegistry actions() {
        return actions;
    }

    public ViewportPane view() {
        return view;
    }

    public Tasks tasks() {
        return tasks;
    }

    /** Whether no work is under way, and the view shows the document as it is. */
    public boolean isSettled() {
        return viewState.editor.isIdle()
                && tasks.running().get().isEmpty()
                && analysis.isIdle()
                && panels.outliner.isIdle()
                && view.isUpToDate();
    }

    void focusView() {
        view.requestFocus();
    }

    ContextMenu contextMenu() {
        if (contextMenu == null) {
            contextMenu = Bars.contextMenu(actions);
        }
        return contextMenu;
    }

    private void addActions() {
        EditActions edits = new EditActions(viewState);
        ViewActions viewing = new ViewActions(viewState);
        CommandPalette palette = new CommandPalette(actions, this::focusView);
        layout.top.getChildren().add(Fxml.load("palette", palette));
        actions.add(FileActions.file(
                documents, transfers, settings, () -> on(new Stage(), settings).show(), this::askAndClose));
        actions.add(edits.edit(transfers, panels.inOutliner(panels.outliner::renameActive), panels.array::open));
        actions.add(edits.select(
                () -> popups.listHits(viewState.pickAtCursor()), panels.inOutliner(panels.outliner::find)));
        actions.add(edits.add());
        actions.add(edits.arrange());
        actions.add(viewing.tools(view.crosshair().on));
        actions.add(InspectActions.inspect(viewState, panels.hits, panels::showEngineCheck));
        actions.add(viewing.view(panels.actions()));
        actions.add(HelpActions.help(actions, palette, dialogs));

        layout.menuBar.getMenus().setAll(actions.toMenus());
        layout.toolBar.getItems().setAll(Bars.toolBar(actions, viewState.options));
        panels.hits.addActions(Bars.overHits(actions));
        panels.probes.addActions(Bars.overProbes(actions));
        Signal.onAny(this::focusView, view.crosshair().on, viewState.options.gridStep);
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
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> actions.dispatch(event, viewState.editor::say));
        scene.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        scene.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            Platform.runLater(() -> transfers.drop(files));
        });
        viewState.options.lightTheme.follow(light -> scene.getStylesheets().setAll(Theme.stylesheets(light)));
        Runnable caption = () -> layout.describe(
                viewState.camera.get(), viewState.lookThrough.taken.get(), viewState.options.wireframe.get());
        Runnable title = () -> stage.setTitle((viewState.state().hasUnsavedChanges() ? "*" : "")
                + documents.document.get().name() + " - Skewer");
        Signal.onAny(caption, viewState.camera, viewState.lookThrough.taken, viewState.options.wireframe);
        Signal.onAny(title, viewState.editor.states(), documents.document);
        caption.run();
        title.run();
        stage.setScene(scene);
        stage.getIcons().add(new Image("/dev/skewer/icon.png"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            askAndClose();
        });
    }

    private void askAndClose() {
        if (!dialogs.isAsking()) {
            documents.unlessWorkWouldBeLost(this::close);
        }
    }
}
