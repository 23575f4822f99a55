package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Revision;
import dev.skewer.model.document.Scene;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits to the buildings that a scene takes from IFC files. Each {@code file} is such a file as it was just read. */
public final class LinkEdits {
    private LinkEdits() {}

    /** At the file's own coordinates, so that the models of one project meet. */
    public static Edit add(Scene file) {
        return before -> {
            Link given = file.links().get(0);
            Scene whole = before.scene().withAllOptions();
            SceneObject root = new Namer(before)
                    .arriving(SceneObject.of(given.id(), Form.GROUP)
                            .withName(file.objects().get(given.id()).name()));
            // Each gets a suffix of its own, since a later revision may bring a GlobalId that another file has.
            String suffix = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> number == 1 ? "" : "-" + number)
                    .filter(free -> whole.links().stream()
                            .noneMatch(link -> link.suffix().equals(free)
                                    && link.sourceIn(whole.objects()).isPresent()))
                    .filter(free -> isFree(given, free, whole))
                    .findFirst()
                    .orElseThrow();
            Link link = new Link(root.id(), suffix, Map.of());
            List<Link> alive = whole.links().stream()
                    .filter(other -> other.sourceIn(whole.objects()).isPresent())
                    .toList();
            Scene scene = before.scene()
                    .withObjects(before.objects().add(root, null))
                    .withLinks(Stream.concat(alive.stream(), Stream.of(link)).toList());
            return before.with(Revision.of(scene, link, file, sourceOf(file))).with(Selection.of(root.id()));
        };
    }

    /** After the objects of {@code other} have come into {@code before}: those of its links whose objects kept their ids. */
    public static Edit bringAlong(Scene other, Snapshot before) {
        return after -> after.with(after.scene()
                .withLinks(Stream.concat(
                                after.scene().links().stream(),
                                other.links().stream()
                                        .filter(link -> !before.objects().contains(link.id())
                                                && before.scene()
                                                        .linkOf(link.id())
                                                        .isEmpty()
                                                && isFree(link, "", before.scene())))
                        .toList()));
    }

    private static boolean isFree(Link link, String suffix, Scene scene) {
        return link.stamps().keySet().stream().noneMatch(id -> scene.objects().contains(id + suffix))
                && scene.labels().stream()
                        .noneMatch(label -> label.id().endsWith(suffix)
                                && link.stamps()
                                        .containsKey(label.id()
                                                .substring(0, label.id().length() - suffix.length())));
    }

    /** From the file that it has, which the scene calls {@code source}. */
    public static Edit reload(String link, Scene file, String source) {
        return before -> before.with(
                Revision.of(before.scene(), before.scene().linkOf(link).orElseThrow(), file, source));
    }

    /** From another file, which takes the place of the one that it has. */
    public static Edit replace(String link, Scene file) {
        return reload(link, file, sourceOf(file));
    }

    private static String sourceOf(Scene file) {
        return file.links().get(0).sourceIn(file.objects()).orElseThrow();
    }

    public static Edit showClass(String name, boolean visible) {
        return before -> {
            Hierarchy objects = before.objects()
                    .updateDefined(
                            object -> IfcNotes.classOf(object).equals(name) ? object.withVisible(visible) : object);
            return before.with(objects).with(visible ? before.selection() : Selection.NONE);
        };
    }
}
