package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.ComponentMerge;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Racking;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Makes one row of racks that stand end to end, so that neighbours share a frame. */
public final class RackRows {
    /** By how much two bays overlap that share a frame. */
    public static final double FRAME = PalletRacking.POST;

    private static final double SAME = 1e-4;

    /** Racks can join if they have all this in common. {@code offset} is their origin without its part along the row. */
    private record Line(String bay, Optional<String> storey, Optional<String> option, Vec3 along, Vec3 offset) {}

    /** From the middle of its first frame to that of its last. */
    private record Rack(Placed placed, int bays, double from, double to, boolean isNew) {}

    private RackRows() {}

    /** If it is the built-in racking, one bay of it with both frames, as a thing to place. */
    public static Optional<Hierarchy> oneBayOf(Components components, String id) {
        return bayOf(components.assembly(id)).map(bay -> {
            Component row = PalletRacking.withBays(components.get(id), 1);
            return Things.of(components.with(row), id);
        });
    }

    private static Optional<String> bayOf(Assembly row) {
        return ParameterEdits.recipeOf(row)
                .filter(recipe -> recipe.kind().equals(Racking.ROW))
                .flatMap(recipe -> row.objects().get(0).form().component());
    }

    /** Each rack that {@code placing} adds goes into one whose end it stands at. That one keeps its id and its other end. */
    public static Edit joining(Edit placing) {
        return before -> {
            Snapshot after = placing.apply(before);
            Map<Line, List<Rack>> lines = linesIn(after, before.objects());
            List<Placed> added = after.selected();
            Set<String> used = new HashSet<>();
            for (List<Rack> line : lines.values()) {
                line.sort(Comparator.comparingDouble(Rack::from));
                for (int first = 0, end = 1; first < line.size(); first = end++) {
                    while (end < line.size() && joins(line.subList(first, end), line.get(end))) {
                        end++;
                    }
                    if (end - first > 1) {
                        line.subList(first, end)
                                .forEach(rack -> rack.placed.form().component().ifPresent(used::add));
                        after = joined(line.subList(first, end), after);
                    }
                }
            }
            Hierarchy objects = used.isEmpty() ? after.objects() : renumbered(after.objects(), added, before.objects());
            return after.with(withoutLeftOvers(objects, used, before.objects().components()));
        };
    }

    /** The new racks that remain take the first of the names that all were given, so that their numbers have no gaps. */
    private static Hierarchy renumbered(Hierarchy objects, List<Placed> placed, Hierarchy earlier) {
        List<Placed> added = placed.stream()
                .filter(one -> !earlier.contains(one.id()) && one.isInstance())
                .toList();
        Map<String, Deque<String>> names = new HashMap<>();
        Hierarchy result = objects;
        for (Placed rack : added) {
            Deque<String> free =
                    names.computeIfAbsent(rack.form().component().orElseThrow(), kind -> new ArrayDeque<>());
            free.add(rack.name());
            if (objects.contains(rack.id())) {
                String name = free.remove();
                result = result.update(rack.id(), object -> object.withName(name));
            }
        }
        return result;
    }

    private static Map<Line, List<Rack>> linesIn(Snapshot after, Hierarchy earlier) {
        Hierarchy objects = after.objects();
        Map<Line, List<Rack>> lines = new LinkedHashMap<>();
        for (String id : objects.componentsInUse().stream().sorted().toList()) {
            Assembly row = objects.components().assembly(id);
            for (String bay : bayOf(row).stream().toList()) {
                int bays = row.objects().size() - 1;
                double half = (row.bounds().size().x() - FRAME) / 2;
                for (String instance : objects.inFileOrder(objects.instancesOf(id))) {
                    Placed rack = objects.get(instance);
                    Vec3 along = rack.worldFromLocal().column(Axis.X);
                    double middle = rack.worldFromLocal().origin().dot(along);
                    if (rack.isDrawn()
                            && !rack.frozen()
                            && rack.isUpright()
                            && rack.worldScale().distanceTo(Vec3.ONE) < 1e-9
                            && objects.childrenOf(instance).isEmpty()) {
                        Line line = new Line(
                                bay,
                                Optional.ofNullable(
                                        after.scene().storeys().of(rack).id()),
                                Optional.ofNullable(objects.optionOf(instance)),
                                rounded(along),
                                rounded(rack.worldFromLocal().origin().minus(along.times(middle))));
                        lines.computeIfAbsent(line, unused -> new ArrayList<>())
                                .add(new Rack(rack, bays, middle - half, middle + half, !earlier.contains(instance)));
                    }
                }
            }
        }
        return lines;
    }

    private static Vec3 rounded(Vec3 vector) {
        return vector.map(value -> Rounding.toStep(value, SAME));
    }

    /** Two that were there already stay two. */
    private static boolean joins(List<Rack> run, Rack next) {
        double gap = next.from - run.get(run.size() - 1).to;
        return gap > -SAME
                && gap < FRAME + SAME
                && (next.isNew || run.stream().allMatch(Rack::isNew))
                && run.stream().mapToInt(Rack::bays).sum() + next.bays <= PalletRacking.MAX_BAYS;
    }

    private static Snapshot joined(List<Rack> run, Snapshot snapshot) {
        Rack kept = run.stream().filter(rack -> !rack.isNew).findFirst().orElse(run.get(0));
        Hierarchy objects = snapshot.objects();
        Component wanted = PalletRacking.withBays(
                objects.components().get(kept.placed.form().component().orElseThrow()),
                run.stream().mapToInt(Rack::bays).sum());
        List<Component> present = objects.components().all();
        Component row = present.stream()
                .filter(other -> Objects.equals(other.parameters(), wanted.parameters())
                        && other.objects().equals(wanted.objects()))
                .findFirst()
                .orElseGet(() -> ComponentMerge.distinct(wanted, present));
        int index = run.indexOf(kept);
        double shift = (lengthOf(run.subList(index + 1, run.size())) - lengthOf(run.subList(0, index))) / 2;
        objects = objects.withComponents(objects.components().with(row)).update(kept.placed.id(), object -> {
            Placement old = object.placement();
            return object.withForm(new Form.Instance(row.id()))
                    .withPlacement(
                            old.withPosition(Rounding.tidy(old.parentFromLocal().point(Vec3.X.times(shift)))));
        });
        List<String> gone = run.stream()
                .filter(rack -> !rack.equals(kept))
                .map(rack -> rack.placed.id())
                .toList();
        for (String id : gone) {
            objects = objects.remove(id);
        }
        return snapshot.with(objects).with(snapshot.selection().minus(gone).plus(List.of(kept.placed.id())));
    }

    private static double lengthOf(List<Rack> racks) {
        return racks.stream().mapToDouble(rack -> rack.to - rack.from).sum();
    }

    /** A row that was made only to be joined is not kept. */
    private static Hierarchy withoutLeftOvers(Hierarchy objects, Set<String> joined, Components earlier) {
        Components components = objects.components();
        for (String id : joined) {
            if (earlier.find(id).isEmpty() && !objects.componentsInUse().contains(id)) {
                components = components.without(id);
            }
        }
        return objects.withComponents(components);
    }
}
