package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Racking;
import dev.skewer.model.UserData;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A row of bays. Neighbours share a frame, so each bay has the one on its left, and the row ends with one more. */
record PalletRacking() implements Recipe {
    static final int MAX_BAYS = 100;
    static final double POST = 0.1;

    private static final Parameter BAYS = Parameter.count("bays", "Bays", 4, 1, MAX_BAYS);
    private static final Parameter LEVELS = Parameter.count(Racking.LEVELS, "Levels", 4, 1, 30);
    private static final Parameter WIDTH = Parameter.length(Racking.WIDTH, "Bay width", 2.7, 0.5, 6);
    private static final Parameter DEPTH = Parameter.length("bayDepth", "Bay depth", 1.1, 0.4, 3);
    private static final Parameter PITCH = Parameter.length("levelHeight", "Level height", 1.1, 0.3, 4);
    private static final Parameter LOADED = Parameter.flag(Racking.LOADED, "Loaded");

    private static final double POST_DEPTH = 0.08;
    private static final double BEAM = 0.11;
    private static final double BEAM_DEPTH = 0.05;
    private static final double DECK = 0.03;
    private static final double LOWEST_DECK = 0.3;
    /** The room over a load in which a truck lifts it. */
    private static final double LIFT = 0.1;

    /** How far the posts rise above the top deck. */
    private static final double GUARD = 0.6;

    private static final Rgb BLUE = new Rgb(0x2f66ad);
    private static final Rgb ORANGE = new Rgb(0xe8792b);
    private static final Rgb ZINC = new Rgb(0xb9c0c8);
    private static final Rgb CARTON = new Rgb(0xc9a777);
    private static final Rgb TIMBER = new Rgb(0xd8bd92);

    @Override
    public String kind() {
        return Racking.ROW;
    }

    @Override
    public String keywords() {
        return "bay storage";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(BAYS, LEVELS, WIDTH, DEPTH, PITCH, LOADED);
    }

    @Override
    public List<Component> build(Map<String, Double> numbers) {
        Component frame = frame(numbers);
        Component bay = bay(numbers, frame);
        return List.of(frame, bay, row(numbers, bay.id(), frame.id()));
    }

    /** A row that was built here, with another number of the same bays. */
    static Component withBays(Component row, int bays) {
        Map<String, Double> numbers =
                new TreeMap<>(Objects.requireNonNull(row.parameters()).numbers());
        numbers.put(BAYS.key(), (double) bays);
        List<String> inner = row.objects().all().stream()
                .flatMap(part -> part.form().component().stream())
                .toList();
        Component built = row(numbers, inner.get(0), inner.get(inner.size() - 1));
        return row.withObjects(built.objects()).withParameters(built.parameters());
    }

    private static Component row(Map<String, Double> numbers, String bay, String frame) {
        int bays = BAYS.countIn(numbers);
        double pitch = WIDTH.in(numbers) + POST;
        ComponentBuilder row = new ComponentBuilder();
        for (int index = 0; index < bays; index++) {
            row.instance("Bay " + (index + 1), bay, (index - (bays - 1) / 2.0) * pitch);
        }
        row.instance("End frame", frame, bays * pitch / 2);
        return row.toComponent(Racking.ROW, "Pallet racking", numbers);
    }

    private static Component frame(Map<String, Double> numbers) {
        double height = Rounding.tidy(LOWEST_DECK + (LEVELS.in(numbers) - 1) * PITCH.in(numbers) + GUARD);
        double z = (DEPTH.in(numbers) - POST_DEPTH) / 2;
        ComponentBuilder parts = new ComponentBuilder();
        Vec3 post = new Vec3(POST, height, POST_DEPTH);
        parts.box("Front post", post, new Vec3(0, 0, z), BLUE);
        parts.box("Back post", post, new Vec3(0, 0, -z), BLUE);
        double low = 0.15;
        double high = height - 0.15;
        parts.bar("Lower tie", new Vec3(0, low, -z), new Vec3(0, low, z), 0.04, 0.03, ZINC);
        parts.bar("Upper tie", new Vec3(0, high, -z), new Vec3(0, high, z), 0.04, 0.03, ZINC);
        int braces = (int) Math.ceil((high - low) / 0.8);
        double rise = (high - low) / braces;
        for (int index = 0; index < braces; index++) {
            double side = index % 2 == 0 ? z : -z;
            Vec3 from = new Vec3(0, low + index * rise, side);
            parts.bar("Brace " + (index + 1), from, new Vec3(0, from.y() + rise, -side), 0.03, 0.03, ZINC);
        }
        return parts.toComponent("rack-frame", "Rack frame", Map.of("height", height, DEPTH.key(), DEPTH.in(numbers)));
    }

    private static Component bay(Map<String, Double> numbers, Component frame) {
        double width = WIDTH.in(numbers);
        double depth = DEPTH.in(numbers);
        ComponentBuilder parts = new ComponentBuilder();
        parts.instance("Frame", frame.id(), -(width + POST) / 2);
        int abreast = Racking.abreast(width);
        Vec3 beam = new Vec3(width, BEAM, BEAM_DEPTH);
        double z = (depth - BEAM_DEPTH) / 2;
        for (int level = 1; level <= LEVELS.countIn(numbers); level++) {
            double top = LOWEST_DECK + (level - 1) * PITCH.in(numbers);
            parts.box("Front beam " + level, beam, new Vec3(0, top - BEAM, z), ORANGE);
            parts.box("Back beam " + level, beam, new Vec3(0, top - BEAM, -z), ORANGE);
            parts.box(
                    "Deck " + level, new Vec3(width, DECK, depth - 2 * BEAM_DEPTH), new Vec3(0, top - DECK, 0), TIMBER);
            for (int place = 1; LOADED.in(numbers) != 0 && place <= abreast; place++) {
                Vec3 base = new Vec3((place - (abreast + 1) / 2.0) * (width + Racking.PALLET) / (abreast + 1), top, 0);
                parts.box(
                        "Load " + level + "." + place,
                        new Vec3(Racking.PALLET, PITCH.in(numbers) - BEAM - LIFT, depth),
                        base,
                        CARTON);
            }
        }
        Map<String, Double> ofBay = new TreeMap<>(numbers);
        ofBay.remove(BAYS.key());
        Map<String, String> places = Map.of(Racking.PLACES, String.valueOf(abreast * LEVELS.countIn(numbers)));
        return parts.toComponent(Racking.BAY, "Rack bay", ofBay).withUserData(new UserData(places, Extras.NONE));
    }
}
