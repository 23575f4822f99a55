package dev.skewer.formats.dxf;

import dev.skewer.model.underlay.LineDrawing;

/** The 255 numbered colours of CAD programs. */
final class IndexColors {
    private static final int[] FIRST = {
        0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, LineDrawing.FOREGROUND, 0x808080, 0xc0c0c0
    };
    private static final double[] BRIGHTNESS = {1, 0.8, 0.6, 0.5, 0.3};

    private IndexColors() {}

    static int rgb(int index) {
        if (index < 1 || index > 254) {
            return LineDrawing.FOREGROUND;
        }
        if (index < 10) {
            return FIRST[index - 1];
        }
        if (index >= 250) {
            return 0x010101 * (51 + 40 * (index - 250));
        }
        int hue = index / 10 - 1;
        double saturation = index % 2 == 0 ? 1 : 0.5;
        int rgb = 0;
        for (int phase : new int[] {5, 3, 1}) {
            double sector = (phase + hue / 4.0) % 6;
            double drop = Math.max(0, Math.min(1, Math.min(sector, 4 - sector)));
            rgb = rgb << 8 | (int) (255 * BRIGHTNESS[index % 10 / 2] * (1 - saturation * drop));
        }
        return rgb;
    }
}
