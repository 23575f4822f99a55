package dev.skewer.ui.viewport.cast;

import dev.skewer.ui.viewport.graph.SceneGraph;
import dev.skewer.ui.viewport.underlay.Decal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.DepthTest;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Scale;

/** Shows the layers of a picture: the first behind the SubScene, the last in front of it, and any others among its overlays. */
final class Layers {
    private final SceneGraph graph;
    private final ImageView back = new ImageView();
    private final ImageView front = new ImageView();
    private final Scale scale = new Scale();
    private final List<Decal> between = new ArrayList<>();

    Layers(SceneGraph graph) {
        this.graph = graph;
        back.getTransforms().add(scale);
        front.getTransforms().add(scale);
        graph.screen.getChildren().add(0, back);
        graph.screen.getChildren().add(front);
    }

    /** The SubScene must be aimed as the shot was. */
    void show(Caster.Result result) {
        List<Optional<Picture>> layers = result.layers();
        int last = layers.size() - 1;
        scale.setX(1 / result.scale());
        scale.setY(1 / result.scale());
        fill(back, last > 0 ? layers.get(0) : Optional.empty());
        fill(front, layers.get(last));
        between.forEach(sheet -> sheet.node.setVisible(false));
        for (int layer = 1; layer < last; layer++) {
            Decal sheet = layer <= between.size() ? between.get(layer - 1) : addSheet();
            // Just before the overlay that it lies behind.
            sheet.node.setViewOrder(result.shot().overlays().get(layer).viewOrder() + 0.5);
            layers.get(layer)
                    .ifPresent(picture ->
                            fill(sheet, picture, new SampleGrid(result.shot().projection(), result.scale())));
        }
    }

    void clear() {
        back.setImage(null);
        front.setImage(null);
        between.forEach(sheet -> graph.underlays.getChildren().remove(sheet.node));
        between.clear();
    }

    private Decal addSheet() {
        Decal sheet = new Decal();
        sheet.node.setDepthTest(DepthTest.DISABLE);
        sheet.node.setVisible(false);
        graph.underlays.getChildren().add(sheet.node);
        between.add(sheet);
        return sheet;
    }

    /** The image is written over rather than replaced, which would fill the graphics memory. */
    private static void fill(ImageView view, Optional<Picture> layer) {
        view.setVisible(layer.isPresent());
        layer.ifPresent(picture -> {
            WritableImage image = view.getImage() instanceof WritableImage old
                            && old.getWidth() == picture.width()
                            && old.getHeight() == picture.height()
                    ? old
                    : new WritableImage(picture.width(), picture.height());
            image.getPixelWriter()
                    .setPixels(
                            0,
                            0,
                            picture.width(),
                            picture.height(),
                            PixelFormat.getIntArgbPreInstance(),
                            picture.argb(),
                            picture.width());
            view.setImage(image);
        });
    }

    private void fill(Decal sheet, Picture picture, SampleGrid pixels) {
        sheet.setPicture(picture.width(), picture.height(), picture.argb());
        BiFunction<Integer, Integer, Decal.Corner> corner = (u, v) -> new Decal.Corner(
                pixels.pointAt(u * picture.width() - 0.5, v * picture.height() - 0.5, graph.middleDepth()), u, v);
        sheet.setShape(List.of(corner.apply(0, 0), corner.apply(1, 0), corner.apply(1, 1), corner.apply(0, 1)));
    }
}
