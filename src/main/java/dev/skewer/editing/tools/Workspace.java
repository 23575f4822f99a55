package dev.skewer.editing.tools;

import dev.skewer.model.document.Scene;
import java.util.Optional;

/** Which further tools the window offers. Keys and the palette reach all of them in any. */
public enum Workspace {
    /** None further. */
    BOXES("Boxes"),
    BUILD("Build"),
    CHECK("Check"),
    HAND_OVER("Hand Over");

    private final String title;

    Workspace(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The one that a scene opens in. */
    public static Workspace suiting(Scene scene) {
        boolean building = !scene.objects().builtIds().isEmpty()
                || !scene.links().isEmpty()
                || !scene.underlays().isEmpty();
        return building ? BUILD : BOXES;
    }

    /** The one that offers a tool; empty if all do. */
    public static Optional<Workspace> of(ToolKind tool) {
        return switch (tool) {
            case SELECT, MOVE, ROTATE, RESIZE, DRAW, MEASURE, PLACE, FILL -> Optional.empty();
            case WALL, DOOR, WINDOW, GAP, FLOOR, CEILING, RAISE, HOLE, SCALE_UNDERLAY, MOVE_UNDERLAY ->
                Optional.of(BUILD);
            case CAMERA, SCANNER, LIDAR, ROUTE, ACCESS, ESCAPE, AREA -> Optional.of(CHECK);
            case DIMENSION, SECTION, LABEL -> Optional.of(HAND_OVER);
        };
    }
}
