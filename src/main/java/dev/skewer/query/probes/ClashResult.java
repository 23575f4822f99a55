package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Shape;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Clash;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pairs that overlap by more than a clash probe's tolerance. The first of each is from its set {@code a}. */
public record ClashResult(Clash question, List<Overlap> pairs) implements ProbeResult {
    private static final int MAX_NAMED = 3;

    static ClashResult of(Clash question, Inquiry inquiry) {
        ScenePicker picker = inquiry.picker();

        question.references().forEach(id -> Subjects.requireDrawn(picker, id));
        Hierarchy objects = picker.objects();
        Set<String> a = picker.withDescendants(question.a());
        Set<String> b = picker.withDescendants(question.b());
        inquiry.requireModels(id -> b.isEmpty() || a.contains(id) || b.contains(id));
        Predicate<String> inB = id -> b.isEmpty() ? picker.isObstacle(id) && !a.contains(id) : b.contains(id);
        Picker<String> others = b.isEmpty() ? picker.index() : Picker.of(tested(b, objects));
        Comparator<String> fileOrder = objects.fileOrder();
        List<Item<String>> items = tested(a, objects);
        List<Overlap> pairs = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            inquiry.progress().report((double) index / items.size());
            String id = items.get(index).key();
            List<String> shared = instancesAround(id, objects)
                    .filter(instance -> a.contains(instance) && b.contains(instance))
                    .toList();
            // Two that are both in both sets are found from each, and count once.
            Predicate<String> wanted = other -> inB.test(other)
                    && !(a.contains(other) && inB.test(id) && fileOrder.compare(id, other) >= 0)
                    && (shared.isEmpty() || instancesAround(other, objects).noneMatch(shared::contains));
            Overlaps.with(others, items.get(index), wanted, fileOrder).stream()
                    .filter(pair -> pair.depth() > question.tolerance() + Threshold.ROUNDING)
                    .forEach(pairs::add);
        }
        return new ClashResult(question, List.copyOf(pairs));
    }

    /** Those that are drawn, and the hidden zones: a space is to be kept clear whether or not it shows. */
    private static List<Item<String>> tested(Set<String> ids, Hierarchy objects) {
        List<Item<String>> items = new ArrayList<>();
        for (String id : ids) {
            Placed placed = objects.get(id);
            Shape shape = placed.object().role().isObstacle()
                    ? placed.surface()
                    : placed.form().shape();
            if (shape != null && !placed.worldFromLocal().isSingular()) {
                items.add(new Item<>(id, shape, placed.worldFromLocal()));
            }
        }
        return items;
    }

    /** The instances of which an object is a part, from the innermost out. */
    private static Stream<String> instancesAround(String id, Hierarchy objects) {
        return objects.instanceHolding(id).stream()
                .flatMap(instance -> Stream.concat(Stream.of(instance.id()), instancesAround(instance.id(), objects)));
    }

    @Override
    public Double value() {
        return (double) pairs.size();
    }

    @Override
    public boolean ok() {
        return pairs.isEmpty();
    }

    @Override
    public Words forCommand() {
        return words(id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(id -> Subjects.nameOf(id, scene));
    }

    private Words words(UnaryOperator<String> nameOf) {
        return new Words(
                Decimals.count(pairs.size(), "pair"),
                pairs.isEmpty()
                        ? nameOf.apply(question.a().get(0))
                                + (question.a().size() > 1 ? " and the others are clear" : " is clear")
                        : pairs.stream()
                                        .limit(MAX_NAMED)
                                        .map(pair -> nameOf.apply(pair.a()) + " and " + nameOf.apply(pair.b()))
                                        .collect(Collectors.joining("; "))
                                + (pairs.size() > MAX_NAMED
                                        ? "; and " + Decimals.count(pairs.size() - MAX_NAMED) + " more"
                                        : ""));
    }

    @Override
    public Map<String, Object> jsonValues() {
        return Map.of(
                "pairs", pairs.stream().map(pair -> List.of(pair.a(), pair.b())).toList());
    }
}
