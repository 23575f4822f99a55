package dev.skewer.formats.ifc;

import dev.skewer.base.UserError;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.step.Value;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How items and materials look. */
final class Styles {
    private final Consumer<UserError> warn;
    private final Relations styledItems;
    private final Relations colourMaps;
    private final Relations materialLooks;
    private final Map<Integer, Style> known = new ConcurrentHashMap<>();

    Styles(StepFile file, Consumer<UserError> warn) {
        this.warn = warn;
        this.styledItems = new Relations().addOwners(file, "IFCSTYLEDITEM", 0, warn);
        this.colourMaps = new Relations().addOwners(file, "IFCINDEXEDCOLOURMAP", 0, warn);
        this.materialLooks = new Relations().add(file, "IFCMATERIALDEFINITIONREPRESENTATION", 3, 2, warn);
    }

    /** Its own, or that of the solid that it was cut from; else {@code inherited}. */
    Style ofItem(Entity item, Style inherited) {
        try {
            for (Entity step = item;
                    ;
                    step = step.get(step.is("IFCCSGSOLID") ? 0 : 1).entity()) {
                Style style = among(styledItems.of(step));
                if (style != null) {
                    return style;
                }
                if (!step.type().startsWith("IFCBOOLEAN") && !step.is("IFCCSGSOLID")) {
                    return colourMaps.first(step).map(Styles::firstColourOf).orElse(inherited);
                }
            }
        } catch (UserError fault) {
            warn.accept(fault);
            return inherited;
        }
    }

    /** That of the first that has one. A list of several, as of a window's frame and its glass, says nothing of which item is which. */
    Style ofMaterials(List<Entity> materials) {
        try {
            for (Entity material : materials) {
                Style own = Style.NONE;
                for (Entity representation : materialLooks.of(material)) {
                    Style found = among(representation.get(3).entities());
                    own = found == null ? own : found;
                }
                Style named = own.named(material.get(0).text());
                if (materials.size() == 1 || (!own.equals(Style.NONE) && !named.saysGlass() && !named.isClear())) {
                    return named;
                }
            }
        } catch (UserError fault) {
            warn.accept(fault);
        }
        return Style.NONE;
    }

    private @Nullable Style among(List<Entity> styles) {
        for (Entity style : styles) {
            Style found =
                    switch (style.type()) {
                        case "IFCSTYLEDITEM" -> among(style.get(1).entities());
                        case "IFCPRESENTATIONSTYLEASSIGNMENT" ->
                            among(style.get(0).items().stream()
                                    .filter(Value::isReference)
                                    .map(Value::entity)
                                    .toList());
                        case "IFCSURFACESTYLE" -> known.computeIfAbsent(style.number(), unused -> surfaceStyle(style));
                        default -> null;
                    };
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static Style surfaceStyle(Entity style) {
        for (Entity aspect : style.get(2).entities()) {
            if (aspect.is("IFCSURFACESTYLESHADING") || aspect.is("IFCSURFACESTYLERENDERING")) {
                Entity colour = aspect.get(0).entity();
                return Style.of(
                        style.get(0).text(),
                        Rgb.fromShares(
                                colour.get(1).number(),
                                colour.get(2).number(),
                                colour.get(3).number()),
                        aspect.get(1).numberOr(0));
            }
        }
        return Style.NONE.named(style.get(0).text());
    }

    private static Style firstColourOf(Entity map) {
        List<Value> colours = map.get(2).entity().get(0).items();
        double[] rgb = colours.isEmpty() ? new double[0] : colours.get(0).numbers();
        return rgb.length < 3
                ? Style.NONE
                : Style.of(
                        "",
                        Rgb.fromShares(rgb[0], rgb[1], rgb[2]),
                        1 - map.get(1).numberOr(1));
    }
}
