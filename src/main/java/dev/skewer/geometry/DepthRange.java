package dev.skewer.geometry;

/** The depths to which a projection takes its near and far planes. */
public enum DepthRange {
    /** Direct3D, Vulkan, Metal and XNA. */
    ZERO_TO_ONE(0, 1),
    /** OpenGL. */
    MINUS_ONE_TO_ONE(-1, 1),
    /** Near at 1 and far at 0. */
    REVERSED(1, 0);

    private final double near;
    private final double far;

    DepthRange(double near, double far) {
        this.near = near;
        this.far = far;
    }

    public double near() {
        return near;
    }

    public double far() {
        return far;
    }
}
