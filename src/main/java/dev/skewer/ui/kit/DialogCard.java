package dev.skewer.ui.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One dialog. All that lies under it is disabled until it closes, and the keyboard then goes back to where it was. */
public final class DialogCard {
    private final StackPane layers;

    @FXML
    private Node scrim;

    @FXML
    private Label heading;

    @FXML
    private ScrollPane body;

    @FXML
    private ButtonBar buttons;

    /** A ScrollPane asks for its content's height at no width, at which no text wraps, and would then hide the rest. */
    private static final class Wrapping extends VBox {
        Wrapping(Node content) {
            super(content);
        }

        @Override
        protected double computePrefHeight(double width) {
            return super.computePrefHeight(width < 0 ? prefWidth(-1) : width);
        }
    }

    DialogCard(StackPane layers) {
        this.layers = layers;
    }

    void open(String title, Node content, List<Dialogs.Choice> choices) {
        Node earlierFocus = layers.getScene().getFocusOwner();
        List<Node> covered = layers.getChildren().stream()
                .filter(layer -> !layer.isDisable())
                .toList();
        heading.setText(title);
        body.setContent(new Wrapping(content));
        body.setAccessibleText(title);
        for (Dialogs.Choice choice : choices) {
            Button button = new Button(choice.text());
            ButtonBar.setButtonData(button, choice.role());
            if (choice.role().isDefaultButton()) {
                button.getStyleClass().add("primary");
            }
            button.setOnAction(event -> {
                layers.getChildren().remove(scrim);
                covered.forEach(layer -> layer.setDisable(false));
                Optional.ofNullable(earlierFocus).ifPresent(Node::requestFocus);
                choice.action().run();
            });
            button.disableProperty().bind(choice.enabled().map(enabled -> !enabled));
            buttons.getButtons().add(button);
        }
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        // A button that is disabled while it has the keyboard leaves that nowhere.
        scrim.focusWithinProperty().addListener((property, was, within) -> {
            if (!within
                    && scrim.getScene() != null
                    && !scrim.isDisabled()
                    && scrim.getScene().getWindow().isFocused()) {
                Platform.runLater(this::keepFocus);
            }
        });
        layers.getChildren().add(scrim);
        covered.forEach(layer -> layer.setDisable(true));
        // The buttons join the scene only once their bar has its skin.
        scrim.applyCss();
        buttonFor(ButtonBar.ButtonData::isDefaultButton).requestFocus();
    }

    private void keepFocus() {
        if (scrim.getScene() != null && !Bind.hasKeyboard(scrim)) {
            scrim.requestFocus();
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            buttonFor(ButtonBar.ButtonData::isCancelButton).fire();
        } else if (event.getCode() == KeyCode.ENTER) {
            (event.getTarget() instanceof Button focused ? focused : buttonFor(ButtonBar.ButtonData::isDefaultButton))
                    .fire();
        }
        if (event.getCode() == KeyCode.PAGE_DOWN || event.getCode() == KeyCode.PAGE_UP) {
            body.setVvalue(event.getCode() == KeyCode.PAGE_DOWN ? body.getVmax() : body.getVmin());
        }
        // No key may go on to the window's shortcuts.
        if (event.getCode() != KeyCode.TAB) {
            event.consume();
        }
    }

    private Button buttonFor(Predicate<ButtonBar.ButtonData> role) {
        List<Node> all = buttons.getButtons();
        return (Button) all.stream()
                .filter(button -> role.test(ButtonBar.getButtonData(button)))
                .findFirst()
                .orElse(all.get(0));
    }
}
