package dev.skewer.output.parts;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.CopyNumbers;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.Racking;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.PriceList;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.output.parts.ComponentUse.Copies;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Counts what is visible in a scene. Each component is gone through once for each way in which it is stretched, and multiplied, so a million parts cost what their
 * definitions do. Zones are no things, and are left out.
 */
public final class PartsList {
    private final Components components;
    private final PriceList prices;
    private final boolean inside;

    /** Whether anything has a price, in the list or as a camera's own. */
    private final boolean priced;

    private final Progress progress;
    private final Map<String, ComponentUse> uses = new HashMap<>();
    private final Map<Kind, Tally> kinds = new LinkedHashMap<>();

    /** Objects are of one kind if all of this is the same. {@code component} is the id of the one that defines them. */
    private record Kind(
            @Nullable String component,
            @Nullable String within,
            String stem,
            Measures measures,
            Role role,
            Map<String, String> notes,
            @Nullable Double ownPrice) {}

    /**
     * The objects being counted: the scene's own, or a component's, of which there are then several copies.
     *
     * @param wholeNames those whose last number is not a copy's
     */
    private record Scope(Hierarchy objects, @Nullable String component, Set<String> wholeNames, Copies copies) {
        String stem(String name) {
            return wholeNames.contains(name) ? name : CopyNumbers.stem(name);
        }
    }

    private static final class Tally {
        final Measures first;
        final List<String> objects = new ArrayList<>();
        String name;
        long quantity;
        long charged;

        Tally(String name, Measures first) {
            this.name = name;
            this.first = first;
        }
    }

    private PartsList(Hierarchy objects, PriceList prices, boolean inside, Progress progress) {
        this.prices = prices;
        this.priced = !prices.all().isEmpty()
                || Sensors.in(objects).stream()
                        .anyMatch(sensor -> sensor.shown() && ownPriceOf(sensor.object()) != null);
        this.components = objects.components();
        this.inside = inside;
        this.progress = progress;
    }

    /**
     * Components in file order, then the other kinds in the order in which they first occur.
     *
     * @param inside whether to list what components and whole groups are made of, too. A part that adds to the cost is listed in any case
     */
    public static List<PartRow> of(Hierarchy objects, PriceList prices, boolean inside, Progress progress) {
        PartsList list = new PartsList(objects, prices, inside, progress);
        list.count(new Scope(objects, null, wholeNamesIn(objects), new Copies(Transform.IDENTITY, 1, 1)));
        for (Component component : objects.components().outermostFirst()) {
            ComponentUse use = list.uses.get(component.id());
            if (use != null) {
                Set<String> wholeNames = wholeNamesIn(component.objects());
                use.copies()
                        .forEach(copies ->
                                list.count(new Scope(component.objects(), component.id(), wholeNames, copies)));
            }
        }
        List<PartRow> rows = list.rows();
        long places = Racking.places(objects);
        if (places > 0) {
            rows.add(new PartRow(
                    null,
                    Racking.PLACES,
                    Racking.PLACES,
                    "capacity",
                    null,
                    places,
                    Vec3.ZERO,
                    null,
                    null,
                    Map.of(),
                    null,
                    0,
                    List::of));
        }
        return rows;
    }

    /** Unless the editor has numbered such things, a number is no copy's if siblings share it, or if it counts nothing. */
    private static Set<String> wholeNamesIn(Hierarchy objects) {
        Set<String> whole = new HashSet<>();
        Set<String> likely = new HashSet<>();
        Set<String> numberedStems = new HashSet<>();
        Set<List<String>> seen = new HashSet<>();
        objects.forEach(placed -> {
            Job.checkCancelled();
            String name = placed.name();
            String stem = CopyNumbers.stem(name);
            if (stem.equals(name) || whole.contains(name)) {
                return;
            }
            if (CopyNumbers.isNumberedWithId(placed.object())) {
                numberedStems.add(stem);
            } else if (CopyNumbers.isOwn(placed.object())) {
                whole.add(name);
            } else if (!seen.add(List.of(Objects.requireNonNullElse(placed.parent(), ""), name))
                    || CopyNumbers.endsInNumberBeyond(name, objects.size())) {
                likely.add(name);
            }
        });
        likely.stream()
                .filter(name -> !numberedStems.contains(CopyNumbers.stem(name)))
                .forEach(whole::add);
        return whole;
    }

    private void count(Scope level) {
        String within =
                level.component == null ? null : components.get(level.component).name();
        boolean covered = level.component != null && covers(prices.ofComponent(level.component));
        level.objects
                .childrenOf(null)
                .forEach(id -> count(level, id, within, null, covered ? 0 : level.copies.charged()));
    }

    private static boolean covers(Optional<Price> price) {
        return price.filter(one -> one.amount() != null && one.per() == Price.Per.PIECE)
                .isPresent();
    }

    /** {@code whole} is the outermost whole group round the object, which a click on it would take. */
    private void count(Scope level, String id, @Nullable String within, @Nullable String whole, long charged) {
        progress.report(Progress.UNKNOWN);
        Placed placed = level.objects.get(id);
        if (!placed.isDrawn()) {
            return;
        }
        SceneObject object = placed.object();
        String taken = whole == null ? id : whole;
        Optional<String> component = object.form().component();
        boolean group = component.isEmpty() && object.isWhole() && object.form().shape() == null;
        // The frame of a door or a pane is its child, and comes with it.
        boolean covered = false;
        if (component.isPresent()) {
            addInstance(level, component.get(), placed, taken, charged);
        } else if ((group || object.form().shape() != null || isEquipment(object))
                && object.role().isObstacle()
                && (inside || within == null || (charged > 0 && priced))) {
            covered =
                    covers(addObject(level, placed, within, taken, charged)) && (group || object.role() != Role.SOLID);
        }
        for (String child : level.objects.childrenOf(id)) {
            count(
                    level,
                    child,
                    group ? level.stem(IfcNotes.typeOrName(object)) : within,
                    group ? taken : whole,
                    covered ? 0 : charged);
        }
    }

    /** Any list has the cameras of a type. A priced one has the scanners too, and the cameras that have a datasheet and so do more than take pictures. */
    private boolean isEquipment(SceneObject object) {
        return (priced || typeOf(object).isPresent())
                && object.form().kind().isSensor()
                && Sensors.specOf(object)
                        .map(spec -> spec.optics().resolution() != null)
                        .orElse(true);
    }

    private static Optional<String> typeOf(SceneObject object) {
        return Sensors.specOf(object).map(CameraSpec::type).filter(type -> !type.isEmpty());
    }

    private static @Nullable Double ownPriceOf(SceneObject object) {
        return Sensors.specOf(object).map(CameraSpec::price).orElse(null);
    }

    private void addInstance(Scope level, String component, Placed instance, String taken, long charged) {
        ComponentUse use = uses.computeIfAbsent(component, unused -> new ComponentUse(components.assembly(component)));
        use.add(
                new Copies(
                        level.copies.worldFromLocal().times(instance.worldFromLocal()),
                        level.copies.quantity(),
                        charged),
                instance.object().notes());
        if (level.component == null) {
            use.objects.add(taken);
        } else {
            use.usedBy.add(level.component);
        }
    }

    /** Returns its price. */
    private Optional<Price> addObject(Scope level, Placed placed, @Nullable String within, String taken, long charged) {
        Measures measures = Measures.of(level.objects, components, placed, level.copies.worldFromLocal());
        Optional<String> type = typeOf(placed.object());
        String name = type.orElseGet(() -> IfcNotes.typeOrName(placed.object()));
        Kind kind = new Kind(
                level.component,
                within,
                type.orElseGet(() -> level.stem(name)),
                measures.rounded(),
                placed.object().role(),
                IfcNotes.inCommon(placed.object()),
                ownPriceOf(placed.object()));
        Optional<Price> price = priceOf(kind);
        if (!inside && within != null && price.map(Price::amount).isEmpty()) {
            return price;
        }
        Tally tally = kinds.computeIfAbsent(kind, unused -> new Tally(name, measures));
        // A number that all of them share is part of the name: "Euro 1200".
        tally.name = tally.name.equals(name) ? tally.name : kind.stem;
        tally.quantity += level.copies.quantity();
        tally.charged += charged;
        tally.objects.add(taken);
        return price;
    }

    /** The scene's list overrules a camera's own price. */
    private Optional<Price> priceOf(Kind kind) {
        return prices.ofThing(kind.stem, kind.measures.size()).or(() -> Optional.ofNullable(kind.ownPrice)
                .map(amount -> new Price(null, kind.stem, null, amount, Price.Per.PIECE, "", Extras.NONE)));
    }

    private List<PartRow> rows() {
        List<PartRow> rows = new ArrayList<>();
        for (Component component : components.all()) {
            ComponentUse use = uses.get(component.id());
            if (use != null) {
                String within = use.objects.isEmpty()
                        ? use.usedBy.stream()
                                .map(components::get)
                                .map(use.usedBy.size() == 1 ? Component::name : Component::stem)
                                .distinct()
                                .collect(Collectors.joining(", "))
                        : null;
                rows.add(use.row(
                        within, prices.ofComponent(component.id()).orElse(null), () -> holdersOf(component.id())));
            }
        }
        kinds.forEach((kind, tally) -> rows.add(row(kind, tally)));
        return rows;
    }

    private PartRow row(Kind kind, Tally tally) {
        Double length = tally.first.length();
        Double area = tally.first.area();
        String component = kind.component;
        Map<String, String> notes = new LinkedHashMap<>(kind.notes);
        notes.values().removeIf(String::isBlank);
        return new PartRow(
                null,
                tally.name,
                kind.stem,
                kind.role.isGlazed() ? "glass " + tally.first.kind() : tally.first.kind(),
                kind.within,
                tally.quantity,
                tally.first.size(),
                length == null ? null : length * tally.quantity,
                area == null ? null : area * tally.quantity,
                notes,
                priceOf(kind).orElse(null),
                tally.charged,
                () -> component == null ? tally.objects.stream().distinct().toList() : holdersOf(component));
    }

    private List<String> holdersOf(String component) {
        Set<String> holders = new LinkedHashSet<>();
        Set<String> seen = new HashSet<>(Set.of(component));
        for (Deque<String> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            ComponentUse use = Objects.requireNonNull(uses.get(waiting.remove()));
            holders.addAll(use.objects);
            use.usedBy.stream().filter(seen::add).forEach(waiting::add);
        }
        return List.copyOf(holders);
    }
}
