package dev.skewer.model.storeys;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scene's storeys, and to which of them each thing belongs. Nothing else decides that. */
public final class Storeys {
    /** What lies this little under a floor, by rounding, is on it. */
    private static final double ON_FLOOR = 1e-6;

    private final Hierarchy objects;
    private final List<Storey> all;

    private Storeys(Hierarchy objects, List<Storey> all) {
        this.objects = objects;
        this.all = all;
    }

    /** Its time grows with the number of storeys alone. */
    public static Storeys of(Hierarchy objects) {
        List<Placed> sorted = objects.storeyIds().stream()
                .map(objects::get)
                .sorted(Comparator.comparingDouble(Storeys::elevationOf).thenComparing(Placed::id, objects.fileOrder()))
                .toList();
        List<Storey> all = IntStream.range(0, sorted.size())
                .mapToObj(number -> {
                    Placed placed = sorted.get(number);
                    double height = number + 1 < sorted.size()
                            ? Rounding.tidy(elevationOf(sorted.get(number + 1)) - elevationOf(placed))
                            : ((Form.Storey) placed.form()).height();
                    return new Storey(placed.id(), placed.name(), elevationOf(placed), height);
                })
                .toList();
        return new Storeys(objects, all.isEmpty() ? List.of(Storey.GROUND) : all);
    }

    private static double elevationOf(Placed storey) {
        return storey.worldFromLocal().origin().y() + 0.0;
    }

    /** Refuses a storey that is not upright, is scaled, or is in another storey or a component. */
    public static Hierarchy requireValid(Hierarchy objects) {
        for (String id : objects.storeyIds()) {
            Placed storey = objects.get(id);
            String name = "the storey " + Messages.quote(storey.name());
            if (!storey.isUpright() || storey.worldScale().distanceTo(Vec3.ONE) > 1e-9) {
                throw new UserError(name + " must stand upright, and cannot be scaled");
            }
            if (objects.pathTo(id).stream()
                            .filter(step -> step.form().kind() == FormKind.STOREY)
                            .count()
                    > 1) {
                throw new UserError(name + " cannot be inside another storey");
            }
        }
        for (Component component : objects.components().all()) {
            if (!component.objects().storeyIds().isEmpty()) {
                throw new UserError("the component " + Messages.quote(component.name()) + " cannot hold a storey");
            }
        }
        return objects;
    }

    /** The elevation of the storey with this id, or 0 for none. */
    public static double floorOf(@Nullable String id, Hierarchy objects) {
        return id == null ? 0 : of(objects).get(id).elevation();
    }

    /** Lowest first, and never empty. */
    public List<Storey> all() {
        return all;
    }

    /** Whether the scene has storeys of its own. */
    public boolean areStored() {
        return all.get(0).id() != null;
    }

    public Optional<Storey> find(@Nullable String id) {
        for (Storey storey : all) {
            if (id != null && id.equals(storey.id())) {
                return Optional.of(storey);
            }
        }
        return Optional.empty();
    }

    /** If none has this id, the refusal lists those there are. */
    public Storey get(String id) {
        return find(id).orElseThrow(() -> new UserError("no storey has the id " + Messages.quote(id)
                + (areStored()
                        ? "; there are " + all.stream().map(Storey::id).collect(Collectors.joining(", "))
                        : "; the scene has no storeys")));
    }

    public Optional<Storey> above(Storey storey) {
        return all.stream().skip(all.indexOf(storey) + 1L).findFirst();
    }

    public Optional<Storey> below(Storey storey) {
        return all.stream().limit(Math.max(0, all.indexOf(storey))).reduce((lower, higher) -> higher);
    }

    /** The highest whose floor is not above {@code y}, or else the lowest. */
    public Storey at(double y) {
        return all.stream()
                .filter(storey -> storey.elevation() <= y + ON_FLOOR)
                .reduce((lower, higher) -> higher)
                .orElse(all.get(0));
    }

    /** The one that an object is, or is in. */
    public Optional<Storey> holding(@Nullable String id) {
        for (Placed step = id == null || !areStored() ? null : objects.find(id);
                step != null;
                step = step.parent() == null ? null : objects.find(step.parent())) {
            if (step.form().kind() == FormKind.STOREY) {
                return find(step.id());
            }
        }
        return Optional.empty();
    }

    public Storey of(Placed placed) {
        return all.size() == 1 ? all.get(0) : holding(placed.id()).orElseGet(() -> at(lowestPointOf(placed)));
    }

    /** That of something at the height {@code y}, which may be attached to an object. */
    public Storey of(@Nullable String attachedTo, double y) {
        return holding(attachedTo).orElseGet(() -> at(y));
    }

    /** Of it and all in it; for what has no extent, its origin. */
    public double lowestPointOf(Placed placed) {
        Bounds[] bounds = {Bounds.EMPTY};
        objects.walk(placed, member -> bounds[0] = bounds[0].union(objects.boundsOf(member)));
        return (bounds[0].isEmpty() ? placed.worldFromLocal().origin() : bounds[0].min()).y();
    }
}
