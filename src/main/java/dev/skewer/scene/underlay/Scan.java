package dev.skewer.scene.underlay;

import dev.skewer.scene.image.Pixels;
import org.locationtech.jts.geom.Envelope;

/**
 * A picture or a PDF page, with its lower left corner at the origin.
 *
 * @param width in the file's own units, pixels or points, whatever the resolution of {@code pixels}
 */
public record Scan(double width, double height, Pixels pixels) implements UnderlayContent {
    @Override
    public Envelope extents() {
        return new Envelope(0, width, 0, height);
    }
}
