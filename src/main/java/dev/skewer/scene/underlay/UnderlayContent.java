package dev.skewer.scene.underlay;

import org.locationtech.jts.geom.Envelope;

/** What was read from an underlay's file. X runs right and y up, in the file's own units. */
public sealed interface UnderlayContent permits LineDrawing, Scan, UnderlayContent.Missing {
    /** Holds all that is drawn; the caller may change it. */
    Envelope extents();

    /** A file that could not be read. */
    record Missing(String problem) implements UnderlayContent {
        @Override
        public Envelope extents() {
            return new Envelope();
        }
    }
}
