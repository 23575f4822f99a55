package dev.skewer.editing.edits;

import dev.skewer.editing.Slugs;
import dev.skewer.editing.Snapshot;
import dev.skewer.model.CopyNumbers;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes up ids and names that are not taken: after "Rack" come "Rack 2" and "Rack 3", with ids to match. */
final class Namer {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)[ -]?(\\d{1,8})", Pattern.DOTALL);

    private final Hierarchy objects;
    private final Predicate<String> inScene;
    private final Predicate<String> taken;
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final Map<String, Integer> lastNameNumbers = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    /** How many objects bear each name. Counted only when a copy is named. */
    private final Map<String, Integer> bearers = new HashMap<>();

    /** Gives out no id that the scene holds or refers to: a probe on a deleted object must never pass on a new one. */
    Namer(Snapshot snapshot) {
        this(snapshot, id -> false);
    }

    Namer(Snapshot snapshot, Predicate<String> alsoTaken) {
        Scene scene = snapshot.scene();
        String inside = snapshot.inside();
        // What is added inside an instance gets that one's id before its own.
        List<Placed> wholes = inside == null ? List.of() : scene.objects().pathTo(inside);
        Set<String> reserved = new HashSet<>(scene.referencedIds());
        scene.cameras().forEach(camera -> reserved.add(camera.id()));
        scene.probes().forEach(probe -> reserved.add(probe.id()));
        scene.labels().forEach(label -> reserved.add(label.id()));
        this.inScene = id -> scene.objects().contains(id)
                || reserved.contains(id)
                || scene.alternatives().aside().ids().contains(id)
                || wholes.stream().anyMatch(whole -> scene.objects().contains(Placed.partId(whole.id(), id)));
        this.taken = inScene.or(alsoTaken).or(given::contains);
        this.objects = scene.objects();
    }

    boolean isTakenInScene(String id) {
        return inScene.test(id);
    }

    /** An id and the name that goes with it. */
    record Naming(String id, String name) {}

    /** The first free one of "Name 1", "Name 2" and so on. */
    Naming numbered(String stem) {
        return next(stem, 1);
    }

    SceneObject numbered(SceneObject object) {
        Naming naming = numbered(object.name());
        return object.withId(naming.id()).withName(naming.name());
    }

    /** The next free name after {@code name}. */
    Naming successor(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.matches() && !numbered.group(1).isEmpty()
                ? next(numbered.group(1), Integer.parseInt(numbered.group(2)) + 1)
                : next(name, 2);
    }

    /** A copy is numbered; but one of several equal parts, such as a beam in a rack, keeps the name that they share. */
    SceneObject copyOf(Placed original) {
        String parent = original.parent();
        return parent != null && bearersOf(original.name()) > 1
                ? inside(parent, original.object())
                : successor(original.object());
    }

    /** An object from outside, which keeps its name and its id as far as they are free. */
    SceneObject arriving(SceneObject object) {
        if (bearersOf(object.name()) > 0) {
            return successor(object);
        }
        return isTakenInScene(object.id()) ? object.withId(freeId(slug(object.name()), 1)) : object;
    }

    private SceneObject successor(SceneObject object) {
        // The next number would be another article's.
        if (object.form().component().isEmpty() && CopyNumbers.isOwn(object)) {
            return object.withId(freeId(slug(object.name()), 1));
        }
        // A number that ends a component's own name, as in "Shelf 900", is not a copy's.
        boolean bare = object.form()
                .component()
                .flatMap(objects.components()::find)
                .filter(component -> component.name().equals(object.name()))
                .isPresent();
        Naming naming;
        do {
            naming = bare ? next(object.name(), 2) : successor(object.name());
        } while (bearersOf(naming.name()) > 0);
        return object.withId(naming.id()).withName(naming.name());
    }

    /** The object under a free id, with its name kept. The id begins with its owner's, so that it uses up no number of a copy. */
    SceneObject inside(String owner, SceneObject object) {
        return object.withId(freeId(slug(owner.substring(owner.lastIndexOf('/') + 1)) + "-" + slug(object.name()), 1));
    }

    /** {@code wanted}, unless an object bears that name or was just given it; then {@code stem} with a free number. */
    String unlessBorne(String wanted, String stem) {
        String name = wanted;
        while (bearersOf(name) > 0) {
            name = stem + " " + lastNameNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        bearers.put(name, 1);
        return name;
    }

    private int bearersOf(String name) {
        if (bearers.isEmpty()) {
            objects.forEach(placed -> bearers.merge(placed.name(), 1, Integer::sum));
        }
        return bearers.getOrDefault(name, 0);
    }

    private Naming next(String stem, int atLeast) {
        String slug = slug(stem);
        String id = freeId(slug, atLeast);
        return new Naming(id, stem + " " + id.substring(slug.length() + 1));
    }

    private String freeId(String slug, int atLeast) {
        int number = Math.max(atLeast, lastNumbers.getOrDefault(slug, 0) + 1);
        while (taken.test(slug + "-" + number)) {
            number++;
        }
        lastNumbers.put(slug, number);
        given.add(slug + "-" + number);
        return slug + "-" + number;
    }

    static String slug(String name) {
        return Slugs.of(name, "object");
    }
}
