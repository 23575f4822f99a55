package dev.skewer.ui.viewport.cast;

import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Wholes;
import dev.skewer.editing.tools.OtherStoreys;
import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.picking.Patch;
import dev.skewer.ui.viewport.meshing.Drawable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Finds the {@link Figure} behind an id or a patch in one shot. Any thread may use it. */
final class Figures {
    private final Shot shot;
    private final Hierarchy objects;
    private final ResolvedSelection selected;
    private final Set<String> storedInside;
    private final List<String> entered;
    private final Predicate<String> leftOut;

    private final Map<String, Optional<Boolean>> instancesLeftOut = new ConcurrentHashMap<>();

    /** By their ids in their own components. */
    private final Map<Assembly, Map<String, Optional<Figure>>> parts = new ConcurrentHashMap<>();

    Figures(Shot shot) {
        this.shot = shot;
        this.objects = shot.content().objects();
        this.selected = shot.content().selected();
        this.storedInside = shot.content().storedInside();
        this.entered = shot.content().entered();
        OtherStoreys storeys = shot.cutaway().storeys();
        this.leftOut = storeys == null ? id -> false : storeys.in(objects);
    }

    /** As it stands in the world; empty if it has no surface, or the view leaves it out. */
    Optional<Figure> of(String id) {
        Placed placed = objects.get(id);
        return Drawable.of(placed)
                .filter(drawable -> !isLeftOut(id))
                .map(drawable -> Figure.of(seen(drawable), emphasisOf(id)));
    }

    /** Whether it is on a storey that the view leaves out. Parts go with their instance, as in its mesh. */
    boolean isLeftOut(String id) {
        if (shot.cutaway().storeys() == null) {
            return false;
        }
        int slash = id.indexOf('/');
        return (slash < 0 || objects.components().isEmpty())
                ? leftOut.test(id)
                : instancesLeftOut
                        .computeIfAbsent(id.substring(0, slash), this::isInstanceLeftOut)
                        .orElseGet(() -> leftOut.test(id));
    }

    /** Empty if the id is no instance's, since a stored object's id may hold a slash too. */
    private Optional<Boolean> isInstanceLeftOut(String id) {
        return Optional.ofNullable(objects.find(id)).filter(Placed::isInstance).map(instance -> leftOut.test(id));
    }

    private Drawable seen(Drawable drawable) {
        Fading fading = shot.cutaway().fading();
        Fading.Faded faded = fading == null
                ? null
                : fading.fadedOf(drawable.placed(), shot.scene()).orElse(null);
        boolean carried = !shot.motion().equals(Transform.IDENTITY)
                && selected.moves(drawable.placed().id());
        return carried || faded != null ? drawable.seen(carried ? shot.motion() : Transform.IDENTITY, faded) : drawable;
    }

    private Figure.Emphasis emphasisOf(String id) {
        if (selected.moves(id)) {
            return Figure.Emphasis.SELECTED;
        }
        String inside = shot.content().inside().orElse(null);
        return inside == null
                        || storedInside.contains(id)
                        || (id.indexOf('/') >= 0 && Wholes.isWithin(objects, inside, id))
                ? Figure.Emphasis.PLAIN
                : Figure.Emphasis.DIMMED;
    }

    /** For one thread. A view may show a million parts, so this makes no part's id, and a figure may stand in its component's space. */
    final class Finder {
        private String outer = "";
        private Map<String, Optional<Figure>> ofOuter = Map.of();
        private Figure.Emphasis emphasis = Figure.Emphasis.PLAIN;
        private double scale;

        Figure at(Patch<String> patch) {
            if (!patch.outerKey().equals(outer)) {
                enter(patch.outerKey());
            }
            Figure part =
                    ofOuter.getOrDefault(patch.innerKey(), Optional.empty()).orElse(null);
            return part == null
                    ? of(patch.key()).orElseThrow()
                    : new Figure(part.drawable(), emphasis, scale * part.size());
        }

        private void enter(String id) {
            outer = id;
            ofOuter = Map.of();
            Placed instance = objects.components().isEmpty() || entered.contains(id) ? null : objects.find(id);
            if (instance != null && instance.isInstance()) {
                ofOuter = parts.computeIfAbsent(objects.assemblyOf(instance).orElseThrow(), Figures::partsOf);
                emphasis = emphasisOf(id);
                Vec3 factors = instance.worldScale();
                scale = factors.get(factors.dominantAxis());
            }
        }
    }

    /** Empty for an id that two of the components in it use. */
    private static Map<String, Optional<Figure>> partsOf(Assembly outermost) {
        Map<String, Optional<Figure>> found = new HashMap<>();
        Deque<Assembly> left = new ArrayDeque<>(List.of(outermost));
        Set<Assembly> met = new HashSet<>(left);
        while (!left.isEmpty()) {
            Assembly assembly = left.remove();
            for (Placed part : assembly.objects()) {
                assembly.nested(part).filter(met::add).ifPresent(left::add);
                Drawable.of(part)
                        .ifPresent(drawable -> found.merge(
                                part.id(),
                                Optional.of(Figure.of(drawable, Figure.Emphasis.PLAIN)),
                                (one, other) -> Optional.empty()));
            }
        }
        return found;
    }
}
