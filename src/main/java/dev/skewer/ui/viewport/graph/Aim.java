package dev.skewer.ui.viewport.graph;

import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.query.contours.ScreenProjection;
import java.util.OptionalDouble;

/** Points one view's SubScene at its objects, its underlays and its grid. */
public final class Aim {
    private final ViewState viewState;
    private final Display display;
    private final MapOptions mapOptions;
    private final SceneGraph graph;

    public Aim(ViewState viewState, Display display, MapOptions mapOptions, SceneGraph graph) {
        this.viewState = viewState;
        this.display = display;
        this.mapOptions = mapOptions;
        this.graph = graph;
    }

    public void through(ScreenProjection projection, Depths objects) {
        Depths depths = withUnderlays(objects, projection.camera());
        boolean withGrid = display.grid.get();
        graph.grid.nodes.setVisible(withGrid);
        graph.aim(projection, withGrid ? graph.grid.layOut(projection, depths, floor()) : depths);
    }

    /** The height at which {@link #through} would have the grid; empty if no object can be behind it. */
    public OptionalDouble gridHeight(ScreenProjection projection, Depths objects) {
        return display.grid.get()
                ? GroundGrid.heightIn(projection, withUnderlays(objects, projection.camera()), floor())
                : OptionalDouble.empty();
    }

    private double floor() {
        double own = viewState.storey().elevation();
        return viewState.isPlan()
                ? own
                : Math.min(own, viewState.state().scene().storeys().at(0).elevation());
    }

    private Depths withUnderlays(Depths objects, Camera camera) {
        Depths all = objects;
        Bounds underlays = viewState.state().scene().underlayBounds().union(mapOptions.boundsIn(viewState));
        if (!underlays.isEmpty()) {
            Depths own = Depths.of(underlays, camera);
            double closest = camera.isOrthographic()
                    ? Double.NEGATIVE_INFINITY
                    : underlays.clamp(camera.eye()).distanceTo(camera.eye()) / 4;
            all = all.union(new Depths(Math.max(closest, own.nearest()), own.farthest()));
        }
        double target = camera.depthOf(camera.target());
        return all.nearest() <= all.farthest() ? all : new Depths(target, target);
    }
}
