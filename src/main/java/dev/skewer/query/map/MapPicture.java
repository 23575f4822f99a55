package dev.skewer.query.map;

import dev.skewer.model.sensor.Band;
import java.nio.IntBuffer;

/**
 * A map as pixels, which cover its {@linkplain CameraMap#extent extent}. Blind spots are hatched, and what has no band is clear.
 *
 * @param argb row by row; each is opaque or 0
 */
public record MapPicture(CameraMap map, int width, int height, IntBuffer argb) {
    /** Between the stripes of a blind spot. */
    public static final int HATCH_GROUND = 0xFFFFFF;

    private static final int OPAQUE = 0xFF000000;

    /** Along the longer side. They keep their place as the map is refined. */
    private static final int STRIPES = 64;

    private static final int MIN_SIDE = 512;

    public static MapPicture of(CameraMap map) {
        int longer = Math.max(map.columns(), map.rows());
        int scale = (MIN_SIDE + longer - 1) / longer;
        int width = scale * map.columns();
        int height = scale * map.rows();
        double stripesPerPixel = (double) STRIPES / (scale * longer);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Band band = map.at(x / scale, y / scale);
                if (band != null) {
                    double phase = (x + y + 1) * stripesPerPixel;
                    boolean ground = band == Band.BLIND && phase - (int) phase >= 0.375;
                    argb[y * width + x] = OPAQUE | (ground ? HATCH_GROUND : band.rgb());
                }
            }
        }
        return new MapPicture(map, width, height, IntBuffer.wrap(argb));
    }
}
