package dev.skewer.editing;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whole things: instances, and groups that are not folders. Each is taken as one until the user goes inside it. Here
 * {@code inside} is the id of the whole that the user is in, or null.
 */
public final class Wholes {
    private Wholes() {}

    /** What a click on an object takes: the outermost whole round it that the user is not in, or else the object. */
    public static String taken(Hierarchy objects, @Nullable String inside, String id) {
        List<Placed> path = objects.pathTo(id);
        List<Placed> entered = inside == null ? List.of() : objects.pathTo(inside);
        for (int level = 0; level < path.size(); level++) {
            Placed step = path.get(level);
            if (step.object().isWhole()
                    && !(level < entered.size() && entered.get(level).id().equals(step.id()))) {
                return step.id();
            }
        }
        return id;
    }

    /** The id of the innermost whole round an object; null if there is none. */
    public static @Nullable String holding(Hierarchy objects, String id) {
        List<Placed> around = objects.wholesAround(id);
        return around.isEmpty() ? null : around.get(around.size() - 1).id();
    }

    /** Whether an object lies, at any depth, in the whole that the user is in. */
    public static boolean isWithin(Hierarchy objects, @Nullable String inside, String id) {
        return inside == null
                || objects.wholesAround(id).stream()
                        .anyMatch(whole -> whole.id().equals(inside));
    }

    /** What a marquee over these objects takes, each once. What lies outside the whole that the user is in is left out. */
    public static Set<String> taken(Hierarchy objects, @Nullable String inside, Collection<String> ids) {
        Set<String> taken = new LinkedHashSet<>();
        String lastInstance = null;
        for (String id : ids) {
            // The parts of an instance come together, and there may be a million.
            if (lastInstance == null || !id.startsWith(lastInstance)) {
                Job.checkCancelled();
                String whole = taken(objects, inside, id);
                lastInstance = objects.get(whole)
                        .form()
                        .component()
                        .map(of -> Placed.partId(whole, ""))
                        .orElse(null);
                taken.add(whole);
            }
        }
        taken.removeIf(id -> !isWithin(objects, inside, id));
        return taken;
    }
}
