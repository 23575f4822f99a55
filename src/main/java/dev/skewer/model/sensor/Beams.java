package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The beams of a scanner, in its own space. Angles are in degrees.
 *
 * @param from the first azimuth; the last is {@code to}, if a whole number of steps leads there
 * @param least the nearest distance that gives a return
 * @param most the farthest
 */
public record Beams(double from, double to, double step, List<Double> elevations, double least, double most)
        implements Device {
    public static final int MAX_BEAMS = 10_000_000;

    /** A flat safety scanner. */
    public static final Beams SAFETY_SCANNER = new Beams(-135, 135, 0.5, List.of(0.0), 0.05, 12);

    /** A spinning lidar of 16 rings. */
    public static final Beams LIDAR = new Beams(
            0,
            359.8,
            0.2,
            IntStream.range(0, 16).mapToObj(ring -> -15.0 + 2 * ring).toList(),
            0.4,
            100);

    public Beams {
        elevations = List.copyOf(elevations);
        if (!(step > 0)) {
            throw new UserError("the azimuth's step must be greater than 0");
        }
        if (!(from <= to)) {
            throw new UserError("the azimuth's \"from\" must not be greater than its \"to\"");
        }
        if (elevations.isEmpty() || elevations.stream().anyMatch(angle -> !(Math.abs(angle) <= 90))) {
            throw new UserError("elevations lists one or more angles between -90 and 90");
        }
        if (!(least >= 0 && most > least)) {
            throw new UserError("the range runs from 0 or more to a greater distance");
        }
        if (azimuths(from, to, step) * elevations.size() > MAX_BEAMS) {
            throw new UserError("more than the limit of 10,000,000 beams; use a larger step or fewer elevations");
        }
    }

    /** 0.3 / 0.1 is just under 3, and the last beam must not be lost to that. */
    private static double azimuths(double from, double to, double step) {
        return Math.floor((to - from) / step + 1e-6) + 1;
    }

    /** The number of beams at each elevation. */
    public int perRing() {
        return (int) azimuths(from, to, step);
    }

    public int count() {
        return perRing() * elevations.size();
    }

    /** Beams are numbered by elevation, and then by azimuth. */
    public double azimuth(int beam) {
        return from + step * (beam % perRing());
    }

    /** Of length one. Quarter turns are exact, so that a beam along an axis stays in a face's plane. */
    public Vec3 direction(int beam) {
        double azimuth = azimuth(beam);
        double elevation = elevation(beam);
        double level = sin(90 - elevation);
        return new Vec3(-sin(azimuth) * level, sin(elevation), -sin(90 - azimuth) * level);
    }

    private static double sin(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        return degrees / 90 == Math.rint(degrees / 90) ? Math.rint(sin) : sin;
    }

    public Beams withSweep(double from, double to, double step) {
        return new Beams(from, to, step, elevations, least, most);
    }

    public Beams withRange(double least, double most) {
        return new Beams(from, to, step, elevations, least, most);
    }

    /** The same sweep in larger steps, with at most about {@code beams} beams. */
    public Beams thinned(int beams) {
        return new Beams(from, to, step * Math.max(1, Math.ceil((double) count() / beams)), elevations, least, most);
    }

    /** The sweep with left and right swapped. */
    public Beams mirrored() {
        return new Beams(0 - azimuth(perRing() - 1), 0 - from, step, elevations, least, most);
    }

    public double elevation(int beam) {
        return elevations.get(beam / perRing());
    }
}
