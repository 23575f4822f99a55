package dev.skewer.output.ifc;

import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the entities that have a GlobalId: objects, types, property sets and the relations between them. */
record Roots(StepWriter step, GlobalIds ids) {
    record Root(Ref ref, String globalId) {}

    /** {@code rest} are the attributes after its description. */
    Root add(String type, String globalId, @Nullable String name, @Nullable Object... rest) {
        Stream<@Nullable Object> head = Stream.<@Nullable Object>of(globalId, null, name, null);
        return new Root(step.add(type, Stream.concat(head, Arrays.stream(rest)).toArray()), globalId);
    }

    /** {@code owner} may have only one relation of this type, whose GlobalId follows from its own. */
    void relate(String type, Root owner, @Nullable Object... rest) {
        add(type, ids.derived(type, owner.globalId()), null, rest);
    }

    void aggregate(Root whole, List<Ref> parts) {
        if (!parts.isEmpty()) {
            relate("IfcRelAggregates", whole, whole.ref(), parts);
        }
    }
}
