package dev.skewer.editing.tools.annotate;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.probes.Attachment;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.Comparator;

/** Decides which object a point that the user chose belongs to. */
final class Attachments {
    private static final double ON = 1e-4;
    private static final Box POINT = new Box(Vec3.ONE.times(ON));

    private Attachments() {}

    /** To an object that the point lies on, if any. Where a thing stands on a floor, the thing is meant. */
    static Attachment at(Vec3 point, EditorState state) {
        ScenePicker picker = state.picker();
        Item<String> probe = new Item<>("", POINT, Transform.translation(point));
        return picker.items(picker.near(probe.bounds())).stream()
                .filter(item -> Proximity.gap(probe, item, ON).isPresent())
                .map(item -> state.objects().get(item.key()))
                .min(Comparator.comparing(
                                (Placed placed) -> !placed.object().role().isObstacle())
                        .thenComparing(placed -> placed.bounds().max().y() <= point.y() + ON)
                        .thenComparingDouble(placed -> placed.bounds().size().length())
                        .thenComparing(Placed::id))
                .map(placed -> Attachment.on(placed, point))
                .orElse(Attachment.free(Rounding.tidy(point)));
    }
}
