package dev.skewer.output.page;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Assembly;
import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.output.page.PageData.Facts;
import dev.skewer.output.page.PageData.Thing;
import dev.skewer.output.parts.Measures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what is drawn. A component is stored once, and so is what several options share. */
final class PageThings {
    final Numbering<Thing> things = new Numbering<>();
    final Numbering<Facts> wholes = new Numbering<>();
    final Numbering<List<Thing>> components = new Numbering<>();
    /** The names of those that were left out. */
    final Set<String> zones = new LinkedHashSet<>();

    private final Map<Assembly, Optional<Integer>> known = new HashMap<>();
    private final PageShapes shapes;
    private final Set<String> notes;

    PageThings(PageShapes shapes, Set<String> notes) {
        this.shapes = shapes;
        this.notes = notes;
    }

    /** Returns the numbers of one option's things. */
    List<Integer> add(Hierarchy objects, Progress progress) {
        Map<String, Integer> wholeNumbers = new HashMap<>();
        List<Integer> numbers = new ArrayList<>();
        List<Placed> all = objects.all();
        for (int at = 0; at < all.size(); at++) {
            progress.report((double) at / all.size());
            Placed placed = all.get(at);
            if (!isShown(placed, objects.components())) {
                continue;
            }
            List<Placed> around = objects.wholesAround(placed.id());
            Integer whole = around.isEmpty()
                    ? null
                    : wholeNumbers.computeIfAbsent(
                            around.get(0).id(),
                            id -> wholes.of(
                                    factsOf(around.get(0), around.get(0).name(), objects, objects.components())));
            String name = Stream.concat(around.stream().skip(1), Stream.of(placed))
                    .map(Placed::name)
                    .collect(Collectors.joining(" › "));
            numbers.add(things.of(thingOf(
                    placed, factsOf(placed, name, objects, objects.components()), whole, objects.components())));
        }
        return numbers;
    }

    private boolean isShown(Placed placed, Components library) {
        if (placed.surface() != null && !placed.object().role().isObstacle()) {
            zones.add(placed.name());
            return false;
        }
        return placed.surface() != null
                || (placed.isDrawn() && componentOf(placed, library).isPresent());
    }

    private Thing thingOf(Placed placed, Facts facts, @Nullable Integer whole, Components library) {
        if (placed.isInstance()) {
            return new Thing(
                    facts,
                    whole,
                    placed.worldFromLocal(),
                    null,
                    null,
                    componentOf(placed, library).orElseThrow());
        }
        PageShapes.Use use = shapes.of(placed.object());
        return new Thing(
                facts, whole, placed.worldFromLocal().times(use.objectFromShape()), use.shape(), use.paint(), null);
    }

    /** Empty unless it is an instance with something to show. */
    private Optional<Integer> componentOf(Placed placed, Components library) {
        return placed.form().component().map(library::assembly).flatMap(assembly -> {
            Optional<Integer> number = known.get(assembly);
            if (number == null) {
                List<Thing> parts = partsOf(assembly, library);
                number = parts.isEmpty() ? Optional.empty() : Optional.of(components.of(parts));
                known.put(assembly, number);
            }
            return number;
        });
    }

    private List<Thing> partsOf(Assembly assembly, Components library) {
        Job.checkCancelled();
        Hierarchy inside = assembly.component().objects();
        return assembly.objects().stream()
                .filter(part -> isShown(part, library))
                .map(part -> thingOf(part, factsOf(part, inside.fullName(part.id()), inside, library), null, library))
                .toList();
    }

    private Facts factsOf(Placed placed, String name, Hierarchy objects, Components library) {
        Map<String, String> chosen = new LinkedHashMap<>();
        placed.form()
                .component()
                .ifPresent(of -> chosen.putAll(
                        library.assembly(of).component().userData().notes()));
        chosen.putAll(placed.object().notes());
        chosen.keySet().retainAll(notes);
        return new Facts(
                name,
                Measures.of(objects, library, placed, Transform.IDENTITY).size(),
                placed.form().asWall().isPresent(),
                chosen.isEmpty() ? Map.of() : chosen);
    }
}
