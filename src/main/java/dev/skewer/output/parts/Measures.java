package dev.skewer.output.parts;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.sensor.CameraSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * What a parts list says about one object, at the scale at which it stands.
 *
 * @param source what else tells two of one size apart: a model's file and part, or how many things a group holds
 */
public record Measures(
        String kind,
        String source,
        Vec3 size,
        @Nullable Double length,
        @Nullable Double area) {
    /** {@code outer} takes the space of {@code objects}, which may be a component's, to the world. */
    public static Measures of(Hierarchy objects, Components components, Placed placed, Transform outer) {
        Transform world = outer.times(placed.worldFromLocal());
        Vec3 scale = scaleOf(world);
        Form form = placed.form();
        return form.accept(new Form.Visitor<>() {
            @Override
            public Measures primitive(Form.Primitive primitive) {
                return plain("", primitive.solid().size());
            }

            @Override
            public Measures model(Form.Model model) {
                // The box that stands in for a missing model says nothing about its size.
                return plain(
                        model.source()
                                + '#'
                                + (IfcNotes.classOf(placed.object()).isEmpty() ? model.part() : ""),
                        model.mesh() == null
                                ? Vec3.ZERO
                                : sizeOf(model.mesh().triangles().bounds()));
            }

            @Override
            public Measures wall(Form.Wall wall) {
                return ofWall(wall, world);
            }

            @Override
            public Measures slab(Form.Slab slab) {
                double area = slab.footprint().stream()
                                .mapToDouble(Polygon::getArea)
                                .sum()
                        * world.column(Axis.X).cross(world.column(Axis.Z)).length();
                Vec3 size = sizeOf(slab.surface().bounds()).times(scale);
                // One that is stood on its edge, as a door's frame is, has its height upright.
                boolean onEdge = Math.abs(world.column(Axis.Z).normalized().y()) > 1 - 1e-9;
                return new Measures(
                        form.word(), "", onEdge ? new Vec3(size.x(), size.z(), size.y()) : size, null, area);
            }

            @Override
            public Measures roof(Form.Roof roof) {
                double area = roof.faces().stream()
                        .flatMap(face -> face.moved(world).stream())
                        .mapToDouble(face -> face.area().getArea()
                                * Math.hypot(1, face.slope().gradient().length()))
                        .sum();
                return new Measures(
                        form.word(), "", sizeOf(roof.surface().bounds()).times(scale), null, area);
            }

            @Override
            public Measures stair(Form.Stair stair) {
                return plain(stair.spec().toString(), sizeOf(stair.surface().bounds()));
            }

            @Override
            public Measures storey(Form.Storey storey) {
                return plain("", Vec3.ZERO);
            }

            @Override
            public Measures instance(Form.Instance instance) {
                return plain(
                        instance.of(), sizeOf(components.assembly(instance.of()).bounds()));
            }

            @Override
            public Measures sensor(Form.Sensor sensor) {
                return plain(
                        sensor.device() instanceof CameraSpec spec
                                ? spec.optics().atWidest().toString()
                                : sensor.device().toString(),
                        Vec3.ZERO);
            }

            @Override
            public Measures group(Form.Group group) {
                Transform localFromWorld = placed.worldFromLocal().inverse();
                List<Bounds> members = new ArrayList<>();
                objects.walk(placed.id(), member -> {
                    Shape shape = member.surface();
                    Bounds own = member.form()
                            .component()
                            .map(of -> components.assembly(of).bounds())
                            .orElse(shape == null ? Bounds.EMPTY : shape.bounds());
                    if (member.isDrawn() && !own.isEmpty()) {
                        members.add(
                                localFromWorld.times(member.worldFromLocal()).apply(own));
                    }
                });
                return plain(
                        String.valueOf(members.size()), sizeOf(members.stream().reduce(Bounds.EMPTY, Bounds::union)));
            }

            private Measures plain(String source, Vec3 size) {
                return new Measures(form.word(), source, size.times(scale), null, null);
            }
        });
    }

    static Vec3 scaleOf(Transform transform) {
        return new Vec3(
                transform.column(Axis.X).length(),
                transform.column(Axis.Y).length(),
                transform.column(Axis.Z).length());
    }

    static Vec3 sizeOf(Bounds bounds) {
        return bounds.isEmpty() ? Vec3.ZERO : bounds.size();
    }

    /** To a tenth of a millimetre, so that the rounding of a turn does not part equal things. */
    Measures rounded() {
        return new Measures(
                kind,
                source,
                size.map(Measures::round),
                length == null ? null : round(length),
                area == null ? null : round(area));
    }

    private static double round(double value) {
        return Math.rint(value * 1e4) / 1e4;
    }

    private static Measures ofWall(Form.Wall form, Transform world) {
        WallSpec wall = form.spec();
        Map<Integer, List<Opening>> openings =
                wall.openings().stream().collect(Collectors.groupingBy(Opening::segment));
        Vec3 up = world.column(Axis.Y);
        double length = 0;
        double area = 0;
        for (int number = 0; number < wall.path().segmentCount(); number++) {
            PlanSegment segment = wall.path().segment(number);
            Vec3 along = world.direction(segment.direction().at(0));
            Envelope face = new Envelope(0, segment.length(), 0, wall.height());
            length += segment.length() * along.length();
            area += (face.getArea() - openArea(face, openings.getOrDefault(number, List.of())))
                    * along.cross(up).length();
        }
        double footprint = wall.thickness()
                * wall.path().length()
                * world.column(Axis.X).cross(world.column(Axis.Z)).length();
        // Under a roof or a floor the top is not at its height, and the volume says how much face there is.
        boolean plain = form.fit().overhead().isEmpty();
        double height = (plain ? wall.height() : sizeOf(form.surface().bounds()).y()) * up.length();
        double face = plain ? area : volumeOf(form.surface()) * Math.abs(world.determinant()) * length / footprint;
        return new Measures("wall", "", new Vec3(length, height, footprint / length), length, face);
    }

    private static double volumeOf(TriangleMesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(triangle -> {
                    Vec3 a = mesh.corner(triangle, 0);
                    Vec3 b = mesh.corner(triangle, 1);
                    Vec3 c = mesh.corner(triangle, 2);
                    return b.minus(a).cross(c.minus(a)).y() * (a.y() + b.y() + c.y()) / 6;
                })
                .sum();
    }

    /** Openings may overlap, and reach past the face. */
    private static double openArea(Envelope face, List<Opening> openings) {
        List<Geometry> holes = openings.stream()
                .map(opening ->
                        face.intersection(new Envelope(opening.start(), opening.end(), opening.sill(), opening.head())))
                .filter(hole -> hole.getArea() > 0)
                .map(PlanShapes.FACTORY::toGeometry)
                .toList();
        return holes.isEmpty() ? 0 : OverlayNGRobust.union(holes).getArea();
    }
}
