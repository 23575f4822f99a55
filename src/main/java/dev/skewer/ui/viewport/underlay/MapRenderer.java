package dev.skewer.ui.viewport.underlay;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapPicture;
import dev.skewer.ui.viewport.paint.Fx;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** Lays the camera map on its plane in one view. */
public final class MapRenderer {
    private static final double OPACITY = 0.72;

    /** After all underlays. */
    private static final double VIEW_ORDER = -1e6;

    private final ViewState view;
    private final MapOptions mapOptions;

    /** The fine map has a texture of another size, so each keeps its own. */
    private final Decal rough = new Decal();

    private final Decal fine = new Decal();
    private final Affine bias = new Affine();
    private final NextFrame frame = new NextFrame(this::draw);
    private @Nullable MapPicture drawn;
    private double drawnAt;
    private boolean waiting;

    /** {@code redraw} has the view's clip planes worked out again. */
    public MapRenderer(ViewState view, MapOptions mapOptions, Group group, Runnable redraw) {
        this.view = view;
        this.mapOptions = mapOptions;
        for (Decal decal : List.of(rough, fine)) {
            decal.setOpacity(OPACITY);
            decal.node.setVisible(false);
            decal.node.setViewOrder(VIEW_ORDER);
            decal.node.getTransforms().add(0, bias);
            group.getChildren().add(decal.node);
        }
        Signal<Bounds> bounds = new Signal<>(Bounds.EMPTY);
        bounds.listen(changed -> redraw.run());
        mapOptions.picture.listen(picture -> bounds.set(mapOptions.boundsIn(view)));
        Signal.onAny(this::request, mapOptions.picture, view.camera, view.viewport, view.shown);
        view.onCutawayChange(this::request);
    }

    public boolean isUpToDate() {
        return !waiting;
    }

    /** Where the map is drawn, if there is one. */
    public Optional<Overlay> overlay() {
        return mapOptions
                .picture
                .get()
                .map(picture ->
                        Overlay.at(mapOptions.boundsIn(view).min().y(), UnderlayRenderer.bias(view, 1), VIEW_ORDER));
    }

    private void request() {
        if (drawn != null || (view.shown.get() && mapOptions.picture.get().isPresent())) {
            waiting = true;
            frame.request();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Pictures are too large to compare.
    private void draw() {
        waiting = false;
        MapPicture picture =
                mapOptions.picture.get().filter(any -> view.shown.get()).orElse(null);
        Bounds place = mapOptions.boundsIn(view);
        if (picture == null) {
            rough.node.setVisible(false);
            fine.node.setVisible(false);
        } else if (picture != drawn || place.min().y() != drawnAt) {
            boolean isFine = picture.map().detail() == CameraMap.Detail.FINE;
            Decal decal = isFine ? fine : rough;
            (isFine ? rough : fine).node.setVisible(false);
            drawnAt = place.min().y();
            decal.setPicture(picture.width(), picture.height(), picture.argb().duplicate());
            decal.setShape(List.of(
                    new Decal.Corner(place.min(), 0, 0),
                    new Decal.Corner(place.min().with(Axis.X, place.max().x()), 1, 0),
                    new Decal.Corner(place.max(), 1, 1),
                    new Decal.Corner(place.max().with(Axis.X, place.min().x()), 0, 1)));
        }
        drawn = picture;
        bias.setToTransform(Fx.affine(UnderlayRenderer.bias(view, 1)));
    }
}
