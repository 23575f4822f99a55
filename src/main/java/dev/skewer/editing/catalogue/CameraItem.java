package dev.skewer.editing.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.Loaded;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Optics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type of camera in the catalogue. It is mounted with the camera tool, and so has no base to stand on. */
public record CameraItem(CameraType type) implements CatalogueItem.Source {
    public static CatalogueItem of(CameraType type) {
        return new CatalogueItem(type.name(), "camera cctv", new CameraItem(type));
    }

    @Override
    public Loaded load(Progress progress) {
        return new Loaded(
                Scene.of(Hierarchy.EMPTY.add(SceneObject.of("camera", new Form.Sensor(type.spec(), null)), null)),
                List.of(),
                false);
    }

    /** It has no surface to make a thumbnail of. */
    @Override
    public boolean isQuickToLoad() {
        return false;
    }

    /** Its datasheet, a figure to a line. */
    public String figures() {
        Optics optics = type.optics();
        return Stream.of(
                        Optional.ofNullable(optics.resolution()).map(Optics.Resolution::text),
                        Optional.of(type.spec().anglesText()),
                        optics.focalLength().map(lens -> lens.text(" mm")),
                        Optional.ofNullable(optics.zoom()).map(zoom -> "Zooms over " + zoom.text("°")),
                        Optional.ofNullable(type.price()).map(price -> "Price " + Decimals.exact(price)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n"));
    }
}
