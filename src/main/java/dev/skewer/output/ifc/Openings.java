package dev.skewer.output.ifc;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.output.ifc.Coordinates.Place;
import dev.skewer.output.ifc.Products.Element;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import dev.skewer.query.rooms.OpeningNumbering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/** Writes the voids in a wall, and the doors and windows in them. */
final class Openings {
    private final Products products;
    private final Extrusions extrusions;
    private final Map<String, List<String>> marks = new HashMap<>();

    /** The doors and windows of a wall, and the objects that went into them. */
    record Filled(List<Ref> elements, List<Placed> parts) {}

    Openings(Scene scene, Products products, Extrusions extrusions) {
        this.products = products;
        this.extrusions = extrusions;
        OpeningNumbering.withGaps(scene)
                .forEach(marked -> marks.computeIfAbsent(marked.wall().id(), id -> new ArrayList<>())
                        .add(marked.mark()));
    }

    Filled write(Placed wall, Root host, Place hostPlace) {
        WallSpec spec = wall.form().asWall().orElseThrow();
        Roots roots = products.roots();
        Map<Integer, String> fillings = Fillings.of(products.objects(), wall.id());
        Filled filled = new Filled(new ArrayList<>(), new ArrayList<>());
        for (int number = 0; number < spec.openings().size(); number++) {
            Opening opening = spec.openings().get(number);
            Transform worldFromHole = wall.worldFromLocal().times(spec.wallFromOpening(opening));
            boolean reversed = opening.kind() == Opening.Kind.DOOR
                    && (opening.swingIn(spec.path()) == Opening.Swing.RIGHT)
                            != (wall.worldFromLocal().determinant() < 0);
            // A door's X runs along its sill, and it swings to the left of that.
            Transform frame = Frames.rigid(worldFromHole
                    .times(Transform.scaling(new Vec3(reversed ? -1 : 1, 1, 1)))
                    .times(Transform.translation(new Vec3(-0.5, -0.5, 0))));
            Place place = extrusions.coordinates().place(hostPlace, frame);

            // An opening's number changes when one before it is deleted, but the id of what fills it does not.
            String id = fillings.getOrDefault(number, wall.id() + '\0' + number);
            String mark = Objects.requireNonNull(marks.get(wall.id())).get(number);
            String name = opening.name().isEmpty() ? opening.kind().title() : opening.name();
            Root hole = roots.add(
                    "IfcOpeningElement",
                    roots.ids().keeping("", "opening", id),
                    name,
                    null,
                    place.ref(),
                    shapeOf(wall, opening, place),
                    null,
                    StepWriter.constant("OPENING"));
            roots.relate("IfcRelVoidsElement", hole, host.ref(), hole.ref());

            List<Placed> parts =
                    fillings.containsKey(number) ? partsOf(products.objects().get(id)) : List.of();
            if (!parts.isEmpty() || opening.kind() != Opening.Kind.GAP) {
                SceneObject object = parts.isEmpty()
                        ? SceneObject.of(id, Form.GROUP).withName(name)
                        : parts.get(0).object();
                boolean door =
                        opening.kind() == Opening.Kind.DOOR || object.role().opens();
                boolean hingedLeft = (opening.hinge() == Opening.Hinge.START) != reversed;
                List<@Nullable Object> attributes = Arrays.<@Nullable Object>asList(
                        Coordinates.length(worldFromHole.column(Axis.Y).length()),
                        Coordinates.length(worldFromHole.column(Axis.X).length()),
                        null,
                        door ? StepWriter.constant(hingedLeft ? "SINGLE_SWING_LEFT" : "SINGLE_SWING_RIGHT") : null);
                Root element = products.write(
                        new Element(object, door ? ElementClass.DOOR : ElementClass.WINDOW, mark, parts, attributes),
                        extrusions.coordinates().place(place, frame));
                roots.relate("IfcRelFillsElement", hole, hole.ref(), element.ref());
                filled.elements.add(element.ref());
                filled.parts.addAll(parts);
            }
        }
        return filled;
    }

    private @Nullable Ref shapeOf(Placed wall, Opening opening, Place place) {
        double overshoot = 2 * WallSolid.OVERSHOOT / Frames.stretchOf(wall.worldFromLocal());
        Polygon area = wall.form().asWall().orElseThrow().cleared(opening, overshoot);
        // In a tight arc the inner face's line may cross itself.
        List<ShapeItem> items = PlanShapes.polygonsOf(GeometryFixer.fix(area)).stream()
                .map(part -> extrusions.prism(part, opening.sill(), opening.head(), place.from(wall.worldFromLocal())))
                .toList();
        return products.representations().shape(items);
    }

    /** A leaf or a pane, and its frame. Anything solid that hangs on a leaf stays an element of its own. */
    private List<Placed> partsOf(Placed filling) {
        Hierarchy objects = products.objects();
        boolean door = filling.object().role().opens();
        return filling.surface() == null
                ? List.of()
                : Stream.concat(
                                Stream.of(filling),
                                objects.childrenOf(filling.id()).stream().map(objects::get))
                        .filter(part ->
                                part.surface() != null && part.form().asWall().isEmpty())
                        .filter(part -> part.object().role().opens() == door)
                        .toList();
    }
}
