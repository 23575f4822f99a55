package dev.skewer.model;

import dev.skewer.base.jobs.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.TreePMap;

/** Makes a whole {@link Hierarchy} at once. {@link Hierarchy#add} would make a version of it for each object. */
public final class HierarchyBuilder {
    private final List<Placed> all = new ArrayList<>();
    private final SortedMap<Long, String> topLevel = new TreeMap<>();
    private final Map<String, SortedMap<Long, String>> children = new HashMap<>();
    private FormIndex forms = FormIndex.EMPTY;

    /** Adds an object with an id of its own as the last child of {@code parent}, which this method has returned. */
    public Placed add(SceneObject object, @Nullable Placed parent) {
        Job.checkCancelled();
        SortedMap<Long, String> siblings =
                parent == null ? topLevel : children.computeIfAbsent(parent.id(), unused -> new TreeMap<>());
        Placed placed = Placed.under(parent, object, siblings.size());
        siblings.put(placed.rank(), placed.id());
        forms = forms.with(object);
        all.add(placed);
        return placed;
    }

    public Hierarchy build() {
        Map<String, TreePMap<Long, String>> ranked = new HashMap<>();
        children.forEach((parent, ids) -> ranked.put(parent, TreePMap.fromSortedMap(ids)));
        return new Hierarchy(
                new ObjectTree(PlacedMap.of(all), TreePMap.fromSortedMap(topLevel), HashTreePMap.from(ranked), forms),
                Components.NONE);
    }
}
