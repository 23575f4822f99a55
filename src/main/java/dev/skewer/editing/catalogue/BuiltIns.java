package dev.skewer.editing.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneText;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The things that ship inside the jar. Each category is an ordinary scene file, which offers its top-level instances; an
 * instance's note {@code keywords} holds further words that find it.
 */
public final class BuiltIns {
    /** The things under one heading. */
    public record Category(String title, List<CatalogueItem> items) {}

    /** A stair that is meshed only when it is wanted, since the menus are made at each launch. */
    public record Stair(String name, StairSpec.Turn turn) {
        /** A plain object, since its height is its own. */
        public Hierarchy build() {
            Form form = Form.Stair.of(new StairSpec(turn, 0.9, 0.25, Form.Storey.DEFAULT_HEIGHT, true));
            return Hierarchy.EMPTY.add(
                    SceneObject.of("stair", form).withName(name).withColor(new Rgb(0xc79a5e)), null);
        }
    }

    /** Built-in things are few and small, so they are kept whole. */
    private record Ready(Hierarchy thing) implements CatalogueItem.Source {
        @Override
        public Loaded load(Progress progress) {
            return new Loaded(Scene.of(thing), List.of(), false);
        }
    }

    private BuiltIns() {}

    /** Reads the files, so it is not for the interface's thread. */
    public static List<Category> read() {
        return List.of(
                category("Warehouse", "warehouse", List.of(new PalletRacking(), new Shelving())),
                category("Office", "office", List.of()),
                category("Home", "home", List.of()),
                category(
                        "Buildings and levels",
                        "level",
                        List.of(new Stairs()),
                        stairs().stream()
                                .map(stair -> new CatalogueItem(
                                        stair.name(), "staircase stairs storey", new Ready(stair.build())))
                                .toList()));
    }

    /** Those that rise to the next storey. */
    public static List<Stair> stairs() {
        return List.of(
                new Stair("Straight stair", StairSpec.Turn.STRAIGHT),
                new Stair("L stair", StairSpec.Turn.L_LEFT),
                new Stair("U stair", StairSpec.Turn.U_LEFT));
    }

    private static Category category(String title, String file, List<Recipe> recipes) {
        return category(title, file, recipes, List.of());
    }

    private static Category category(String title, String file, List<Recipe> recipes, List<CatalogueItem> first) {
        Hierarchy objects = objectsOf(file + ".skewer.json");
        List<CatalogueItem> items = new ArrayList<>(first);
        recipes.forEach(recipe -> items.add(item(Things.of(recipe), title + " " + recipe.keywords())));
        for (String id : objects.childrenOf(null)) {
            SceneObject instance = objects.get(id).object();
            items.add(item(
                    Things.of(objects.components(), instance.form().component().orElseThrow()),
                    title + " " + instance.notes().getOrDefault("keywords", "")));
        }
        return new Category(title, List.copyOf(items));
    }

    private static CatalogueItem item(Hierarchy thing, String keywords) {
        return new CatalogueItem(Things.assemblyOf(thing).component().name(), keywords, new Ready(thing));
    }

    private static Hierarchy objectsOf(String file) {
        try (InputStream in = Objects.requireNonNull(BuiltIns.class.getResourceAsStream(file), file)) {
            return SceneText.read(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .scene()
                    .objects();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
