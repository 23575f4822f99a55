package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.Technique;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.drag.Marquee;
import dev.skewer.formats.Settings;
import dev.skewer.geometry.RayMethod;
import dev.skewer.model.sensor.DensityBands;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ties options to the settings file: each starts from its stored value, and stores every change. */
final class Preferences {
    private final Settings settings;

    Preferences(Settings settings) {
        this.settings = settings;
    }

    void remember(Units units, Snapping snapping, Display display, Inspection inspection) {
        choice("rayMethod", inspection.rayMethod, List.of(RayMethod.values()));
        choice("distances", inspection.distanceMode, List.of(DistanceMode.values()));
        choice("unit", units.chosen, List.of(LengthUnit.values()));

        number("gridStep", snapping.gridStep, 1e-6, 1e6);
        number("angleStep", snapping.angleStep, 1e-3, 180);

        flag("alwaysSnap", snapping.always);

        flag("grid", display.grid);

        choice("technique", display.technique, List.of(Technique.values()));
        flag("draft", display.draftInMotion);

        flag("probes", display.probes);
        flag("annotations", display.annotations);
        flag("lightTheme", display.lightTheme);
    }

    void remember(MapOptions mapOptions) {
        number("map.height", mapOptions.height, -1e6, 1e6);
        bands("map.bands", mapOptions.lastBands);
    }

    void remember(TransformOptions transforming, Marquee.Mode marquee) {
        choice("heightAnchor", transforming.heightAnchor, List.of(Sizing.Anchor.values()));
        flag("localAxes", transforming.localAxes);
        flag("marqueeThrough", marquee.through);
        flag("marqueeEnclosed", marquee.enclosed);
    }

    void flag(String key, Signal<Boolean> option) {
        choice(key, option, List.of(false, true));
    }

    /** A stored value that is not a number between the bounds is ignored. */
    void number(String key, Signal<Double> option, double least, double most) {
        try {
            double stored = Double.parseDouble(settings.get(key, option.get().toString()));
            option.set(stored >= least && stored <= most ? stored : option.get());
        } catch (NumberFormatException damaged) {
            // The default stands.
        }
        option.listen(value -> settings.put(key, value.toString()));
    }

    private void bands(String key, Signal<DensityBands> option) {
        try {
            option.set(new DensityBands(Stream.of(settings.get(key, "").split(" ", -1))
                    .map(Double::valueOf)
                    .toList()));
        } catch (IllegalArgumentException absentOrDamaged) {
            // The default stands.
        }
        option.listen(limits -> settings.put(
                key, limits.densities().stream().map(String::valueOf).collect(Collectors.joining(" "))));
    }

    private <T> void choice(String key, Signal<T> option, List<T> choices) {
        choices.stream()
                .filter(choice -> choice.toString().equals(settings.get(key, "")))
                .forEach(option::set);
        option.listen(value -> settings.put(key, value.toString()));
    }
}
