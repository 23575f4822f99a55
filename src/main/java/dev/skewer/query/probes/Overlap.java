package dev.skewer.query.probes;

/**
 * Two objects that interpenetrate; {@code a} comes first in the file.
 *
 * @param depth the length of the shortest move that parts them
 */
public record Overlap(String a, String b, double depth, Accuracy accuracy) {
    /** How far the depth can be trusted. Whether two objects overlap is always decided by their true shapes. */
    public enum Accuracy {
        /** Shapes with flat faces. */
        EXACT("exact"),
        /** A sphere or a cylinder takes part. */
        ITERATED("within 0.001% of the objects' size"),
        /** Deep in a mesh: a move this long parts them, but a shorter one may exist. */
        AT_MOST("at most");

        private final String description;

        Accuracy(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }
}
