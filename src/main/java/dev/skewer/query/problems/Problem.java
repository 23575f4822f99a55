package dev.skewer.query.problems;

/**
 * One thing that is wrong with a scene.
 *
 * @param id that of the probe, label, object or underlay that its {@code subject} says
 */
public record Problem(Kind kind, Subject subject, String id, String name, String detail) {
    public enum Kind {
        MISSING_FILE("Missing file"),
        FAILED_RULE("Failed rule"),
        OPEN_ROOM("Room"),
        IN_A_WALL("In a wall");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum Subject {
        PROBE,
        LABEL,
        OBJECT,
        UNDERLAY
    }
}
