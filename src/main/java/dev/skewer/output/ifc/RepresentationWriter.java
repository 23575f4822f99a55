package dev.skewer.output.ifc;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanPath;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers items into the shapes of products, and into maps that many products share. */
final class RepresentationWriter {
    private final StepWriter step;
    private final Coordinates coordinates;
    private final Ref context;
    private final Ref body;
    private final Ref axis;
    private final Map<Variant, Optional<Ref>> maps = new LinkedHashMap<>();

    /** What a map shows, with the mirror, stretch and shear that are in its geometry. Few programs read those from an operator. */
    record Variant(Object subject, List<Double> axes) {}

    /** One use of a map. */
    record Copy(Variant variant, ShapeItem item) {}

    RepresentationWriter(StepWriter step, Coordinates coordinates) {
        this.step = step;
        this.coordinates = coordinates;
        this.context = step.add(
                "IfcGeometricRepresentationContext",
                null,
                "Model",
                3,
                Extrusions.PRECISION,
                coordinates.axes(Transform.IDENTITY),
                null);
        this.body = subContext("Body", "MODEL_VIEW");
        this.axis = subContext("Axis", "GRAPH_VIEW");
    }

    private Ref subContext(String identifier, String view) {
        Object derived = StepWriter.DERIVED;
        return step.add(
                "IfcGeometricRepresentationSubContext",
                identifier,
                "Model",
                derived,
                derived,
                derived,
                derived,
                context,
                null,
                StepWriter.constant(view),
                null);
    }

    Ref context() {
        return context;
    }

    /** In the order in which they were first needed; empty for a subject with nothing to show. */
    Map<Variant, Optional<Ref>> maps() {
        return maps;
    }

    /** Null if there are no items. */
    @Nullable
    Ref shape(List<ShapeItem> items) {
        return items.isEmpty() ? null : step.add("IfcProductDefinitionShape", null, null, List.of(body(items)));
    }

    /** With a wall's centre line. */
    @Nullable
    Ref shape(List<ShapeItem> items, PlanPath line) {
        Ref curve = coordinates.polyline(line.corners(), line.closed());
        Ref centre = step.add("IfcShapeRepresentation", axis, "Axis", "Curve2D", List.of(curve));
        return items.isEmpty() ? null : step.add("IfcProductDefinitionShape", null, null, List.of(centre, body(items)));
    }

    /**
     * Maps {@code subject}, whose {@code items} are written only for its first copy of each variant.
     *
     * @param scalable which uniform scales leave those items accurate
     */
    Optional<Copy> copy(
            Object subject,
            Transform spaceFromLocal,
            DoublePredicate scalable,
            Function<Transform, List<ShapeItem>> items) {
        double stretch = Frames.stretchOf(spaceFromLocal);
        boolean uniform = Math.abs(spaceFromLocal.determinant()) > Math.pow(stretch, 3) * (1 - 1e-9);
        double scale = uniform && scalable.test(stretch) ? stretch : 1;
        Transform rigid = Frames.rigid(spaceFromLocal);
        Transform mapFromLocal = Transform.scaling(Vec3.ONE.times(1 / scale))
                .times(rigid.inverse().times(spaceFromLocal).withOrigin(Vec3.ZERO));
        Variant variant = new Variant(
                subject,
                DoubleStream.of(mapFromLocal.toColumnMajor())
                        .mapToObj(Coordinates::length)
                        .toList());
        // Not computeIfAbsent, since the items may be copies too.
        Optional<Ref> map = maps.containsKey(variant)
                ? Objects.requireNonNull(maps.get(variant))
                : Optional.of(items.apply(mapFromLocal))
                        .filter(some -> !some.isEmpty())
                        .map(this::map);
        maps.put(variant, map);
        return map.map(source -> new Copy(variant, mapped(source, rigid, scale)));
    }

    private Ref map(List<ShapeItem> items) {
        return step.add("IfcRepresentationMap", coordinates.axes(Transform.IDENTITY), body(items));
    }

    private ShapeItem mapped(Ref map, Transform rigid, double scale) {
        return new ShapeItem(step.add("IfcMappedItem", map, coordinates.operator(rigid, scale)), ShapeItem.Kind.MAPPED);
    }

    /** Items of several kinds become one kind by being mapped. */
    private Ref body(List<ShapeItem> items) {
        Map<ShapeItem.Kind, List<ShapeItem>> byKind =
                items.stream().collect(Collectors.groupingBy(ShapeItem::kind, TreeMap::new, Collectors.toList()));
        List<ShapeItem> alike = byKind.size() == 1
                ? items
                : byKind.entrySet().stream()
                        .flatMap(kind -> kind.getKey() == ShapeItem.Kind.MAPPED
                                ? kind.getValue().stream()
                                : Stream.of(mapped(map(kind.getValue()), Transform.IDENTITY, 1)))
                        .toList();
        return step.add(
                "IfcShapeRepresentation",
                body,
                "Body",
                alike.get(0).kind().representationType,
                alike.stream().map(ShapeItem::ref).toList());
    }
}
