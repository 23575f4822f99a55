package dev.skewer.ui.kit;

import dev.skewer.base.jobs.Signal;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Tab;
import javafx.scene.layout.Pane;

/** Builds a part of the window when it is first needed, so that a launch pays only for what it shows. */
public final class Deferred {
    private final Runnable builder;
    private boolean built;

    public Deferred(Runnable builder) {
        this.builder = builder;
    }

    /** Loads {@code fxml/NAME.fxml} as the last child of {@code slot}. */
    public static Deferred in(Pane slot, String name, Object controller) {
        return new Deferred(() -> {
            Parent node = Fxml.load(name, controller);
            slot.getChildren().add(node);
            // A field takes no keys until it has its skin, which would otherwise wait for the next frame.
            node.applyCss();
        });
    }

    /** Gives {@code tab} its content when it first comes to the front, ahead of the listeners that are added later. */
    public static void in(Tab tab, Supplier<Node> content) {
        Deferred deferred = new Deferred(() -> tab.setContent(content.get()));
        tab.selectedProperty().addListener((property, was, selected) -> deferred.build());
    }

    /** Does nothing if it is built already. */
    public void build() {
        if (!built) {
            built = true;
            builder.run();
        }
    }

    public <T> void buildWhen(Signal<T> signal, Predicate<T> needed) {
        signal.follow(value -> {
            if (needed.test(value)) {
                build();
            }
        });
    }

    /** {@code use}, preceded by the building. */
    public Runnable before(Runnable use) {
        return () -> {
            build();
            use.run();
        };
    }
}
