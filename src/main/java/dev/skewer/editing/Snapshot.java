package dev.skewer.editing;

import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What an edit changes and undo brings back: the document and the selection in it.
 *
 * @param inside the id of the whole that the user has gone into; null at the top level
 * @param storeyId that of the current storey; null for the ground floor
 */
public record Snapshot(
        Scene scene,
        Selection selection,
        @Nullable String inside,
        @Nullable String storeyId) {
    public Snapshot(Scene scene, Selection selection) {
        this(scene, selection, null, null);
    }

    public Hierarchy objects() {
        return scene.objects();
    }

    public Snapshot with(Scene next) {
        return new Snapshot(next, selection, inside, storeyId);
    }

    public Snapshot with(Hierarchy objects) {
        return with(scene.withObjects(objects));
    }

    public Snapshot with(Selection next) {
        return new Snapshot(scene, next, inside, storeyId);
    }

    public Snapshot within(@Nullable String whole) {
        return new Snapshot(scene, selection, whole, storeyId);
    }

    /** The storey that tools build on and the views show. */
    public Storey storey() {
        Storeys storeys = scene.storeys();
        return storeys.find(storeyId).orElseGet(() -> storeys.at(0));
    }

    public Snapshot on(Storey storey) {
        return new Snapshot(scene, selection, inside, storey.id());
    }

    /** The instances on the way to {@link #inside}, outermost first. An edit can reach their parts. */
    public List<Placed> openInstances() {
        return inside == null
                ? List.of()
                : objects().pathTo(inside).stream()
                        .filter(step -> step.isInstance())
                        .toList();
    }

    /**
     * Without the selected things that the scene lacks. Selecting something takes the user inside the whole round it, and
     * lets go of parts of other instances.
     */
    public Snapshot pruned() {
        Hierarchy objects = objects();
        boolean allPresent = selected().size() == selection.size();
        Selection present = selection.keeping(id -> allPresent || objects.contains(id), element -> element.isIn(scene));
        Optional<String> chosen = present.active()
                .or(() -> present.soleElement().filter(Element::isSubObject).map(Element::id));
        String whole = chosen.isPresent() ? Wholes.holding(objects, chosen.get()) : inside;
        Snapshot settled = new Snapshot(
                scene,
                present,
                whole != null
                                && objects.contains(whole)
                                && objects.get(whole).object().isWhole()
                        ? whole
                        : null,
                storeyToShow(chosen));
        if (objects.components().isEmpty()) {
            return settled;
        }
        List<String> open = settled.openInstances().stream().map(Placed::id).toList();
        return settled.with(present.keeping(
                id -> !open.contains(id)
                        && objects.instanceHolding(id)
                                .map(holder -> open.contains(holder.id()))
                                .orElse(true),
                element -> true));
    }

    /** What is selected must be seen, so selecting a storey, or something on one above, goes there. */
    private @Nullable String storeyToShow(Optional<String> chosen) {
        Storeys storeys = scene.storeys();
        return chosen.filter(id -> storeys.all().size() > 1)
                .map(objects()::get)
                .filter(placed -> placed.form().kind() == FormKind.STOREY
                        || storeys.of(placed).elevation() > storey().elevation())
                .map(placed -> storeys.of(placed).id())
                .orElse(storeyId);
    }

    /** The selected objects, in the order they were chosen. */
    public List<Placed> selected() {
        return selection.in(objects());
    }

    /** The selected objects that are not inside another selected one. An edit to these reaches each object once. */
    public List<Placed> roots() {
        return selected().stream()
                .filter(placed -> !hasSelectedAncestor(placed))
                .toList();
    }

    /** The {@link #roots} that no lock holds in place. */
    public List<Placed> movableRoots() {
        return roots().stream().filter(placed -> !placed.frozen()).toList();
    }

    /** Applies {@code change} to each selected object. */
    public Snapshot updateSelected(UnaryOperator<SceneObject> change) {
        Hierarchy objects = objects();
        for (String id : selection.ids()) {
            objects = objects.update(id, change);
        }
        return with(objects);
    }

    private boolean hasSelectedAncestor(Placed placed) {
        for (String id = placed.parent(); id != null; id = objects().get(id).parent()) {
            if (selection.contains(id)) {
                return true;
            }
        }
        return false;
    }
}
