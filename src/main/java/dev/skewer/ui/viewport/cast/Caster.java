package dev.skewer.ui.viewport.cast;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Hierarchy;
import dev.skewer.output.render.SurfaceColors;
import dev.skewer.picking.Instance;
import dev.skewer.picking.Picker;
import dev.skewer.ui.viewport.chunks.Content;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one view's pictures of one document, and keeps what they have in common. Any thread but JavaFX's may use it. */
final class Caster {
    /** From this display scale on, pixels are too small to need antialiasing. */
    private static final double SHARP_SCALE = 2;

    /** The layers of a {@link Film}, at {@code scale} pixels to one of the viewport's. */
    record Result(Shot shot, boolean draft, double scale, List<Optional<Picture>> layers) {}

    /** A scene split for a drag, so that each step only places one instance. */
    private record Carried(Content content, Picker<String> fixed, Picker<String> moving) {}

    private final CutCache sections = new CutCache();
    private final Suspects suspects = new Suspects();
    private @Nullable SurfaceColors textures;
    private volatile @Nullable Carried carried;

    /** A draft has one sample for each of the viewport's pixels, and otherwise there are at least four. */
    Result cast(Shot shot, boolean draft, Progress progress) {
        double scale = draft ? 1 : shot.style().renderScale();
        int samples = draft || scale >= SHARP_SCALE ? 1 : 2;
        SampleGrid grid = new SampleGrid(shot.projection(), scale * samples);
        Paints paints = new Paints(shot, grid, () -> texturesOf(shot.content().objects()));
        Exposure exposure = new Exposure(shot, cutIndexOf(shot), grid, paints, progress);
        exposure.paintOpaque(suspects);
        exposure.paintRest(samples, sections);
        return new Result(shot, draft, scale, exposure.film().develop(samples > 1, progress));
    }

    private Picker<String> cutIndexOf(Shot shot) {
        Plane plane = shot.cutaway().plane();
        return Double.isFinite(plane.offset())
                ? indexOf(shot).cutBy(plane)
                : indexOf(shot).cutAt(plane.offset());
    }

    private Picker<String> indexOf(Shot shot) {
        Picker<String> index = shot.scene().index();
        Set<String> moving = shot.content().selected().moving();
        if (shot.motion().equals(Transform.IDENTITY)) {
            carried = null;
            return index;
        }
        Carried split = carried;
        if (split == null || !split.content.isSameAs(shot.content())) {
            boolean allMove = moving.size() == shot.content().objects().size();
            split = new Carried(
                    shot.content(),
                    allMove ? Picker.of(List.of()) : index.edited(List.of(), moving),
                    shot.scene().indexOf(moving));
            carried = split;
        }
        return split.fixed.edited(
                List.of(new Instance<>("", split.moving, shot.motion(), (none, id) -> id)), List.of());
    }

    private synchronized SurfaceColors texturesOf(Hierarchy objects) {
        if (textures == null) {
            textures = new SurfaceColors(objects, damaged -> {});
        }
        return textures;
    }
}
