package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.Words;
import dev.skewer.picking.Item;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.probes.Clash;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The pairs that overlap by more than a clash probe's tolerance. The first of each is from its set {@code a}. */
public record ClashResult(Clash question, List<Overlap> pairs) implements ProbeResult {
    private static final int MOST_NAMED = 3;

    static ClashResult of(Clash question, ScenePicker picker, Progress progress) {
        question.references().forEach(id -> Subjects.requirePresent(picker, id));
        Set<String> a = picker.withDescendants(question.a());
        Set<String> b = picker.withDescendants(question.b());
        Predicate<String> inB = id -> picker.isObstacle(id) && (b.isEmpty() ? !a.contains(id) : b.contains(id));
        Comparator<String> fileOrder = picker.objects().fileOrder();
        List<Item<String>> items = picker.items(a);
        List<Overlap> pairs = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            progress.report((double) index / items.size());
            String id = items.get(index).key();
            String instance = outermostInstance(picker.objects(), id);
            // Two that are both in both sets are found from each, and count once.
            Predicate<String> wanted = other -> inB.test(other)
                    && !(a.contains(other) && inB.test(id) && fileOrder.compare(id, other) > 0)
                    && !outermostInstance(picker.objects(), other).equals(instance);
            Overlaps.with(picker, items.get(index), wanted, fileOrder).stream()
                    .filter(pair -> pair.depth() > question.tolerance() + Threshold.ROUNDING)
                    .forEach(pairs::add);
        }
        return new ClashResult(question, List.copyOf(pairs));
    }

    /** The stored instance that a part belongs to; for any other object, itself. */
    private static String outermostInstance(Hierarchy objects, String id) {
        return objects.instanceHolding(id)
                .map(instance -> outermostInstance(objects, instance.id()))
                .orElse(id);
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
                                        .limit(MOST_NAMED)
                                        .map(pair -> nameOf.apply(pair.a()) + " and " + nameOf.apply(pair.b()))
                                        .collect(Collectors.joining("; "))
                                + (pairs.size() > MOST_NAMED
                                        ? "; and " + Decimals.count(pairs.size() - MOST_NAMED) + " more"
                                        : ""));
    }

    @Override
    public Optional<List<List<String>>> idPairs() {
        return Optional.of(
                pairs.stream().map(pair -> List.of(pair.a(), pair.b())).toList());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.clash(this);
    }
}
