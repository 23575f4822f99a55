package dev.skewer.model.document;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A building that the scene takes from an IFC file. Its elements are ordinary objects; this is what it takes to {@linkplain Revision revise}
 * them. Which file that is, its models say.
 *
 * @param id that of the group that holds it
 * @param suffix follows each GlobalId in the scene, so that two files may share some
 * @param stamps by the id in the scene, of all that the file had when it was last read
 * @param notes by the id in the scene, those that the file gives. They are read from it each time, and not saved
 * @param revised what the last reading changed; not saved
 */
public record Link(
        String id,
        String suffix,
        Map<String, Stamp> stamps,
        Map<String, Map<String, String>> notes,
        List<Revised> revised) {
    /** Stands between an element's GlobalId and the name of one of its parts. */
    public static final char PART = ':';

    /** One that has not been read yet. */
    public Link(String id, String suffix, Map<String, Stamp> stamps) {
        this(id, suffix, stamps, Map.of(), List.of());
    }

    /** A scene that was read from such a file, and is one group, as linked to it. */
    public static Scene whole(Scene file) {
        Map<String, Stamp> stamps = new LinkedHashMap<>();
        Map<String, Map<String, String>> notes = new HashMap<>();
        Map<TriangleMesh, Integer> shapes = new HashMap<>();
        String root = file.objects().childrenOf(null).iterator().next();
        for (String top : file.objects().childrenOf(root)) {
            file.objects().walk(top, placed -> {
                int shape = placed.form().shape() instanceof TriangleMesh mesh
                        ? shapes.computeIfAbsent(mesh, Stamp::of)
                        : 0;
                stamps.put(placed.id(), Stamp.of(placed, root.equals(placed.parent()), shape));
                notes.put(placed.id(), placed.object().notes());
            });
        }
        file.labels().forEach(room -> stamps.put(room.id(), Stamp.of(room)));
        return file.withLinks(List.of(new Link(root, "", stamps, notes, List.of())));
    }

    /** The id of the element that an object is, or is a part of. */
    public String elementOf(String object) {
        int part = object.indexOf(PART);
        return part < 0 ? object : object.substring(0, part) + suffix;
    }

    /** Empty if the user has deleted all its elements. */
    public Optional<String> sourceIn(Hierarchy objects) {
        for (String element : stamps.keySet()) {
            Placed placed = objects.find(element);
            if (placed != null && placed.form() instanceof Form.Model model) {
                return Optional.of(model.source());
            }
        }
        return Optional.empty();
    }

    /** Whether the file gives an object this note, as it stands. */
    public boolean gives(SceneObject object, String title) {
        String text = notes.getOrDefault(object.id(), Map.of()).get(title);
        return text != null && text.equals(object.notes().get(title));
    }

    /** With only the notes that the user has written. */
    public SceneObject withOwnNotes(SceneObject object) {
        if (!notes.containsKey(object.id())) {
            return object;
        }
        Map<String, String> own = new LinkedHashMap<>(object.notes());
        own.keySet().removeIf(title -> gives(object, title));
        return object.withUserData(new UserData(own, object.extras()));
    }
}
