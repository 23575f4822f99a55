package dev.skewer.formats.text;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.HierarchyBuilder;
import dev.skewer.model.Limits;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a file as it is read. They become a {@link Hierarchy} only at the end, since an id that is made up
 * must avoid those that come later.
 */
public final class PendingObjects {
    /** The id of an object that is to get one made up. */
    public static final String NO_ID = "";

    /** Likewise, but the id gets a number of its own after the name. */
    public static final String NUMBERED_ID = "\0";

    private static final Pattern NOT_IN_IDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_.]+");

    private final UniqueNames ids = new UniqueNames();
    private final List<Entry> topLevel = new ArrayList<>();
    /** By name, which many objects of a list share. */
    private final Map<String, String> slugs = new HashMap<>();

    private int size;
    private int built;

    /** An object and those inside it. */
    public record Entry(SceneObject object, List<Entry> children) {}

    /** Counts {@code object} against the limit and takes its id. */
    public Entry entry(SceneObject object, List<Entry> children) {
        Limits.requireObjects(++size);
        if (hasId(object) && !ids.reserve(object.id())) {
            throw new UserError("duplicate id: " + Messages.quote(object.id()) + " is used twice");
        }
        return new Entry(object, children);
    }

    public void addAtTop(Entry entry) {
        topLevel.add(entry);
    }

    public Hierarchy build(Progress progress) {
        HierarchyBuilder tree = new HierarchyBuilder();
        addAll(tree, topLevel, null, 1, progress);
        return tree.build();
    }

    private void addAll(
            HierarchyBuilder tree, List<Entry> entries, @Nullable Placed parent, int level, Progress progress) {
        for (Entry entry : entries) {
            Limits.requireNesting(level);
            if (built++ % 1024 == 0) {
                progress.report((double) built / size);
            }
            Placed placed = tree.add(withId(entry.object()), parent);
            requireWithinLimits(placed);
            addAll(tree, entry.children(), placed, level + 1, progress);
        }
    }

    /** Transforms that are each within the limit can exceed it when multiplied down the hierarchy. */
    private static void requireWithinLimits(Placed placed) {
        try {
            if (placed.parent() != null) {
                for (double number : placed.worldFromLocal().toColumnMajor()) {
                    Limits.requireCoordinate(number);
                }
            }
        } catch (IllegalArgumentException e) {
            throw UserError.at("the place of " + Messages.quote(placed.name()) + " in the world", e);
        }
    }

    private static boolean hasId(SceneObject object) {
        return !object.id().equals(NO_ID) && !object.id().equals(NUMBERED_ID);
    }

    private static String slugOf(String name) {
        return NOT_IN_IDS
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
    }

    private SceneObject withId(SceneObject object) {
        if (hasId(object)) {
            return object;
        }
        String slug = slugs.computeIfAbsent(object.name(), PendingObjects::slugOf);
        String stem = slug.isEmpty() ? object.form().word() : slug;
        String id = object.id().equals(NUMBERED_ID) ? ids.numbered(stem) : ids.like(stem);
        return object.withId(id).withName(object.name().isEmpty() ? id : object.name());
    }
}
