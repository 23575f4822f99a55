package dev.skewer.output.ifc;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.ifc.Coordinates.Place;
import dev.skewer.output.ifc.Products.Element;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Walks the tree of objects, and decides which become elements, assemblies of elements, or groups. */
final class Elements {
    /** An element that no storey or assembly holds yet. */
    private record Loose(Ref ref, Storey storey) {}

    private final Hierarchy objects;
    private final Storeys storeys;
    private final SpatialStructure structure;
    private final Products products;
    private final Openings openings;
    private final Progress progress;
    private final Map<Assembly, Boolean> takenApart = new HashMap<>();

    /** The ids of objects that are in the body of another's element. */
    private final Set<String> merged = new HashSet<>();

    private int visited;
    private boolean any;

    Elements(Storeys storeys, SpatialStructure structure, Products products, Openings openings, Progress progress) {
        this.objects = products.objects();
        this.storeys = storeys;
        this.structure = structure;
        this.products = products;
        this.openings = openings;
        this.progress = progress;
    }

    void write() {
        contain(visit(objects.childrenOf(null)));
        if (!any) {
            throw new UserError("", "the scene has nothing visible to export");
        }
    }

    private void contain(List<Loose> elements) {
        elements.forEach(element -> structure.contain(element.storey, element.ref));
    }

    private List<Loose> visit(Collection<String> ids) {
        List<Loose> elements = new ArrayList<>();
        ids.stream().map(objects::get).filter(Placed::isDrawn).forEach(placed -> elements.addAll(visit(placed)));
        return elements;
    }

    private List<Loose> visit(Placed placed) {
        progress.report(Math.min(0.99, (double) visited++ / objects.size()));
        boolean apart = objects.assemblyOf(placed).filter(this::isTakenApart).isPresent();
        List<Placed> parts = apart || merged.remove(placed.id()) ? List.of() : bodyOf(placed);
        List<Loose> elements = new ArrayList<>();
        if (!parts.isEmpty()) {
            elements.add(element(placed, parts));
        }
        elements.addAll(visit(apart ? objects.partsOf(placed.id()) : List.of()));
        elements.addAll(visit(objects.childrenOf(placed.id())));
        if (placed.form().kind() == FormKind.STOREY) {
            contain(elements);
            return List.of();
        }
        return parts.isEmpty() && !elements.isEmpty() && placed.form().kind().isHolder()
                ? gathered(placed, elements)
                : elements;
    }

    /** A type has one class for all that is in it, so a component with walls, roofs, stairs or doors is written part by part. */
    private boolean isTakenApart(Assembly assembly) {
        Boolean known = takenApart.get(assembly);
        if (known == null) {
            known = assembly.objects().stream()
                    .filter(Placed::isDrawn)
                    .anyMatch(part -> part.object().role().opens()
                            || (part.form().kind().isBuilt()
                                    && part.form().asSlab().isEmpty())
                            || assembly.nested(part).filter(this::isTakenApart).isPresent());
            takenApart.put(assembly, known);
        }
        return known;
    }

    /** An element that was read from IFC may be a group with a model for each role. */
    private List<Placed> bodyOf(Placed placed) {
        Map<String, String> notes = placed.object().notes();
        if (placed.form().kind() != FormKind.GROUP || !notes.containsKey(IfcNotes.CLASS)) {
            return placed.surface() != null
                            || (placed.isInstance() && !objects.boundsOf(placed).isEmpty())
                    ? List.of(placed)
                    : List.of();
        }
        List<Placed> parts = objects.childrenOf(placed.id()).stream()
                .map(objects::get)
                .filter(child -> child.isDrawn() && child.form().mesh() != null)
                .filter(child -> Stream.ofNullable(child.object().notes().get(IfcNotes.GLOBAL_ID))
                        .allMatch(own -> own.equals(notes.get(IfcNotes.GLOBAL_ID))))
                .toList();
        parts.forEach(part -> merged.add(part.id()));
        return parts;
    }

    private Loose element(Placed placed, List<Placed> parts) {
        any = true;
        Storey storey = storeys.of(placed);
        Place place = placeOf(parts.get(0), storey);
        Root root = products.write(new Element(placed.object(), ElementClass.of(placed.object()), parts), place);
        if (placed.form().asWall().isPresent()) {
            Openings.Filled filled = openings.write(placed, root, place);
            filled.elements().forEach(element -> structure.contain(storey, element));
            filled.parts().forEach(part -> merged.add(part.id()));
        }
        return new Loose(root.ref(), storey);
    }

    /** A wall's X runs along its first segment. */
    private Place placeOf(Placed placed, Storey storey) {
        Bounds own = objects.assemblyOf(placed).map(Assembly::bounds).orElseGet(() -> Optional.ofNullable(
                        placed.form().shape())
                .map(Shape::bounds)
                .orElse(Bounds.EMPTY));
        Transform localFromPlace = placed.form().asWall().stream()
                .flatMap(wall -> wall.path().segments().stream())
                .filter(segment -> segment.length() > 0)
                .findFirst()
                .map(first -> Transform.ofColumns(
                        first.direction().at(0),
                        Vec3.Y,
                        first.direction().left().times(-1).at(0),
                        first.from().at(0)))
                .orElseGet(() -> Transform.translation(Frames.originNear(own)));
        return new Coordinates(products.roots().step())
                .place(
                        structure.levelOf(storey).place(),
                        Frames.rigid(placed.worldFromLocal().times(localFromPlace)));
    }

    /** A whole becomes an assembly of its members on its lowest storey. A folder becomes a group, which takes nothing from a storey. */
    private List<Loose> gathered(Placed holder, List<Loose> members) {
        SceneObject object = holder.object();
        Roots roots = products.roots();
        if (!object.isWhole()
                && ElementClass.named(object.notes().getOrDefault(IfcNotes.CLASS, ""))
                        .isEmpty()) {
            Root group = roots.add("IfcGroup", roots.ids().of(object), object.name(), (Object) null);
            roots.relate(
                    "IfcRelAssignsToGroup",
                    group,
                    members.stream().map(Loose::ref).toList(),
                    null,
                    group.ref());
            new PropertySets(roots).attach(group, object.notes());
            return members;
        }
        Storey storey = members.stream()
                .map(Loose::storey)
                .min(Comparator.comparingDouble(Storey::elevation))
                .orElseThrow();
        Root whole = products.write(new Element(object, ElementClass.ASSEMBLY, List.of()), placeOf(holder, storey));
        roots.aggregate(
                whole,
                members.stream()
                        .filter(member -> member.storey.equals(storey))
                        .map(Loose::ref)
                        .toList());
        return Stream.concat(
                        Stream.of(new Loose(whole.ref(), storey)),
                        members.stream().filter(member -> !member.storey.equals(storey)))
                .toList();
    }
}
