package dev.skewer.editing;

import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A group turned into an instance, which undoes an {@link Explosion}.
 *
 * @param objects the scene, in which the component is still to be defined
 * @param parts what the group held, as that component's objects
 * @param partIds for each of those, its earlier id and its id as a part
 */
public record Collapse(Hierarchy objects, Hierarchy parts, Map<String, String> partIds) {
    /** Those of the group's children that are not {@code taken} stay the instance's own. */
    public static Collapse of(Hierarchy objects, String group, Predicate<String> taken, String component) {
        List<Placed> members = new ArrayList<>();
        Hierarchy rest = objects;
        for (String child : objects.childrenOf(group)) {
            if (taken.test(child)) {
                objects.walk(child, members::add);
                rest = rest.remove(child);
            }
        }
        String prefix = Placed.partId(group, "");
        Map<String, String> localIds = new HashMap<>();
        Map<String, String> partIds = new HashMap<>();
        Hierarchy parts = Hierarchy.EMPTY;
        for (Placed member : members) {
            String id = member.id().startsWith(prefix) ? member.id().substring(prefix.length()) : member.id();
            while (parts.contains(id) || (!member.id().equals(prefix + id) && objects.contains(prefix + id))) {
                id += "-2";
            }
            parts = parts.add(member.object().withId(id), localIds.get(member.parent()));
            localIds.put(member.id(), id);
            partIds.put(member.id(), prefix + id);
        }
        return new Collapse(
                rest.update(group, object -> object.withForm(new Form.Instance(component))
                        .withWhole(false)),
                parts,
                partIds);
    }

    /** The id that an object, or a part of one, has now. */
    public String idOf(String earlier) {
        for (int end = earlier.length(); end > 0; end = earlier.lastIndexOf('/', end - 1)) {
            String renamed = partIds.get(earlier.substring(0, end));
            if (renamed != null && (end == earlier.length() || !objects.contains(earlier))) {
                return renamed + earlier.substring(end);
            }
        }
        return earlier;
    }
}
