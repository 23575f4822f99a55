package dev.skewer.editing.tools.map;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.picking.Hit;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.map.Sighting;
import dev.skewer.query.probes.Subjects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which cameras see the spot of the map under the cursor, and what hides it from the others. */
public final class SpotMarks {
    private static final int MAX_CAMERAS = 6;
    private static final double LINE_PIXELS = 20;

    private SpotMarks() {}

    /** Keeps a view's {@link ViewState#mapMarks} up to date. */
    public static void follow(ViewState view, Units units, Signal<ToolKind> tool, MapOptions mapOptions) {
        Signal.onAny(
                () -> view.mapMarks.set(Stream.concat(
                                mapOptions.suggestionMarks.get().stream(),
                                view.hover.get().filter(pick -> tool.get().selects()).stream()
                                        .flatMap(pick -> spotAt(view, mapOptions, pick).stream()
                                                .flatMap(spot -> of(view, units, mapOptions, pick, spot).stream())))
                        .toList()),
                view.hover,
                mapOptions.picture,
                mapOptions.suggestionMarks,
                tool,
                units.chosen);
    }

    /** The point of the map that is drawn at a pick, if one is. */
    static Optional<Vec3> spotAt(ViewState view, MapOptions mapOptions, Pick pick) {
        return mapOptions.picture.get().map(MapPicture::map).flatMap(map -> pick.projection()
                .onPlane(pick.pixel(), Vec3.Y.times(map.subject().y()), Vec3.Y)
                .map(point -> point.with(Axis.Y, map.subject().y()))
                .filter(point -> map.at(PlanPoint.of(point)).isPresent())
                .filter(point -> view.isPlan() || !isCovered(point, pick)));
    }

    private static boolean isCovered(Vec3 point, Pick pick) {
        double distance =
                point.distanceTo(pick.ray().origin()) - pick.projection().metresPerPixel(point);
        return pick.hits().stream()
                .anyMatch(hit -> hit.distance() < distance && pick.picker().blocksSight(hit.key()));
    }

    private static List<Mark> of(ViewState view, Units units, MapOptions mapOptions, Pick pick, Vec3 spot) {
        CameraMap map = mapOptions.picture.get().orElseThrow().map();
        List<Sighting> all = Sighting.of(
                spot,
                map.subject().cameras(),
                map.subject().steepest(),
                view.state().picker());
        List<Sighting> listed = all.subList(0, Math.min(MAX_CAMERAS, all.size()));
        List<Mark> marks = new ArrayList<>(List.of(new Mark.Point(spot, Cue.PLAIN, Mark.Glyph.DOT)));
        List<Map.Entry<String, Cue>> lines = new ArrayList<>();
        for (Sighting sighting : listed) {
            Vec3 eye = sighting.camera().camera().eye();
            Hit<String> blocker = sighting.blocker();
            if (blocker == null && sighting.tooSteep()) {
                marks.add(Mark.dashed(eye, spot, Cue.FAIL));
                lines.add(Map.entry(
                        sighting.camera().name() + ": steeper than "
                                + Quantity.ANGLE.format(map.subject().steepest()),
                        Cue.FAIL));
            } else if (blocker == null) {
                marks.add(Mark.line(eye, spot, Cue.PASS, Mark.Stroke.MEDIUM));
                lines.add(Map.entry(describe(sighting, map.limits(), units.get()), Cue.PASS));
            } else {
                marks.add(Mark.dashed(eye, spot, Cue.FAIL));
                marks.add(new Mark.Point(blocker.point(), Cue.FAIL, Mark.Glyph.SQUARE));
                lines.add(Map.entry(
                        sighting.camera().name() + ": hidden by "
                                + Subjects.nameOf(blocker.key(), view.state().scene()),
                        Cue.FAIL));
            }
        }
        if (all.size() > listed.size()) {
            lines.add(Map.entry("and " + (all.size() - listed.size()) + " more", Cue.PLAIN));
        }
        int away = map.subject().cameras().size() - all.size();
        if (all.isEmpty()) {
            lines.add(Map.entry("In no camera's view", Cue.FAIL));
        } else if (away > 0) {
            lines.add(Map.entry("Out of view for " + Decimals.count(away, "camera"), Cue.PLAIN));
        }
        double top = Math.min(pick.pixel().y(), view.viewport.get().height() - (lines.size() + 1) * LINE_PIXELS);
        for (int line = 0; line < lines.size(); line++) {
            marks.add(new Mark.Readout(
                    new Pixel(pick.pixel().x(), top + line * LINE_PIXELS),
                    lines.get(line).getKey(),
                    lines.get(line).getValue()));
        }
        return marks;
    }

    private static String describe(Sighting sighting, DensityBands limits, LengthUnit unit) {
        return sighting.camera().name() + ": " + unit.format(sighting.distance()) + ", "
                + (sighting.density() == 0
                        ? "no resolution"
                        : Quantity.DENSITY.format(sighting.density()) + ", "
                                + limits.bandOf(sighting.density()).title().toLowerCase(Locale.ROOT));
    }
}
