package dev.skewer.model;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds drawn objects and parts at any depth, without expanding the instances that hold none of them. */
public final class Occurrences {
    private final Predicate<Placed> wanted;
    private final IdentityHashMap<Assembly, Boolean> holding = new IdentityHashMap<>();
    private final List<Placed> found = new ArrayList<>();

    private Occurrences(Predicate<Placed> wanted) {
        this.wanted = wanted;
    }

    /** In file order. {@code wanted} is also asked about a component's own objects, so it must not depend on an id or a place. */
    public static List<Placed> of(Hierarchy objects, Predicate<Placed> wanted) {
        Occurrences search = new Occurrences(wanted);
        objects.all().forEach(placed -> search.visit(placed, objects.assemblyOf(placed)));
        return search.found;
    }

    private void visit(Placed placed, Optional<Assembly> assembly) {
        if (!placed.isDrawn()) {
            return;
        }
        if (wanted.test(placed)) {
            found.add(placed);
        }
        assembly.filter(this::holdsAny)
                .ifPresent(parts -> parts.objects().forEach(part -> visit(part.asPartOf(placed), parts.nested(part))));
    }

    private boolean holdsAny(Assembly assembly) {
        Boolean holds = holding.get(assembly);
        if (holds == null) {
            holds = assembly.objects().stream()
                    .anyMatch(part -> wanted.test(part)
                            || assembly.nested(part).filter(this::holdsAny).isPresent());
            holding.put(assembly, holds);
        }
        return holds;
    }
}
