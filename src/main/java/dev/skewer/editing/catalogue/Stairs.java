package dev.skewer.editing.catalogue;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.Map;

/** A straight, solid flight that rises toward its back. It leads to a dock or a platform, and cuts no floor. */
record Stairs() implements Recipe {
    private static final Parameter STEPS = Parameter.count("steps", "Steps", 16, 1, 100);
    private static final Parameter RISE = Parameter.length("rise", "Total rise", 2.8, 0.05, 30);
    private static final Parameter GOING = Parameter.length("going", "Tread depth", 0.28, 0.1, 3);
    private static final Parameter WIDTH = Parameter.length("width", "Tread width", 1, 0.3, 30);

    private static final double TREAD = 0.035;
    private static final Rgb PLASTER = new Rgb(0xdedbd3);
    private static final Rgb OAK = new Rgb(0xc79a5e);

    @Override
    public String kind() {
        return "stairs";
    }

    @Override
    public String keywords() {
        return "stairs dock platform";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(STEPS, RISE, GOING, WIDTH);
    }

    @Override
    public List<Component> build(Map<String, Double> numbers) {
        int steps = STEPS.countIn(numbers);
        double going = GOING.in(numbers);
        double width = WIDTH.in(numbers);
        double riser = RISE.in(numbers) / steps;
        double tread = Math.min(TREAD, riser / 2);
        ComponentBuilder parts = new ComponentBuilder();
        for (int step = 1; step <= steps; step++) {
            double z = ((steps + 1) / 2.0 - step) * going;
            double under = step * riser - tread;
            parts.box("Step " + step, new Vec3(width, under, going), new Vec3(0, 0, z), PLASTER);
            parts.box("Tread " + step, new Vec3(width, tread, going), new Vec3(0, under, z), OAK);
        }
        return List.of(parts.toComponent(kind(), "Steps", numbers));
    }
}
