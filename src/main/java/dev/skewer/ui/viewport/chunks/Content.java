package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is to be drawn.
 *
 * @param inside the whole that the user has gone into, if any
 */
public record Content(Hierarchy objects, ResolvedSelection selected, Optional<String> inside) {
    public static final Content NONE = new Content(
            Hierarchy.EMPTY,
            ResolvedSelection.of(new Snapshot(Scene.of(Hierarchy.EMPTY), Selection.NONE)),
            Optional.empty());

    /** During a drag that only moves things it is the committed scene, which the drag's motion carries. */
    public static Content of(EditorState state) {
        return state.moving()
                ? new Content(
                        state.committed().objects(),
                        state.committedSelected(),
                        Optional.ofNullable(state.committed().inside()))
                : new Content(state.objects(), state.selected(), state.inside());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost the size of the selection.
    public boolean isSameAs(Content other) {
        return objects == other.objects
                && selected.members() == other.selected.members()
                && inside.equals(other.inside);
    }

    /** True only if a drag would move the same objects. False proves nothing. */
    @SuppressWarnings("ReferenceEquality")
    boolean movesSameAs(Content other) {
        return selected.members() == other.selected.members() && selected.held().equals(other.selected.held());
    }

    /** The stored whole that the user has gone into, and all inside it. */
    public Set<String> storedInside() {
        Set<String> ids = new HashSet<>();
        inside.flatMap(this::stored).ifPresent(whole -> objects.walk(whole.id(), placed -> ids.add(placed.id())));
        return ids;
    }

    /** Empty for a part. */
    Optional<Placed> stored(String id) {
        return objects.isPart(id) ? Optional.empty() : Optional.ofNullable(objects.find(id));
    }

    /** The layer of a stored object, given what {@link #storedInside} returns. */
    ChunkLayer layerOf(String id, Set<String> storedInside) {
        if (isMovable(id)) {
            return ChunkLayer.MOVABLE;
        }
        return storedInside.contains(id) ? ChunkLayer.ENTERED : ChunkLayer.FIXED;
    }

    /** The instances that the user is in, the stored one first. Their parts are drawn singly, as they lie in several layers. */
    public List<String> entered() {
        List<Placed> path =
                inside.filter(objects::contains).map(objects::pathTo).orElse(List.of());
        List<String> instances = new ArrayList<>();
        for (int step = 0; step < path.size(); step++) {
            boolean holdsNext =
                    step == path.size() - 1 || objects.isPart(path.get(step + 1).id());
            if (holdsNext && objects.assemblyOf(path.get(step)).isPresent()) {
                instances.add(path.get(step).id());
            }
        }
        return instances;
    }

    /** The layer of a part of an entered instance, whose parent is in {@code outer}. */
    ChunkLayer layerOfPart(String id, ChunkLayer outer) {
        if (isMovable(id)) {
            return ChunkLayer.MOVABLE;
        }
        return outer == ChunkLayer.FIXED && inside.equals(Optional.of(id)) ? ChunkLayer.ENTERED : outer;
    }

    /** Inside an instance a drag edits the component, and this layer stands still. */
    private boolean isMovable(String id) {
        return selected.members().contains(id) && !selected.held().contains(id);
    }
}
