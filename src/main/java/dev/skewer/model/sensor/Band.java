package dev.skewer.model.sensor;

import java.util.List;

/**
 * How well a spot is seen, from worst to best. The colours are viridis, which grows lighter in step, so they keep their
 * order in grey and for the colour-blind.
 */
public enum Band {
    /** It is hatched too. */
    BLIND("Blind", 0xD5381E),
    /** Below the lowest limit, or only by a camera with no resolution. */
    SEEN("Seen", 0x482878),
    DETECT("Detect", 0x31688E),
    OBSERVE("Observe", 0x1F9E89),
    RECOGNISE("Recognise", 0x6ECE58),
    IDENTIFY("Identify", 0xFDE725);

    /** Those that begin at a density. */
    public static final List<Band> GRADED = List.of(DETECT, OBSERVE, RECOGNISE, IDENTIFY);

    private final String title;
    private final int rgb;

    Band(String title, int rgb) {
        this.title = title;
        this.rgb = rgb;
    }

    public String title() {
        return title;
    }

    /** As 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }
}
