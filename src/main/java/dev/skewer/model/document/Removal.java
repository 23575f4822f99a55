package dev.skewer.model.document;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.probes.Attachment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes out what a linked file has dropped. All that was attached to it stays where it is, on whatever held that. */
final class Removal {
    private final Hierarchy before;
    private final Link link;
    private final Set<String> gone;
    private final Map<String, Set<String>> orphans = new HashMap<>();

    private Removal(Hierarchy before, Link link, Set<String> gone) {
        this.before = before;
        this.link = link;
        this.gone = gone;
    }

    static Scene of(Set<String> dropped, Link link, Scene scene, Consumer<Revised> report) {
        if (dropped.isEmpty()) {
            return scene;
        }
        Set<String> gone = new LinkedHashSet<>(dropped);
        gone.removeIf(id -> !scene.objects().contains(id) || isStoreyInUse(id, link, scene));
        Removal removal = new Removal(scene.objects(), link, gone);
        List<TextLabel> labels = new ArrayList<>();
        for (TextLabel label : scene.labels()) {
            if (dropped.contains(label.id())) {
                Bounds was = Bounds.EMPTY
                        .including(label.at().inWorld(scene.objects()))
                        .grown(1);
                report.accept(new Revised(Revised.Kind.REMOVED, label.id(), label.text(), 0, was, false, List.of()));
            } else {
                labels.add(label);
            }
        }
        Scene rest = Attached.mapped(scene.withLabels(labels), removal::rehung).withObjects(removal.objects());
        scene.probes()
                .forEach(probe -> probe.question().references().forEach(id -> removal.noteOrphan(id, probe.name())));
        gone.forEach(id -> report.accept(removal.revised(id)));
        return rest;
    }

    /** It then stays, as the user's own. */
    private static boolean isStoreyInUse(String id, Link link, Scene scene) {
        return scene.objects().get(id).form().kind() == FormKind.STOREY
                && (scene.referencedIds().contains(id)
                        || !link.stamps().keySet().containsAll(scene.objects().childrenOf(id))
                        || scene.drawings().stream().anyMatch(drawing -> id.equals(drawing.storey())));
    }

    private Hierarchy objects() {
        Hierarchy objects = before;
        for (String id : gone) {
            Placed holder = holderOf(id);
            Transform holderFromWorld = holder == null
                    ? Transform.IDENTITY
                    : holder.worldFromLocal().inverse();
            for (String child : before.childrenOf(id)) {
                Placed placed = before.get(child);
                if (!gone.contains(child)) {
                    objects = objects.reparent(
                            child,
                            holder == null ? null : holder.id(),
                            Placement.of(holderFromWorld.times(placed.worldFromLocal())));
                }
                if (!link.stamps().containsKey(child)) {
                    noteOrphan(id, placed.name());
                }
            }
        }
        for (String id : gone) {
            objects = objects.contains(id) ? objects.remove(id) : objects;
        }
        return objects;
    }

    private Attachment rehung(String name, Attachment at) {
        String id = at.object();
        if (id == null || !gone.contains(id)) {
            return at;
        }
        noteOrphan(id, name);
        Placed holder = holderOf(id);
        return holder == null ? Attachment.free(at.inWorld(before)) : Attachment.on(holder, at.inWorld(before));
    }

    private @Nullable Placed holderOf(String id) {
        return before.pathTo(id).stream()
                .filter(step ->
                        !gone.contains(step.id()) && !step.worldFromLocal().isSingular())
                .reduce((outer, inner) -> inner)
                .orElse(null);
    }

    private void noteOrphan(String id, String name) {
        orphans.computeIfAbsent(link.elementOf(id), unused -> new LinkedHashSet<>())
                .add(name);
    }

    private Revised revised(String id) {
        Bounds[] was = {Bounds.EMPTY};
        before.walk(id, member -> was[0] = was[0].union(member.bounds()));
        return new Revised(
                Revised.Kind.REMOVED,
                id,
                before.get(id).name(),
                0,
                was[0],
                false,
                List.copyOf(orphans.getOrDefault(id, Set.of())));
    }
}
