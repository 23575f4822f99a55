package dev.skewer.output.ifc;

import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.Assembly;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.output.ifc.RepresentationWriter.Copy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

/** Chooses the items that stand for each form: extrusions where those are exact, and triangles otherwise. */
final class BodyWriter {
    /** A solid that is thinner than this is a panel, which other programs cannot extrude. */
    private static final double THINNEST = 10 * Extrusions.PRECISION;

    /** A component may hold triangles for spheres, whose error grows with its scale. */
    private static final double MAX_COMPONENT_SCALE = 2;

    private static final Polygon SQUARE = (Polygon) PlanShapes.FACTORY.toGeometry(new Envelope(-0.5, 0.5, -0.5, 0.5));

    /** A ramp's side, as a plan whose X is the ramp's Y. */
    private static final Polygon WEDGE = PlanShapes.polygon(
            List.of(new PlanPoint(-0.5, -0.5), new PlanPoint(0.5, -0.5), new PlanPoint(-0.5, 0.5)), List.of());

    private static final Transform CUBE_FROM_WEDGE = Transform.ofColumns(Vec3.Y, Vec3.X, Vec3.Z, Vec3.ZERO);

    /** Objects for which this is equal can share their items. */
    private record Look(Object surface, Appearance appearance, Role role) {}

    private final Hierarchy objects;
    private final Extrusions extrusions;
    private final FaceSets faceSets;
    private final StyleWriter styles;
    private final RepresentationWriter representations;
    private final Warnings warnings;
    private final Map<ModelMesh, Integer> uses = new HashMap<>();

    BodyWriter(Hierarchy objects, Extrusions extrusions, RepresentationWriter representations, Warnings warnings) {
        this.objects = objects;
        this.extrusions = extrusions;
        this.faceSets = new FaceSets(extrusions.step(), warnings);
        this.styles = new StyleWriter(extrusions.step(), warnings);
        this.representations = representations;
        this.warnings = warnings;
        objects.forEachDefined(placed ->
                Optional.ofNullable(placed.form().mesh()).ifPresent(mesh -> uses.merge(mesh, 1, Integer::sum)));
    }

    /** Empty if none of its parts is drawn. */
    Optional<Copy> copyOf(Assembly assembly, Transform spaceFromLocal) {
        return representations.copy(
                assembly,
                spaceFromLocal,
                scale -> scale <= MAX_COMPONENT_SCALE,
                mapFromLocal -> assembly.objects().stream()
                        .filter(Placed::isDrawn)
                        .flatMap(part -> of(part.object(), mapFromLocal.times(part.worldFromLocal())).stream())
                        .toList());
    }

    /** Those of one object, without its children. A wall's openings are not cut. */
    List<ShapeItem> of(SceneObject object, Transform spaceFromLocal) {
        Form form = object.form();
        return switch (form.kind()) {
            case PRIMITIVE -> solid(object, ((Form.Primitive) form).solid(), spaceFromLocal);
            case MODEL -> model(object, Objects.requireNonNull(form.mesh()), spaceFromLocal);
            case WALL ->
                form.shape() == null
                        ? List.of()
                        : plain(object, new WallSolid((Form.Wall) form, spaceFromLocal, extrusions).items().stream());
            case SLAB ->
                plain(
                        object,
                        form.footprint().stream()
                                .map(area -> extrusions.prism(
                                        area, 0, form.asSlab().orElseThrow().height(), spaceFromLocal)));
            case ROOF, STAIR -> triangles(object, spaceFromLocal);
            case INSTANCE ->
                itemsOf(copyOf(objects.components().assembly(form.component().orElseThrow()), spaceFromLocal));
            case STOREY, CAMERA, SCANNER, GROUP -> List.of();
        };
    }

    private List<ShapeItem> solid(SceneObject object, Solid solid, Transform spaceFromLocal) {
        Transform spaceFromCube = spaceFromLocal.times(Transform.scaling(solid.size()));
        if (Stream.of(Axis.values()).anyMatch(axis -> spaceFromCube.column(axis).length() < THINNEST)) {
            return triangles(object, spaceFromLocal);
        }
        return switch (SolidKind.of(solid)) {
            case BOX -> plain(object, Stream.of(extrusions.prism(SQUARE, -0.5, 0.5, spaceFromCube)));
            case RAMP ->
                plain(object, Stream.of(extrusions.prism(WEDGE, -0.5, 0.5, spaceFromCube.times(CUBE_FROM_WEDGE))));
            case CYLINDER -> plain(object, Stream.of(extrusions.cylinder(spaceFromCube)));
            case SPHERE ->
                itemsOf(representations.copy(
                        new Look(SolidKind.SPHERE, object.appearance(), object.role()),
                        spaceFromCube,
                        scale -> false,
                        mapFromCube -> plain(object, faceSets.sphere(mapFromCube).stream())));
        };
    }

    private List<ShapeItem> model(SceneObject object, ModelMesh mesh, Transform spaceFromLocal) {
        if (mesh.hasVertexColors() && object.color() == null) {
            warnings.add("the colours of vertices are left out");
        }
        return uses.getOrDefault(mesh, 0) < 2
                ? triangles(object, spaceFromLocal)
                : itemsOf(representations.copy(
                        new Look(mesh, object.appearance(), object.role()),
                        spaceFromLocal,
                        scale -> true,
                        mapFromLocal -> triangles(object, mapFromLocal)));
    }

    private List<ShapeItem> triangles(SceneObject object, Transform spaceFromLocal) {
        ModelMesh mesh = Surfaces.meshOf(object);
        List<ShapeItem> items = new ArrayList<>();
        mesh.byMaterial().forEach((material, patches) -> faceSets.of(
                        mesh.triangles(), patches.stream().flatMapToInt(ModelMesh.Patch::triangles), spaceFromLocal)
                .ifPresent(item -> items.add(styles.painted(item, material, object))));
        return items;
    }

    private List<ShapeItem> plain(SceneObject object, Stream<ShapeItem> items) {
        return items.map(item -> styles.painted(item, Material.NEUTRAL, object)).toList();
    }

    private static List<ShapeItem> itemsOf(Optional<Copy> copy) {
        return copy.map(Copy::item).stream().toList();
    }
}
