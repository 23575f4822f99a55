package dev.skewer.model.planar;

/**
 * A plane that is not upright, as a height over each point of a plan.
 *
 * @param gradient points uphill, and is as long as the rise in one metre
 */
public record Slope(PlanPoint origin, double y, PlanPoint gradient) {
    public static Slope level(double y) {
        return new Slope(PlanPoint.ZERO, y, PlanPoint.ZERO);
    }

    public boolean isLevel() {
        return gradient.x() == 0 && gradient.z() == 0;
    }

    public double at(PlanPoint point) {
        return y + gradient.dot(point.minus(origin));
    }

    public Slope raised(double by) {
        return new Slope(origin, y + by, gradient);
    }
}
