package dev.skewer.ui.kit;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The stylesheets under {@code styles}: one of colours for each theme, and one of shapes for both. */
public final class Theme {
    private Theme() {}

    public static List<String> stylesheets(boolean light) {
        return Stream.of("controls", "panels", light ? "light" : "dark")
                .map(name -> Objects.requireNonNull(Theme.class.getResource("/styles/" + name + ".css"))
                        .toExternalForm())
                .toList();
    }
}
