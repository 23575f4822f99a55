package dev.skewer.model.underlay;

import dev.skewer.model.image.Pixels;
import java.io.IOException;
import java.util.OptionalDouble;
import org.locationtech.jts.geom.Envelope;

/**
 * A picture or a PDF page, with its lower left corner at the origin.
 *
 * @param width in the file's own units, pixels or points
 * @param paperUnit how many metres of paper one of those is, if the file says
 * @param overview the whole of it, reduced if it is large
 * @param finest the most pixels for each unit that {@code detail} has to give
 */
public record RasterDrawing(
        double width, double height, OptionalDouble paperUnit, Pixels overview, double finest, Detail detail)
        implements UnderlayContent {
    /** Reads a part again for a close look. That is slow, and can be done on any thread. */
    public interface Detail {
        Pixels of(Envelope part, double pixelsPerUnit) throws IOException;
    }

    @Override
    public Envelope extents() {
        return new Envelope(0, width, 0, height);
    }
}
