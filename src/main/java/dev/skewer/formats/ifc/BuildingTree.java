package dev.skewer.formats.ifc;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.ifc.Bodies.Part;
import dev.skewer.formats.text.PendingObjects;
import dev.skewer.formats.text.PendingObjects.Entry;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Attachment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/** Arranges products as a scene: one group, its storeys, their elements, and the parts of those. Spaces become rooms. */
final class BuildingTree {
    private static final int TOP = -1;

    private final List<Product> products;
    private final String source;
    private final Warnings warnings;
    private final PendingObjects pending = new PendingObjects();

    // By the entity's number.
    private final Map<Integer, Product> byNumber = new HashMap<>();
    private final Map<Integer, String> ids = new HashMap<>();
    private final Map<Integer, List<Product>> children = new HashMap<>();

    private final List<String> bodiless = new ArrayList<>();

    BuildingTree(List<Product> products, String source, Warnings warnings) {
        this.products = products;
        this.source = source;
        this.warnings = warnings;
        Map<String, Integer> uses = new HashMap<>();
        for (Product product : products) {
            String given = product.entity().get(0).text().strip();
            String globalId = given.isEmpty() ? "unnamed" : given;
            int use = uses.merge(globalId, 1, Integer::sum);
            ids.put(product.entity().number(), use == 1 ? globalId : globalId + '~' + use);
            byNumber.put(product.entity().number(), product);
        }
        for (Product product : products) {
            if (!isSpace(product)) {
                children.computeIfAbsent(parentOf(product), unused -> new ArrayList<>())
                        .add(product);
            }
        }
    }

    Scene scene(String name, Progress progress) {
        children.getOrDefault(TOP, new ArrayList<>())
                .sort(Comparator.comparingDouble(product ->
                        isStorey(product) ? product.worldFromLocal().origin().y() : Double.MAX_VALUE));
        SceneObject root = SceneObject.of(PendingObjects.NO_ID, Form.GROUP).withName(name);
        pending.addAtTop(pending.entry(root, entriesIn(TOP, Transform.IDENTITY, 1)));
        if (!bodiless.isEmpty()) {
            warnings.add("elements that the file gives no surface, only lines or a box, are left out: "
                    + Messages.quoteSome(bodiless));
        }
        return Link.whole(Scene.of(pending.build(progress)).withLabels(rooms()));
    }

    private static boolean isStorey(Product product) {
        return product.entity().is(IfcClasses.STOREY);
    }

    private static boolean isSpace(Product product) {
        return product.entity().is(IfcClasses.SPACE);
    }

    /** The element that it is a part of, or else its storey. A storey is in no other. */
    private int parentOf(Product product) {
        for (int number : isStorey(product) ? List.<Integer>of() : product.holders()) {
            Product holder = byNumber.get(number);
            if (holder != null
                    && (isStorey(holder) || !IfcClasses.isPlace(holder.entity().type()))) {
                return number;
            }
        }
        return TOP;
    }

    private List<Entry> entriesIn(int holder, Transform worldFromHolder, int level) {
        Limits.requireNesting(level);
        Transform holderFromWorld = worldFromHolder.inverse();
        List<Entry> entries = new ArrayList<>();
        for (Product product : children.getOrDefault(holder, List.of())) {
            Entry entry = entryOf(product, holderFromWorld, level);
            if (entry != null) {
                entries.add(entry);
            }
        }
        return entries;
    }

    private @Nullable Entry entryOf(Product product, Transform holderFromWorld, int level) {
        int number = product.entity().number();
        String id = idOf(product);
        List<Part> parts = product.body().parts();
        List<String> faults = product.body().faults();
        SceneObject object = SceneObject.of(id, Form.GROUP)
                .withName(product.name())
                .withUserData(new UserData(product.notes(), Extras.NONE));
        boolean holds = isStorey(product) || children.containsKey(number);
        if (!holds && parts.size() == 1 && faults.isEmpty()) {
            return pending.entry(
                    showing(parts.get(0), object, holderFromWorld.times(product.worldFromLocal())), List.of());
        }
        Transform world =
                isStorey(product) ? floorOf(product) : product.worldFromLocal().times(cornerOf(parts));
        List<Entry> inside = partsOf(product, world.inverse().times(product.worldFromLocal()));
        inside.addAll(entriesIn(number, world, level + 1));
        if (inside.isEmpty() && !isStorey(product)) {
            if (!IfcClasses.isPlace(product.entity().type()) && Representations.hasAny(product.entity())) {
                bodiless.add(product.name());
            }
            return null;
        }
        return pending.entry(
                object.withForm(isStorey(product) ? new Form.Storey(heightOf(product)) : Form.GROUP)
                        .withWhole(!holds)
                        .withPlacement(Placement.of(holderFromWorld.times(world))),
                inside);
    }

    private List<Entry> partsOf(Product product, Transform groupFromElement) {
        List<Entry> entries = new ArrayList<>();
        Map<Role, Integer> counts = new HashMap<>();
        for (Part part : product.body().parts()) {
            int count = counts.merge(part.role(), 1, Integer::sum);
            String name = nameOf(part.role(), product) + (count == 1 ? "" : " " + count);
            SceneObject object = SceneObject.of(
                    idOf(product) + Link.PART + part.role().word() + (count == 1 ? "" : count), Form.GROUP);
            entries.add(pending.entry(showing(part, object.withName(name), groupFromElement), List.of()));
        }
        List<String> faults = product.body().faults();
        if (!faults.isEmpty()) {
            String fault =
                    Messages.quote(product.name()) + " on " + product.entity().place() + " could not be meshed"
                            + (entries.isEmpty() ? "" : " in full") + ": " + faults.get(0);
            String id = idOf(product) + Link.PART + "missing";
            warnings.add(fault);
            entries.add(pending.entry(
                    SceneObject.of(id, Form.Model.unmeshed(source, id, fault)).withName("Not meshed"), List.of()));
        }
        return entries;
    }

    private static String nameOf(Role role, Product product) {
        return switch (role) {
            case GLASS, GLASS_DOOR -> "Glass";
            case DOOR -> "Leaf";
            case SOLID, ZONE -> Roles.Kind.of(product.entity().type()).fillsOpenings() ? "Frame" : "Body";
        };
    }

    private SceneObject showing(Part part, SceneObject object, Transform parentFromElement) {
        return object.withForm(new Form.Model(source, object.id(), part.mesh()))
                .withRole(part.role())
                .withPlacement(Placement.of(parentFromElement.times(part.elementFromMesh())));
    }

    private static Transform cornerOf(List<Part> parts) {
        return parts.isEmpty()
                ? Transform.IDENTITY
                : Transform.translation(boundsOf(parts, Transform.IDENTITY).min());
    }

    private static Bounds boundsOf(List<Part> parts, Transform spaceFromElement) {
        Bounds bounds = Bounds.EMPTY;
        for (Part part : parts) {
            bounds = bounds.union(spaceFromElement
                    .times(part.elementFromMesh())
                    .apply(part.mesh().triangles().bounds()));
        }
        return bounds;
    }

    /** A storey's placement, made exactly upright. */
    private static Transform floorOf(Product storey) {
        Vec3 x = storey.worldFromLocal().column(Axis.X).with(Axis.Y, 0).normalized();
        return x.length() == 0
                ? Transform.translation(storey.worldFromLocal().origin())
                : Transform.ofColumns(
                        x, Vec3.Y, x.cross(Vec3.Y), storey.worldFromLocal().origin());
    }

    /** Enough for all that is in it, which counts for the highest storey. */
    private double heightOf(Product storey) {
        double height = Form.Storey.DEFAULT_HEIGHT;
        for (Product element : children.getOrDefault(storey.entity().number(), List.of())) {
            double top = boundsOf(element.body().parts(), element.worldFromLocal())
                    .max()
                    .y();
            height = Math.max(height, top - storey.worldFromLocal().origin().y());
        }
        return Rounding.toStep(height, 0.01);
    }

    private String idOf(Product product) {
        return Objects.requireNonNull(ids.get(product.entity().number()));
    }

    private List<TextLabel> rooms() {
        List<Product> spaces = products.stream().filter(BuildingTree::isSpace).toList();
        TextLabel[] rooms = new TextLabel[spaces.size()];
        Parallel.forEach(spaces.size(), Progress.NONE, number -> rooms[number] = roomOf(spaces.get(number)));
        for (Product space : spaces) {
            space.body().faults().stream()
                    .limit(1)
                    .forEach(fault ->
                            warnings.add("the room " + Messages.quote(space.name()) + " has no outline: " + fault));
        }
        return List.of(rooms);
    }

    private TextLabel roomOf(Product space) {
        Product storey = byNumber.get(parentOf(space));
        boolean onStorey = storey != null && isStorey(storey);
        Transform storeyFromWorld = storey != null && onStorey ? floorOf(storey).inverse() : Transform.IDENTITY;
        List<Polygon> areas =
                space.body().faults().isEmpty() ? Footprints.of(space.floor(), storeyFromWorld) : List.of();
        Vec3 origin = storeyFromWorld.point(space.worldFromLocal().origin());
        Vec3 at = areas.isEmpty() ? origin : PlanShapes.middleOf(areas.get(0)).at(origin.y());
        return new TextLabel(
                idOf(space),
                space.name(),
                new Attachment(storey != null && onStorey ? idOf(storey) : null, onStorey ? at.with(Axis.Y, 0) : at),
                true,
                PlanShapes.ringsOf(areas),
                null,
                Extras.NONE);
    }
}
