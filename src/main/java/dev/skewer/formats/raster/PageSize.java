package dev.skewer.formats.raster;

import java.util.OptionalDouble;

/**
 * The size of a PDF's page in points, or of a picture in pixels.
 *
 * @param paperUnit how many metres of paper one of those is, if the file says
 */
public record PageSize(double width, double height, OptionalDouble paperUnit) {
    static final double METRES_PER_INCH = 0.0254;
}
