package dev.skewer.model;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The titles of the notes on a scene's objects and components. */
public final class NoteTitles {
    private NoteTitles() {}

    /** In alphabetical order. Visits every object. */
    public static List<String> in(Hierarchy objects) {
        Set<String> titles = new TreeSet<>();
        objects.forEachDefined(placed -> titles.addAll(placed.object().notes().keySet()));
        objects.components()
                .all()
                .forEach(component -> titles.addAll(component.userData().notes().keySet()));
        return List.copyOf(titles);
    }
}
