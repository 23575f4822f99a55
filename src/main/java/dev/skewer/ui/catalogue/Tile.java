package dev.skewer.ui.catalogue;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.catalogue.CameraItem;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.KitFile;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.util.Duration;

/** One item's picture and name. */
final class Tile extends VBox {
    final CatalogueItem item;

    private final ImageView picture = new ImageView();
    private final Text icon = Icons.of("dots-horizontal");
    private final Label count = new Label();
    private final Tooltip tooltip = new Tooltip();

    Tile(CatalogueItem item) {
        this.item = item;
        picture.setFitWidth(Thumbnails.WIDTH);
        picture.setFitHeight(Thumbnails.HEIGHT);
        count.getStyleClass().add("tile-count");
        StackPane.setAlignment(count, Pos.TOP_RIGHT);
        StackPane frame = new StackPane(picture, icon, count);
        frame.getStyleClass().add("tile-picture");
        Label name = new Label(item.name());
        name.getStyleClass().add("tile-name");
        // A kit's names often differ only at their ends.
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        getChildren().addAll(frame, name);
        getStyleClass().add("tile");
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.INDEFINITE);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        Tooltip.install(this, tooltip);
    }

    void show(Optional<Thumbnails.Rendered> preview, Optional<Long> instances, LengthUnit unit) {
        Optional<Image> image = preview.flatMap(Thumbnails.Rendered::picture);
        Optional<String> problem = preview.flatMap(Thumbnails.Rendered::problem);
        picture.setImage(image.orElse(null));
        icon.setVisible(image.isEmpty());
        Optional<String> datasheet =
                item.source() instanceof CameraItem camera ? Optional.of(camera.figures()) : Optional.empty();
        Icons.change(
                icon,
                datasheet.isPresent()
                        ? "cctv"
                        : preview.isEmpty()
                                ? "dots-horizontal"
                                : problem.isPresent() ? "alert-outline" : "shape-outline");
        Bind.state(this, "broken", problem.isPresent());
        count.setText(instances.map(Decimals::count).orElse(""));
        count.setVisible(instances.isPresent());
        tooltip.setText(Stream.of(
                        Optional.of(item.name()),
                        datasheet,
                        preview.flatMap(Thumbnails.Rendered::size).map(size -> describe(size, unit)),
                        instances.map(number -> Decimals.count(number, "instance")),
                        item.source() instanceof KitFile file && problem.isEmpty()
                                ? Optional.of(file.file().toString())
                                : problem)
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n")));
    }

    static String describe(Vec3 size, LengthUnit unit) {
        return unit.format(size.x()) + " wide, " + unit.format(size.y()) + " high, " + unit.format(size.z()) + " deep";
    }
}
