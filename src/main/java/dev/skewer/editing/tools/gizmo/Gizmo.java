package dev.skewer.editing.tools.gizmo;

import dev.skewer.editing.Element;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A gizmo's handles, picked by the same picker as the scene. They are always on top, whatever the clip planes. */
public final class Gizmo {
    private static final Box UNIT_CUBE = new Box(Vec3.ONE);

    private record Volume(int handle, int number) {}

    private final List<Handle> handles;
    private @Nullable Picker<Volume> picker;

    public Gizmo(List<Handle> handles) {
        this.handles = handles;
    }

    public Optional<Drag> grab(Pick pick) {
        return hitBy(pick).map(hit -> handles.get(hit.key().handle).grab().begin(pick.pixel(), hit.point()));
    }

    /** The element of a wall or slab whose handle the ray meets. */
    public Optional<Element> elementAt(Pick pick) {
        return hitBy(pick).flatMap(hit -> handles.get(hit.key().handle).element());
    }

    public boolean isUnder(Pick pick) {
        return hitBy(pick).isPresent();
    }

    public List<Mark> marks(Optional<Pick> hover) {
        int hot = hover.flatMap(this::hitBy).map(hit -> hit.key().handle).orElse(-1);
        List<Mark> marks = new ArrayList<>();
        for (int index = 0; index < handles.size(); index++) {
            Handle handle = handles.get(index);
            marks.addAll(handle.look().apply(index == hot ? Cue.HOT : handle.cue()));
        }
        return marks;
    }

    private Optional<Hit<Volume>> hitBy(Pick pick) {
        if (handles.isEmpty()) {
            return Optional.empty();
        }
        if (picker == null) {
            List<Item<Volume>> items = new ArrayList<>();
            for (int handle = 0; handle < handles.size(); handle++) {
                for (Transform volume : handles.get(handle).volumes()) {
                    items.add(new Item<>(new Volume(handle, items.size()), UNIT_CUBE, volume));
                }
            }
            picker = Picker.of(items);
        }
        return picker.nearest(pick.ray().within(Math.min(0, pick.ray().near()), Double.POSITIVE_INFINITY));
    }
}
