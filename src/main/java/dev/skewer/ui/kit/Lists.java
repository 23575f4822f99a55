package dev.skewer.ui.kit;

import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Control;
import javafx.scene.control.skin.VirtualFlow;

/** Scrolling of lists and tables. */
public final class Lists {
    private Lists() {}

    /** Empty until the list has its skin. */
    public static Optional<VirtualFlow<?>> flowOf(Control list) {
        return list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }

    /** Scrolls no further than it takes to show a row. A list's own {@code scrollTo} puts the row at the top. */
    public static void reveal(Control list, int index) {
        // Rows that were just added, and the size of a list that was just shown, count only after a layout.
        Platform.runLater(() -> {
            Optional.ofNullable(list.getScene())
                    .ifPresent(scene -> scene.getRoot().layout());
            flowOf(list).ifPresent(flow -> flow.scrollTo(index));
        });
    }
}
