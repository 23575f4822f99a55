package dev.skewer.model.sensor;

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
    IDENTIFY("Identify", 0xFDE725),
    /** From here on they are the 2025 edition's. A map has those of one edition. */
    OVERVIEW("Overview", 0x3E4A89),
    OUTLINE("Outline", 0x31688E),
    DISCERN("Discern", 0x26828E),
    PERCEIVE("Perceive", 0x1F9E89),
    CHARACTERISE("Characterise", 0x4AC16D),
    VALIDATE("Validate", 0xA0DA39),
    SCRUTINISE("Scrutinise", 0xFDE725);

    private final String title;
    private final int rgb;

    Band(String title, int rgb) {
        this.title = title;
        this.rgb = rgb;
    }

    public String title() {
        return title;
    }

    /** Whether it begins at a density. */
    public boolean isGraded() {
        return this != BLIND && this != SEEN;
    }

    /** As 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }
}
