package dev.skewer.formats.ifc;

import dev.skewer.base.UserError;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One kind of link between entities, which the file states apart from them, turned round so that it can be followed. */
final class Relations {
    private final Map<Integer, List<Entity>> targets = new HashMap<>();

    /**
     * From the entities in the attribute {@code from} of each {@code type} to those in {@code to}.
     *
     * @param onFault is told of one that cannot be read
     */
    Relations add(StepFile file, String type, int from, int to, Consumer<UserError> onFault) {
        for (Entity relation : file.all(type::equals)) {
            try {
                List<Entity> related = relation.get(to).untyped().entities();
                for (Entity source : relation.get(from).entities()) {
                    targets.computeIfAbsent(source.number(), unused -> new ArrayList<>(2))
                            .addAll(related);
                }
            } catch (UserError fault) {
                onFault.accept(fault);
            }
        }
        return this;
    }

    /** Those that a type states of itself, such as the item that a style is for. */
    Relations addOwners(StepFile file, String type, int from, Consumer<UserError> onFault) {
        for (Entity owner : file.all(type::equals)) {
            try {
                owner.get(from).entities().forEach(source -> targets.putIfAbsent(source.number(), List.of(owner)));
            } catch (UserError fault) {
                onFault.accept(fault);
            }
        }
        return this;
    }

    /** As the next steps of the walk that has come to {@code source}. */
    List<Entity> of(Entity source) {
        List<Entity> found = new ArrayList<>();
        for (Entity target : targets.getOrDefault(source.number(), List.of())) {
            found.add(target.reachedFrom(source));
        }
        return found;
    }

    Optional<Entity> first(Entity source) {
        List<Entity> found = targets.getOrDefault(source.number(), List.of());
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0).reachedFrom(source));
    }
}
