package dev.skewer.ui.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads the files under {@code fxml}. */
public final class Fxml {
    private Fxml() {}

    /** Builds {@code fxml/NAME.fxml} around a controller that was made with what it needs. */
    public static Parent load(String name, Object controller) {
        FXMLLoader loader = new FXMLLoader(Fxml.class.getResource("/fxml/" + name + ".fxml"));
        loader.setControllerFactory(type -> controller);
        try {
            return loader.load();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
