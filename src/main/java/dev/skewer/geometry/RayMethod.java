package dev.skewer.geometry;

/** How a pixel becomes a ray. The three agree to rounding. */
public enum RayMethod {
    /** Takes two of the pixel's points in clip space through the inverse of projection · view. */
    INVERSE,
    /** JOML's viewport unprojection of the same two points. */
    UNPROJECT,
    /** Undoes the projection's offsets and scale factors, then takes that view-space ray to the world. */
    CAMERA
}
