package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import java.util.Arrays;

/** Between the values in a picture and linear light, in which lights add up. By tables, so all machines agree. */
final class Srgb {
    private static final int STEPS = 8192;

    /** Light above this is eased towards white, so that a pale face in the sun keeps its shape. */
    private static final double KNEE = 0.7;

    private static final double BRIGHTEST = 2;
    private static final double[] LINEAR = new double[256];
    private static final double[] SHOWN = new double[STEPS + 1];

    static {
        Arrays.setAll(LINEAR, i -> i <= 10 ? i / 255.0 / 12.92 : StrictMath.pow((i / 255.0 + 0.055) / 1.055, 2.4));
        Arrays.setAll(SHOWN, i -> {
            double light = i * BRIGHTEST / STEPS;
            double eased = light <= KNEE ? light : KNEE + (1 - KNEE) * StrictMath.tanh((light - KNEE) / (1 - KNEE));
            return eased <= 0.0031308 ? 12.92 * eased : 1.055 * StrictMath.pow(eased, 1 / 2.4) - 0.055;
        });
    }

    private Srgb() {}

    static Vec3 linear(Vec3 color) {
        return new Vec3(linear(color.x()), linear(color.y()), linear(color.z()));
    }

    static Vec3 shown(Vec3 light) {
        return new Vec3(shown(light.x()), shown(light.y()), shown(light.z()));
    }

    static int toByte(double channel) {
        return Math.max(0, Math.min(255, (int) (channel * 255 + 0.5)));
    }

    private static double linear(double channel) {
        return LINEAR[toByte(channel)];
    }

    private static double shown(double light) {
        return SHOWN[Math.max(0, Math.min(STEPS, (int) (light * (STEPS / BRIGHTEST) + 0.5)))];
    }
}
