package dev.skewer.editing.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Light steel shelving: a row of units, each on four posts of its own. */
record Shelving() implements Recipe {
    private static final Parameter BAYS = Parameter.count("bays", "Bays", 2, 1, 100);
    private static final Parameter SHELVES = Parameter.count("shelves", "Shelves", 5, 2, 20);
    private static final Parameter WIDTH = Parameter.length("bayWidth", "Bay width", 1, 0.3, 3);
    private static final Parameter DEPTH = Parameter.length("bayDepth", "Bay depth", 0.5, 0.2, 1.5);
    private static final Parameter HEIGHT = Parameter.length("bayHeight", "Bay height", 2, 0.4, 6);

    private static final double POST = 0.035;
    private static final double SHELF = 0.03;
    private static final double LOWEST_SHELF = 0.1;
    private static final double MIN_PITCH = 0.08;
    /** Keeps the shelves' faces out of the posts' planes. */
    private static final double INSET = 0.004;

    private static final Rgb SLATE = new Rgb(0x56708f);
    private static final Rgb ZINC = new Rgb(0xd5d9de);

    @Override
    public String kind() {
        return "shelving";
    }

    @Override
    public String keywords() {
        return "rack shelf shelves storage";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(BAYS, SHELVES, WIDTH, DEPTH, HEIGHT);
    }

    @Override
    public List<Component> build(Map<String, Double> numbers) {
        Component bay = bay(numbers);
        int bays = BAYS.countIn(numbers);
        ComponentBuilder row = new ComponentBuilder();
        for (int index = 0; index < bays; index++) {
            row.instance("Bay " + (index + 1), bay.id(), (index - (bays - 1) / 2.0) * WIDTH.in(numbers));
        }
        return List.of(bay, row.toComponent(kind(), "Shelving", numbers));
    }

    private static Component bay(Map<String, Double> numbers) {
        double width = WIDTH.in(numbers);
        double depth = DEPTH.in(numbers);
        double height = HEIGHT.in(numbers);
        int shelves = SHELVES.countIn(numbers);
        double pitch = (height - INSET - SHELF - LOWEST_SHELF) / (shelves - 1);
        if (pitch < MIN_PITCH) {
            throw new UserError("There is no room for " + shelves + " shelves in that height");
        }
        ComponentBuilder parts = new ComponentBuilder();
        Vec3 post = new Vec3(POST, height, POST);
        double x = (width - POST) / 2;
        double z = (depth - POST) / 2;
        parts.box("Front left post", post, new Vec3(-x, 0, z), SLATE);
        parts.box("Front right post", post, new Vec3(x, 0, z), SLATE);
        parts.box("Back left post", post, new Vec3(-x, 0, -z), SLATE);
        parts.box("Back right post", post, new Vec3(x, 0, -z), SLATE);
        Vec3 shelf = new Vec3(width - 2 * INSET, SHELF, depth - 2 * INSET);
        for (int index = 0; index < shelves; index++) {
            parts.box("Shelf " + (index + 1), shelf, new Vec3(0, LOWEST_SHELF + index * pitch, 0), ZINC);
        }
        Map<String, Double> ofBay = new TreeMap<>(numbers);
        ofBay.remove(BAYS.key());
        return parts.toComponent("shelving-bay", "Shelving bay", ofBay);
    }
}
