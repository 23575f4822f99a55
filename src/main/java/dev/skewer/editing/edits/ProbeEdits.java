package dev.skewer.editing.edits;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SetAside;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Edits to the scene's probes and labels. Those that add some select them. */
public final class ProbeEdits {
    private ProbeEdits() {}

    /** Adds a probe named {@code stem} and a number. */
    public static Edit ask(String stem, Question question) {
        return before -> {
            Namer.Naming naming = new Namer(before).numbered(stem);
            return add(before.with(Selection.NONE), new Probe(naming.id(), naming.name(), question, Extras.NONE));
        };
    }

    public static Edit addLabel(String text, Attachment at, boolean showsArea) {
        return before -> add(
                before.with(Selection.NONE),
                new TextLabel(new Namer(before).numbered("Label").id(), text, at, showsArea, Extras.NONE));
    }

    public static Edit replace(TextLabel label) {
        return before -> before.with(before.scene()
                .withLabels(before.scene().labels().stream()
                        .map(old -> old.id().equals(label.id()) ? label : old)
                        .toList()));
    }

    public static Edit replace(Probe probe) {
        return before -> before.with(before.scene()
                .withProbes(before.scene().probes().stream()
                        .map(old -> old.id().equals(probe.id()) ? probe : old)
                        .toList()));
    }

    /** Removes the selected probes and labels, and no object. */
    public static Edit delete() {
        return before -> before.with(
                keeping(before.scene(), element -> !before.selection().contains(element)));
    }

    /** The selected probes and labels, as a scene of their own. */
    static Scene extract(Snapshot from) {
        Scene selected = keeping(from.scene(), from.selection()::contains);
        return Scene.EMPTY
                .withAlternatives(selected.alternatives().withAside(SetAside.NOTHING))
                .withProbes(selected.probes())
                .withLabels(selected.labels().stream()
                        .map(label -> label.movedTo(Attachment.free(label.at().inWorld(from.objects()))))
                        .toList());
    }

    /**
     * Adds the labels of {@code source}, {@code offset} away, and its probes, which go on asking about the same ids. They
     * join the selection.
     */
    static Edit insert(Scene source, Vec3 offset) {
        return before -> {
            Snapshot after = before;
            for (TextLabel label : source.labels()) {
                after = add(
                        after,
                        label.withId(new Namer(after).numbered("Label").id())
                                .movedTo(Attachment.free(
                                        Rounding.tidy(label.at().point().plus(offset)))));
            }
            for (Probe probe : source.probes()) {
                Namer.Naming naming = freeNaming(after.scene(), probe.id(), probe.name());
                after = add(after, probe.named(naming.id(), naming.name()));
            }
            return after;
        };
    }

    private static Namer.Naming freeNaming(Scene scene, String id, String name) {
        Namer namer = new Namer(new Snapshot(scene, Selection.NONE));
        return namer.isTakenInScene(id) ? namer.successor(name) : new Namer.Naming(id, name);
    }

    private static Snapshot add(Snapshot before, Probe probe) {
        return selecting(
                before.with(before.scene().withProbes(plus(before.scene().probes(), probe))), Element.of(probe));
    }

    private static Snapshot add(Snapshot before, TextLabel label) {
        return selecting(
                before.with(before.scene().withLabels(plus(before.scene().labels(), label))), Element.of(label));
    }

    private static Snapshot selecting(Snapshot snapshot, Element added) {
        return snapshot.with(
                snapshot.selection().withElements(plus(snapshot.selection().elements(), added)));
    }

    private static Scene keeping(Scene scene, Predicate<Element> keep) {
        return scene.withProbes(scene.probes().stream()
                        .filter(probe -> keep.test(Element.of(probe)))
                        .toList())
                .withLabels(scene.labels().stream()
                        .filter(label -> keep.test(Element.of(label)))
                        .toList());
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
