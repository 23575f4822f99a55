package dev.skewer.model.underlay;

import org.locationtech.jts.geom.Envelope;

/** What was read from an underlay's file. X runs right and y up, in the file's own units. */
public sealed interface UnderlayContent permits LineDrawing, RasterDrawing, UnderlayContent.Absent {
    /** Holds all that is drawn; the caller may change it. */
    Envelope extents();

    /** Nothing to draw. A file is read only for a window, since no command draws it. */
    enum Absent implements UnderlayContent {
        UNREAD,
        UNREADABLE;

        @Override
        public Envelope extents() {
            return new Envelope();
        }
    }
}
