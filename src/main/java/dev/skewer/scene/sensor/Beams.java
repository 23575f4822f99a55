package dev.skewer.scene.sensor;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The beams of a scanner, in its own space. Angles are in degrees.
 *
 * @param from the first azimuth; the last is {@code to}, if a whole number of steps leads there
 * @param least the nearest distance that gives a return
 */
public record Beams(double from, double to, double step, List<Double> elevations, double least, double most)
        implements Device {
    public static final int MOST = 10_000_000;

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
            throw new IllegalArgumentException("the azimuth's step must be greater than 0");
        }
        if (!(from <= to)) {
            throw new IllegalArgumentException("the azimuth's \"from\" must not be greater than its \"to\"");
        }
        if (elevations.isEmpty() || elevations.stream().anyMatch(angle -> !(Math.abs(angle) <= 90))) {
            throw new IllegalArgumentException("elevations lists one or more angles between -90 and 90");
        }
        if (!(least >= 0 && most > least)) {
            throw new IllegalArgumentException("the range runs from 0 or more to a greater distance");
        }
        if (azimuths(from, to, step) * elevations.size() > MOST) {
            throw new IllegalArgumentException(
                    "more than the limit of 10,000,000 beams; use a larger step or fewer elevations");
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

    public double elevation(int beam) {
        return elevations.get(beam / perRing());
    }
}
