package dev.skewer.editing.edits;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.Validity;
import dev.skewer.model.Component;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Copies things of the current option into another. The copies keep their names, by which options are compared. */
final class OptionCopy {
    private final String target;
    private final Predicate<String> taken;
    private final Map<String, String> newIds = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    private OptionCopy(String target, Predicate<String> taken) {
        this.target = target;
        this.taken = taken;
    }

    /** The copies are not set aside yet. */
    static Scene ofOption(Scene scene, String source, String target) {
        List<Component> components = new ArrayList<>();
        for (Component component : scene.objects().components().all()) {
            Hierarchy parts = component.objects();
            components.add(component.withObjects(new OptionCopy(target, parts::contains).added(parts, rootsOf(parts))));
        }
        return copied(
                scene.withObjects(scene.objects()
                        .withComponents(scene.objects().components().with(components))),
                rootsOf(scene.objects()),
                element -> element.probeIn(scene)
                                .filter(probe -> source.equals(probe.option()))
                                .isPresent()
                        || element.labelIn(scene)
                                .filter(label -> source.equals(label.option()))
                                .isPresent(),
                true,
                target);
    }

    static Scene ofSelection(Snapshot snapshot, String target) {
        return copied(snapshot.scene(), snapshot.roots(), snapshot.selection()::contains, false, target);
    }

    private static List<Placed> rootsOf(Hierarchy objects) {
        return objects.all().stream()
                .filter(placed -> placed.object().option() != null && objects.optionOf(placed.parent()) == null)
                .toList();
    }

    /** A probe or a label that names something copied is copied with it, and each then belongs to its own option. One of the target's own turns to the copy. */
    private static Scene copied(
            Scene scene, List<Placed> roots, Predicate<Element> chosen, boolean withDrawings, String target) {
        OptionCopy copy = new OptionCopy(target, new Namer(new Snapshot(scene, Selection.NONE))::isTakenInScene);
        scene.drawings().forEach(drawing -> copy.given.add(drawing.id()));
        Hierarchy objects = copy.added(scene.objects(), roots);
        Validity.requireRoomFor(
                (long) objects.size() + scene.alternatives().aside().ids().size());
        List<Probe> probes = new ArrayList<>();
        for (Probe probe : scene.probes()) {
            Question question = probe.question().renamed(copy::idOf);
            if (target.equals(probe.option())) {
                probes.add(probe.withQuestion(question));
            } else if (!scene.alternatives().excludes(probe.option())
                    && (chosen.test(Element.of(probe)) || !question.equals(probe.question()))) {
                probes.add(probe.withOption(scene.option()));
                probes.add(probe.named(copy.free(probe.id()), probe.name())
                        .withQuestion(question)
                        .withOption(target));
            } else {
                probes.add(probe);
            }
        }
        List<TextLabel> labels = new ArrayList<>();
        for (TextLabel label : scene.labels()) {
            TextLabel moved = label.movedTo(label.at().renamed(copy::idOf));
            labels.add(target.equals(label.option()) ? moved : label);
            if (!scene.alternatives().excludes(label.option())
                    && (chosen.test(Element.of(label)) || !moved.equals(label))) {
                labels.add(moved.withId(copy.free(label.id())).withOption(target));
            }
        }
        List<Drawing> drawings = new ArrayList<>();
        for (Drawing drawing : scene.drawings()) {
            drawings.add(drawing);
            if (withDrawings && Objects.equals(drawing.option(), scene.option())) {
                drawings.add(Drawing.SCHEMA
                        .renamed(drawing, copy::idOf)
                        .with(Drawing.ID, copy.free(drawing.id()))
                        .with(Drawing.OPTION, target));
            }
        }
        return scene.withObjects(objects).withProbes(probes).withLabels(labels).withDrawings(drawings);
    }

    private Hierarchy added(Hierarchy source, List<Placed> roots) {
        for (Placed root : roots) {
            source.walk(root, member -> {
                String id = free(member.id());
                newIds.put(member.id(), id);
                newIds.putIfAbsent(Sensors.idOf(member.object()), id);
            });
        }
        Hierarchy objects = source;
        for (Placed root : roots) {
            SceneObject copy = copyOf(root.object()).withOption(target);
            objects =
                    Creation.copyChildren(source, root.id(), objects.add(copy, root.parent()), copy.id(), this::copyOf);
        }
        return objects;
    }

    private SceneObject copyOf(SceneObject object) {
        return object.withId(idOf(object.id()))
                .withOption(null)
                .withForm(object.form()
                        .asWall()
                        .filter(wall -> wall.under() != null)
                        .<Form>map(wall -> Form.Wall.of(wall.withRoof(idOf(Objects.requireNonNull(wall.under())))))
                        .orElse(object.form()));
    }

    /** That of the copy of an object, or of a part of one; any other id as it is. */
    private String idOf(String id) {
        for (int end = id.length(); end > 0; end = id.lastIndexOf('/', end - 1)) {
            String copy = newIds.get(id.substring(0, end));
            if (copy != null) {
                return copy + id.substring(end);
            }
        }
        return id;
    }

    private String free(String original) {
        String stem = original + "-" + Namer.slug(target);
        String id = stem;
        for (int number = 2; taken.test(id) || !given.add(id); number++) {
            id = stem + "-" + number;
        }
        return id;
    }
}
