package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Alternatives;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SetAside;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to the options, and to what is in which. They go through {@link dev.skewer.editing.Editor#editOptions}. */
public final class OptionEdits {
    private OptionEdits() {}

    public static Edit switchTo(String id) {
        return before -> before.with(before.scene().inOption(id));
    }

    /** Adds one that has nothing of its own, and switches to it. */
    public static Edit add() {
        return before -> {
            Option added = next(before.scene());
            return before.with(listing(before.scene(), added).inOption(added.id()));
        };
    }

    /** Adds one with a copy of all that the current one has of its own, and switches to it. */
    public static Edit copy() {
        return before -> {
            Scene scene = before.scene();
            Option added = next(scene);
            return before.with(
                    OptionCopy.ofOption(listing(scene, added), current(scene).id(), added.id())
                            .withoutOtherOptions()
                            .inOption(added.id()));
        };
    }

    public static Edit rename(String name) {
        return before -> {
            Scene scene = before.scene();
            Option old = current(scene);
            if (scene.options().stream()
                    .anyMatch(other -> !other.equals(old) && other.name().equals(name))) {
                throw new UserError("Another option is called “" + name + "”");
            }
            return before.with(scene.withAlternatives(scene.alternatives()
                    .withAll(scene.options().stream()
                            .map(option -> option.equals(old) ? new Option(old.id(), name, old.extras()) : option)
                            .toList())));
        };
    }

    /** Removes the current one, with all that is only in it. */
    public static Edit delete() {
        return before ->
                before.with(before.scene().withoutOption(current(before.scene()).id()));
    }

    /** Makes the current one the design: the others go, and the scene has no options. */
    public static Edit keepOnlyCurrent() {
        return before -> {
            Scene scene = before.scene();
            return before.with(scene.withDrawings(scene.currentDrawings().stream()
                            .map(drawing -> drawing.with(Drawing.OPTION, null))
                            .toList())
                    .withAlternatives(Alternatives.NONE)
                    .withObjects(scene.objects().updateDefined(object -> object.withOption(null)))
                    .withProbes(scene.probes().stream()
                            .map(probe -> probe.withOption(null))
                            .toList())
                    .withLabels(scene.labels().stream()
                            .map(label -> label.withOption(null))
                            .toList()));
        };
    }

    /** Puts the selected objects, probes and labels in one option, or with null in all. */
    public static Edit put(@Nullable String option) {
        return before ->
                before.with(assigned(before, option).withoutOtherOptions().fitted());
    }

    /** The selection stays in the current option, and each other one gets a copy of its own to change. */
    public static Edit vary() {
        return before -> {
            String own = current(before.scene()).id();
            if (optionsOfSelection(before).anyMatch(Optional::isPresent)) {
                throw new UserError("Select only what all options share");
            }
            Snapshot moved = before.with(assigned(before, own).withAllOptions());
            Scene scene = moved.scene();
            for (Option other : scene.options()) {
                scene = other.id().equals(own) ? scene : OptionCopy.ofSelection(moved.with(scene), other.id());
            }
            return before.with(scene.withoutOtherOptions().fitted());
        };
    }

    /** That of each selected object, probe and label; empty for one that all options share. */
    public static Stream<Optional<String>> optionsOfSelection(Snapshot snapshot) {
        Scene scene = snapshot.scene();
        return Stream.concat(
                snapshot.selection().ids().stream()
                        .map(id -> Optional.ofNullable(scene.objects().optionOf(id))),
                snapshot.selection().elements().stream()
                        .flatMap(element -> Stream.concat(
                                element.probeIn(scene).stream().map(probe -> Optional.ofNullable(probe.option())),
                                element.labelIn(scene).stream().map(label -> Optional.ofNullable(label.option())))));
    }

    /** With the selection's fields set, and nothing more set aside yet. */
    private static Scene assigned(Snapshot before, @Nullable String option) {
        if (optionsOfSelection(before).findAny().isEmpty()) {
            throw new UserError(
                    before.selection().elements().stream().anyMatch(Element::isSubObject)
                            ? "That is in the same options as its wall or slab; select the whole of it"
                            : "Select objects, sensors, probes or labels first");
        }
        Scene scene = before.scene();
        Hierarchy objects = scene.objects();
        for (Placed root : before.roots()) {
            if (objects.isPart(root.id())) {
                throw new UserError("“" + root.name() + "” is part of a component; press Esc, and select the instance");
            }
            String inherited = objects.optionOf(root.parent());
            if (inherited != null && !inherited.equals(option)) {
                throw new UserError("“" + root.name() + "” is inside something that only “"
                        + current(scene).name() + "” has; take it out of that first");
            }
            List<Placed> members = new ArrayList<>();
            objects.walk(root, members::add);
            for (Placed member : members) {
                objects = objects.update(member.id(), object -> object.withOption(member.equals(root) ? option : null));
            }
        }
        SetAside aside = scene.alternatives().aside().following(scene.objects(), objects);
        return scene.withObjects(objects)
                .withAlternatives(scene.alternatives().withAside(aside))
                .withProbes(scene.probes().stream()
                        .map(probe -> before.selection().contains(Element.of(probe)) ? probe.withOption(option) : probe)
                        .toList())
                .withLabels(scene.labels().stream()
                        .map(label -> before.selection().contains(Element.of(label)) ? label.withOption(option) : label)
                        .toList());
    }

    private static Option current(Scene scene) {
        return scene.alternatives()
                .find(scene.option())
                .orElseThrow(() -> new UserError("The scene has no options; add one first"));
    }

    /** "Option A", "Option B" and so on; after Z they are numbered. */
    private static Option next(Scene scene) {
        return IntStream.iterate(0, number -> number + 1)
                .mapToObj(number -> number < 26
                        ? new Option(Character.toString('a' + number), "Option " + (char) ('A' + number))
                        : new Option("option-" + (number + 1), "Option " + (number + 1)))
                .filter(free -> scene.options().stream()
                        .noneMatch(taken ->
                                taken.id().equals(free.id()) || taken.name().equals(free.name())))
                .findFirst()
                .orElseThrow();
    }

    private static Scene listing(Scene scene, Option added) {
        return scene.withAlternatives(scene.alternatives()
                .withAll(Stream.concat(scene.options().stream(), Stream.of(added))
                        .toList()));
    }
}
