package dev.skewer.model.planar;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/**
 * A straight or curved part of a path. Distances along an arc follow it, and carry on round its circle past its ends.
 *
 * @param bulge the tangent of a quarter of the arc's angle: positive if it turns anticlockwise on a plan, and 0 if straight
 */
public record PlanSegment(PlanPoint from, PlanPoint to, double bulge) {
    /** How far the straight pieces that stand for an arc may lie from it. */
    public static final double ARC_ERROR = 0.001;

    /** A smaller bulge is straight. Its circle's centre would lie too far away to work with. */
    private static final double FLAT = 1e-7;

    public PlanSegment(PlanPoint from, PlanPoint to) {
        this(from, to, 0);
    }

    /** The arc through three points. */
    public static PlanSegment through(PlanPoint from, PlanPoint via, PlanPoint to) {
        return new PlanSegment(from, to, Math.tan(via.minus(from).angleTo(to.minus(via)) / 2));
    }

    public boolean isArc() {
        return Math.abs(bulge) > FLAT && !from.equals(to);
    }

    /** By how many radians it turns to the left. */
    private double turn() {
        return 4 * Math.atan(bulge);
    }

    /** Negative if it turns to the right. */
    public double radius() {
        return from.distanceTo(to) * (1 + bulge * bulge) / (4 * bulge);
    }

    public PlanPoint centre() {
        return from.plus(startDirection().left().times(radius()));
    }

    public double length() {
        return isArc() ? radius() * turn() : from.distanceTo(to);
    }

    /** That of its chord. */
    public PlanPoint direction() {
        return to.minus(from).normalized();
    }

    public PlanPoint directionAt(double distance) {
        return isArc() ? direction().turned(distance / radius() - turn() / 2) : direction();
    }

    public PlanPoint startDirection() {
        return directionAt(0);
    }

    public PlanPoint endDirection() {
        return directionAt(length());
    }

    public PlanPoint at(double distance) {
        return from.plus(
                directionAt(distance / 2).times(isArc() ? 2 * radius() * Math.sin(distance / radius() / 2) : distance));
    }

    public PlanPoint at(double distance, double toTheLeft) {
        return at(distance).plus(directionAt(distance).left().times(toTheLeft));
    }

    public PlanPoint middle() {
        return at(length() / 2);
    }

    /** How far along its line {@code point} lies. */
    public double along(PlanPoint point) {
        return isArc()
                ? length() / 2 + radius() * middle().minus(centre()).angleTo(point.minus(centre()))
                : point.minus(from).dot(direction());
    }

    /** How far to the left of its line {@code point} lies. */
    public double beside(PlanPoint point) {
        return isArc()
                ? radius() - Math.copySign(point.distanceTo(centre()), bulge)
                : point.minus(from).dot(direction().left());
    }

    public double distanceTo(PlanPoint point) {
        return at(Math.max(0, Math.min(length(), along(point)))).distanceTo(point);
    }

    /** The stretch between two distances, which may run backwards. */
    public PlanSegment part(double start, double end) {
        return new PlanSegment(at(start), at(end), isArc() ? Math.tan((end - start) / radius() / 4) : 0);
    }

    public PlanSegment reversed() {
        return new PlanSegment(to, from, 0.0 - bulge);
    }

    /** The parallel segment {@code distance} to its left. */
    public PlanSegment offset(double distance) {
        return new PlanSegment(at(0, distance), at(length(), distance), bulge);
    }

    public double areaBeyondChord() {
        return isArc() ? radius() * radius() * (turn() - Math.sin(turn())) / 2 : 0;
    }

    /** How many straight pieces it takes to stay close to a face that lies {@code aside} of it. */
    public int pieces(double aside) {
        double step = 2 * Math.acos(1 / (1 + ARC_ERROR / (Math.abs(radius()) + aside)));
        return isArc() ? (int) Math.ceil(Math.abs(turn()) / step) : 1;
    }

    /** Its start, and the corners of straight pieces that touch it. Unlike chords, they set out and arrive in its own directions. */
    public Stream<PlanPoint> straightened(double aside) {
        int count = isArc() ? pieces(aside) : 0;
        double outwards = radius() * (1 - 1 / Math.cos(turn() / count / 2));
        return Stream.concat(
                Stream.of(from),
                IntStream.range(0, count).mapToObj(piece -> at(length() * (piece + 0.5) / count, outwards)));
    }

    /** Points on it from end to end, close enough to be joined by straight lines. */
    public List<PlanPoint> points() {
        int count = pieces(0);
        return IntStream.rangeClosed(0, count)
                .mapToObj(piece -> piece == 0 ? from : piece == count ? to : at(length() * piece / count))
                .toList();
    }

    public Envelope envelope() {
        Envelope all = new Envelope();
        (isArc() ? points() : List.of(from, to)).forEach(point -> all.expandToInclude(point.x(), point.z()));
        return all;
    }

    /** Where its line meets that of {@code other}, near {@code guess}; empty if they meet at a sine below {@code leastSine}. */
    public Optional<PlanPoint> crossing(PlanSegment other, PlanPoint guess, double leastSine) {
        PlanPoint point = guess;
        // Newton's method, which for straight lines is exact at once.
        for (int step = 0; step < 20; step++) {
            PlanPoint mine = directionAt(along(point));
            PlanPoint theirs = other.directionAt(other.along(point));
            double sine = mine.left().dot(theirs);
            if (Math.abs(sine) < leastSine) {
                return Optional.empty();
            }
            PlanPoint shift = mine.times(other.beside(point) / sine).minus(theirs.times(beside(point) / sine));
            point = point.plus(shift);
            if (shift.length() < 1e-9 + 16 * Math.ulp(point.length())) {
                return Optional.of(point);
            }
        }
        return Optional.empty();
    }
}
