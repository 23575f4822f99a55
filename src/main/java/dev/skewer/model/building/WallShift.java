package dev.skewer.model.building;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One segment of a wall before and after an edit, on the world's plan. It may not have moved.
 *
 * @param half half its thickness before the edit
 * @param spread by what factor its thickness has grown
 */
public record WallShift(String wall, PlanSegment before, PlanSegment after, double half, double spread) {
    public boolean moved() {
        return spread != 1
                || before.from().distanceTo(after.from()) + before.to().distanceTo(after.to()) > 1e-9
                || Math.abs(before.bulge() - after.bulge()) > 1e-12;
    }

    /** Whether it has only moved aside, or grown or shrunk along its line. */
    public boolean staysParallel() {
        return !before.isArc() && !after.isArc() && before.direction().distanceTo(after.direction()) < 1e-7;
    }

    /** How far apart two lines may be that count as one. Those that stand for an arc are not exact. */
    double tolerance() {
        return before.isArc() ? 3 * PlanSegment.ARC_ERROR : 1e-4;
    }

    /** How far a line that ran {@code beside} it runs beside it now. One on a face stays on that. */
    double offsetAfter(double beside) {
        double exact = DoubleStream.of(0, half, -half)
                .filter(known -> Math.abs(known - beside) < tolerance())
                .findFirst()
                .orElse(beside);
        return Math.abs(exact) <= half ? exact * spread : exact + Math.signum(exact) * half * (spread - 1);
    }

    /** How far along it that place is now that was {@code along} it. */
    private double alongAfter(double along) {
        return staysParallel() ? after.along(before.at(along)) : along * after.length() / before.length();
    }

    /** Where a point goes that keeps its place beside the segment. */
    public PlanPoint carried(PlanPoint point) {
        return after.at(alongAfter(before.along(point)), offsetAfter(before.beside(point)));
    }

    /** The motion of something that stands by the segment at {@code point}. */
    public Transform motionAt(PlanPoint point) {
        double along = before.along(point);
        double turn = staysParallel() ? 0 : before.directionAt(along).angleTo(after.directionAt(alongAfter(along)));
        Transform shift =
                Transform.translation(Rounding.tidy(carried(point).minus(point).at(0)));
        return turn == 0
                ? shift
                : shift.times(Transform.rotation(Vec3.Y, Math.toDegrees(turn)).about(point.at(0)));
    }

    /** Whether both ends of {@code edge} were beside it, or at most {@code past} its ends. */
    boolean spans(PlanSegment edge, double past) {
        return Stream.of(edge.from(), edge.to())
                .mapToDouble(before::along)
                .allMatch(along -> along > -past && along < before.length() + past);
    }

    /** Whether {@code edge} ran along it, no farther than {@code reach} beyond its faces, and with its middle at most {@code past} its ends. */
    boolean ranAlong(PlanSegment edge, double reach, double past) {
        double beside = before.beside(edge.middle());
        double along = before.along(edge.middle());
        return edge.length() > 0
                && Math.abs(beside) <= half + reach + tolerance()
                && Math.abs(before.beside(edge.from()) - beside) < tolerance()
                && Math.abs(before.beside(edge.to()) - beside) < tolerance()
                && along > -half - past
                && along < before.length() + half + past;
    }
}
