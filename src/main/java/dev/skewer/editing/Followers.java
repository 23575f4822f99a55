package dev.skewer.editing;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps sensors, dimensions and labels with their objects through an edit. */
final class Followers {
    private final Hierarchy before;
    private final Hierarchy after;

    private final boolean freeing;

    private Followers(Hierarchy before, Hierarchy after, boolean freeing) {
        this.freeing = freeing;
        this.before = before;
        this.after = after;
    }

    /** A dimension or label follows a change of shape, and goes with its object. */
    static Scene updated(Scene earlier, Scene edited) {
        return updated(earlier, edited, false);
    }

    /** As {@link #updated}, but one whose object is gone stays where it was. */
    static Scene updatedOrFreed(Scene earlier, Scene edited) {
        return updated(earlier, edited, true);
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    private static Scene updated(Scene earlier, Scene edited, boolean freeing) {
        if (earlier.objects() == edited.objects()) {
            return edited;
        }
        Followers followers = new Followers(earlier.objects(), edited.objects(), freeing);
        Set<Probe> oldProbes = new HashSet<>(earlier.probes());
        Set<TextLabel> oldLabels = new HashSet<>(earlier.labels());
        return edited.withObjects(followers.withSensorsOnParts())
                .withPlan(followers.follow(earlier.plan(), edited.plan()))
                .withProbes(edited.probes().stream()
                        .flatMap(probe ->
                                oldProbes.contains(probe) ? followers.follow(probe).stream() : Stream.of(probe))
                        .toList())
                .withLabels(edited.labels().stream()
                        .flatMap(label -> oldLabels.contains(label)
                                ? followers.follow(label.at()).map(label::movedTo).stream()
                                : Stream.of(label))
                        .toList());
    }

    /** A sensor that its file put on a part is stored under the instance, so a change to the component must carry it along. */
    private Hierarchy withSensorsOnParts() {
        Hierarchy objects = after;
        for (String id : after.storedSensors()) {
            Placed sensor = after.get(id);
            Placed old = before.find(id);
            Optional<Placed> part = Sensors.partUnder(sensor, after);
            Optional<Placed> oldPart = old == null ? Optional.empty() : Sensors.partUnder(old, before);
            if (old != null
                    && part.isPresent()
                    && oldPart.isPresent()
                    && old.object().equals(sensor.object())
                    && !after.components().equals(before.components())) {
                Transform world = part.get()
                        .worldFromLocal()
                        .times(oldPart.get().worldFromLocal().inverse())
                        .times(old.worldFromLocal());
                Placement placement = Placement.of(after.get(Objects.requireNonNull(sensor.parent()))
                        .worldFromLocal()
                        .inverse()
                        .times(world));
                objects = objects.update(id, object -> object.withPlacement(placement));
            }
        }
        return objects;
    }

    /** The plans' cut is stored as a height in the world, and stays as far over its storey's floor. */
    private PlanSettings follow(PlanSettings old, PlanSettings plan) {
        Storeys was = Storeys.of(before);
        Storeys now = Storeys.of(after);
        if (old.cut() != plan.cut() || !was.areStored() || was.all().equals(now.all())) {
            return plan;
        }
        Storey storey = now.find(was.at(old.cut()).id()).orElseGet(() -> now.at(0));
        return plan.withCut(Rounding.tidy(storey.elevation() + old.cutOverFloor(was)));
    }

    private Optional<Probe> follow(Probe probe) {
        return probe.dimension()
                .map(old -> follow(old.from())
                        .flatMap(from -> follow(old.to()).map(to -> probe.withQuestion(old.between(from, to)))))
                .orElse(Optional.of(probe));
    }

    private Optional<Attachment> follow(Attachment attachment) {
        String id = attachment.object();
        Placed old = id == null ? null : before.find(id);
        if (id == null || old == null) {
            return Optional.of(attachment);
        }
        Placed now = after.find(id);
        if (now != null) {
            return Optional.of(new Attachment(id, Reshaping.follow(attachment.point(), old.form(), now.form())));
        }
        // A part goes when its instance is replaced or generated anew, and the instance is what the user pointed at.
        return before.wholesAround(id).stream()
                .flatMap(whole -> Stream.ofNullable(after.find(whole.id())))
                .filter(whole -> !whole.worldFromLocal().isSingular())
                .reduce((outer, inner) -> inner)
                .map(whole -> Attachment.on(whole, attachment.inWorld(before)))
                .or(() -> freeing ? Optional.of(Attachment.free(attachment.inWorld(before))) : Optional.empty());
    }
}
