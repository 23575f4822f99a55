package dev.skewer.ui.actions;

import dev.skewer.ui.kit.CardKeyboard;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** Finds any action by typing part of its name. */
public final class CommandPalette {
    private final ActionRegistry actions;
    private final Runnable onClose;

    @FXML
    private Node root;

    @FXML
    private TextField query;

    @FXML
    private ListView<ActionRegistry.Listed> results;

    public CommandPalette(ActionRegistry actions, Runnable onClose) {
        this.actions = actions;
        this.onClose = onClose;
    }

    @FXML
    void initialize() {
        results.setCellFactory(list -> new ResultCell());
        query.textProperty().addListener((property, old, text) -> search());
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        CardKeyboard.own(root, List.of(query));
        // A click on a result moves the focus to the list; a move anywhere else closes the palette.
        for (Node node : List.of(query, results)) {
            node.focusedProperty().addListener((property, was, focused) -> Platform.runLater(this::closeIfLeft));
        }
    }

    public void open() {
        root.setVisible(true);
        root.applyCss();
        query.clear();
        search();
        query.requestFocus();
    }

    private void closeIfLeft() {
        Node owner = root.getScene().getFocusOwner();
        root.setVisible(query.equals(owner) || results.equals(owner));
    }

    private void search() {
        String typed = query.getText().strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(typed.split("\\s+", -1));
        Function<ActionRegistry.Listed, String> name =
                entry -> entry.action().name().toLowerCase(Locale.ROOT);
        results.getItems()
                .setAll(actions.all().stream()
                        .filter(entry -> words.stream()
                                .allMatch(
                                        (name.apply(entry) + " " + entry.path().toLowerCase(Locale.ROOT))::contains))
                        .sorted(Comparator.comparing((ActionRegistry.Listed entry) ->
                                        !entry.action().isEnabled())
                                .thenComparing(entry -> !name.apply(entry).startsWith(typed))
                                .thenComparing(entry -> !name.apply(entry).contains(typed)))
                        .toList());
        choose(0);
    }

    private void key(KeyEvent event) {
        int chosen = results.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case UP -> choose(chosen - 1);
            case DOWN -> choose(chosen + 1);
            case ENTER -> run(results.getSelectionModel().getSelectedItem());
            case ESCAPE -> onClose.run();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int index) {
        if (!results.getItems().isEmpty()) {
            int wrapped = Math.floorMod(index, results.getItems().size());
            results.getSelectionModel().select(wrapped);
            results.scrollTo(Math.max(0, wrapped - 5));
        }
    }

    private void run(ActionRegistry.@Nullable Listed entry) {
        if (entry != null && entry.action().isEnabled()) {
            onClose.run();
            entry.action().run();
        }
    }

    private final class ResultCell extends ListCell<ActionRegistry.Listed> {
        private final Label name = new Label();
        private final Label path = new Label();
        private final Label key = new Label();
        private final HBox line = new HBox(10, name, path, key);

        ResultCell() {
            path.getStyleClass().add("muted");
            key.getStyleClass().add("key");
            path.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(path, Priority.ALWAYS);
            line.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(event -> run(getItem()));
        }

        @Override
        protected void updateItem(ActionRegistry.@Nullable Listed entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : line);
            if (entry != null) {
                name.setText(entry.action().name());
                path.setText(entry.path());
                key.setText(entry.action().keyText());
                key.setVisible(!key.getText().isEmpty());
                line.setDisable(!entry.action().isEnabled());
                setAccessibleText(entry.action().name());
            }
        }
    }
}
