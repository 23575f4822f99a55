package dev.skewer.editing.tools.map;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Density;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.map.Sighting;
import java.util.List;
import org.locationtech.jts.geom.Polygon;

/** Makes the probes that ask what cameras see, and selects each new one. */
public final class MapCommands {
    /** The share that a new area rule asks for. */
    static final double DEFAULT_SHARE = 0.95;

    private MapCommands() {}

    /** A rule for an outline on the floor at {@code floor}, at the map's height above that. */
    public static void addArea(
            ToolContext context, Signal<ToolKind> tool, MapOptions mapOptions, Polygon outline, double floor) {
        List<PlanPoint> corners = PlanShapes.cornersOf(outline.getExteriorRing()).stream()
                .map(corner -> PlanPoint.of(Rounding.tidy(corner.at(0))))
                .toList();
        Storey storey = context.state().scene().storeys().at(floor);
        double y = Rounding.tidy(floor - storey.elevation() + mapOptions.height.get());
        context.editor.edit(
                "Add Area",
                ProbeEdits.ask("Area", new Area(corners, y, List.of(), null, DEFAULT_SHARE, storey.id())),
                () -> tool.set(ToolKind.SELECT));
    }

    /** At the map's spot under the cursor, or else on the surface there. It asks the camera that sees it best, or else the current one. */
    public static void addDensity(ToolContext context, MapOptions mapOptions) {
        Pick pick = context.view.pickAtCursor();
        Vec3 at = SpotMarks.spotAt(context.view, mapOptions, pick)
                .map(spot -> spot.map(value -> pick.projection().toPixelPrecision(value, spot))
                        .with(Axis.Y, spot.y()))
                .orElseGet(() ->
                        Rounding.tidy(pick.surfacePoint(context.view.storey()).point()));
        EditorState state = context.state();
        List<NamedCamera> able = state.scene().cameras().stream()
                .filter(camera -> camera.active() && camera.optics().resolution() != null)
                .toList();
        Sighting.of(at, able, Steepest.ANY, state.picker()).stream()
                .map(Sighting::camera)
                .findFirst()
                .or(() -> state.currentCamera().filter(able::contains))
                .or(() -> able.stream().findFirst())
                .ifPresentOrElse(
                        camera -> context.editor.edit(
                                "Add Density", ProbeEdits.ask("Density", new Density(camera.id(), at, null))),
                        () -> context.editor.complain(OperatingSystem.nameKeys(
                                "Add a camera that has a resolution first (Alt+C mounts one)")));
    }
}
