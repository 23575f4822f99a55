package dev.skewer.formats.scene;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Gives storeys to a scene from before they existed, by the levels at which its walls start. No id or place in the world changes. */
final class FirstStoreys {
    /** Walls that start this much higher than the last storey's start a new one. */
    private static final double MIN_HEIGHT = 2;

    /** What lies this little under a storey's walls is its floor. */
    private static final double FLOOR = 0.5;

    private static final double HILL = 10;

    private FirstStoreys() {}

    static Hierarchy givenTo(Hierarchy objects, Set<String> takenIds) {
        NavigableSet<Double> feet = new TreeSet<>();
        Consumer<Placed> note = placed -> placed.form()
                .asWall()
                .filter(wall -> placed.isUpright())
                .ifPresent(wall -> feet.add(placed.worldFromLocal().origin().y() + 0.0));
        if (objects.components().all().stream()
                .flatMap(component -> component.objects().all().stream())
                .anyMatch(part -> part.form().asWall().isPresent())) {
            objects.forEachWithParts(note);
        } else {
            objects.builtIds().stream().map(objects::get).forEach(note);
        }
        List<Double> levels = new ArrayList<>();
        for (Double level = feet.isEmpty() ? null : feet.first();
                level != null;
                level = feet.higher(level + MIN_HEIGHT)) {
            levels.add(level);
        }
        if (levels.isEmpty() && !objects.storedSensors().isEmpty()) {
            levels.addAll(hillOf(objects).stream().toList());
        }
        // One level far from 0, as on a hill, needs a storey too, or its rooms would lose their areas and its map its
        // floor.
        if (levels.isEmpty() || (levels.size() == 1 && Math.abs(levels.get(0)) < 1)) {
            return objects;
        }
        Hierarchy result = objects;
        int ground = levels.indexOf(Collections.min(levels, Comparator.comparingDouble(Math::abs)));
        for (int number = 0; number < levels.size(); number++) {
            String id = "storey-" + (number + 1);
            while (result.contains(id) || takenIds.contains(id)) {
                id += "-1";
            }
            result = result.add(
                    SceneObject.of(id, new Form.Storey(Form.Storey.DEFAULT_HEIGHT))
                            .withName(Storey.nameFor(number - ground))
                            .withPlacement(Placement.at(
                                    Vec3.Y.times(levels.get(number)).plus(Vec3.ZERO))),
                    null);
        }
        Storeys storeys = Storeys.of(result);
        for (String id : objects.childrenOf(null)) {
            Placed placed = objects.get(id);
            Set<Storey> spanned = new HashSet<>();
            objects.walk(placed, member -> member.form()
                    .asWall()
                    .ifPresent(
                            wall -> spanned.add(storeys.at(member.bounds().min().y() + FLOOR))));
            Storey storey = spanned.stream().findFirst().orElseGet(() -> storeyOf(placed, storeys));
            // A group that holds several storeys stays outside them, and its members go by their heights.
            if (spanned.size() <= 1 && !placed.form().kind().isSensor()) {
                Vec3 position = placed.object().placement().position();
                result = result.reparent(
                        id,
                        storey.id(),
                        placed.object()
                                .placement()
                                .withPosition(position.with(Axis.Y, Rounding.tidy(position.y() - storey.elevation()))));
            }
        }
        return result;
    }

    /** The level of a scene without walls that lies wholly far above the ground: its lowest object's top, if that is a floor. */
    private static Optional<Double> hillOf(Hierarchy objects) {
        return objects.all().stream()
                .map(objects::boundsOf)
                .filter(bounds -> !bounds.isEmpty())
                .min(Comparator.comparingDouble(bounds -> bounds.min().y()))
                .filter(lowest -> lowest.min().y() > HILL)
                .map(lowest -> Rounding.tidy((lowest.size().y() <= 2 * FLOOR ? lowest.max() : lowest.min()).y()));
    }

    private static Storey storeyOf(Placed placed, Storeys storeys) {
        double lowest = storeys.lowestPointOf(placed);
        Storey above = storeys.at(lowest + FLOOR);
        return !placed.bounds().isEmpty() && placed.bounds().max().y() < above.elevation() - 0.05
                ? storeys.at(lowest)
                : above;
    }
}
