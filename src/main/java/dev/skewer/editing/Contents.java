package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Compares what two hierarchies hold, however each was built up. */
public final class Contents {
    private Contents() {}

    /** Whether they hold equal objects, as {@code seen}, under the same parents and in the same order. */
    public static boolean same(Hierarchy one, Hierarchy other, UnaryOperator<SceneObject> seen) {
        if (one.size() != other.size()) {
            return false;
        }
        List<Placed> first = one.all();
        List<Placed> second = other.all();
        return IntStream.range(0, first.size())
                .allMatch(index -> Objects.equals(
                                first.get(index).parent(), second.get(index).parent())
                        && seen.apply(first.get(index).object())
                                .equals(seen.apply(second.get(index).object())));
    }
}
