package dev.skewer.query.diagnosis;

/** The usual ways to get a pixel's ray wrong. */
public enum Mistake {
    Y_NOT_FLIPPED("Y is not flipped", "Pixels count down and device coordinates up: use 1 - 2·y / height."),
    ASPECT_LEFT_OUT("The aspect ratio is left out", "Multiply the view-space X by width / height."),
    VIEWPORT_OFFSET_IGNORED("The viewport's offset is ignored", "Subtract the viewport's corner from the pixel first."),
    DISPLAY_SCALE_IGNORED(
            "The display scale is ignored", "Give the pixel and the viewport in the same units, logical or physical."),
    MATRIX_TRANSPOSED(
            "A matrix is transposed", "Check row against column order, and the side on which vectors multiply."),
    WRONG_HANDEDNESS(
            "The handedness is wrong", "The view looks along -Z if it is right-handed, and along +Z if left-handed."),
    DIRECTION_AS_POINT(
            "The direction is transformed as a point", "Give it w = 0, so that the eye's position is not added.");

    private final String title;
    private final String remedy;

    Mistake(String title, String remedy) {
        this.title = title;
        this.remedy = remedy;
    }

    public String title() {
        return title;
    }

    public String remedy() {
        return remedy;
    }
}
