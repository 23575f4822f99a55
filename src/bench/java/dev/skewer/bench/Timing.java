package dev.skewer.bench;

/** Microseconds a ray for the nearest hit and for all hits, and milliseconds to build. NaN was not measured. */
record Timing(double nearest, double all, double build) {
    Timing best(Timing other) {
        return new Timing(Math.min(nearest, other.nearest), Math.min(all, other.all), Math.min(build, other.build));
    }
}
