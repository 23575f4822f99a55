package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Overhead;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallFit;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Device;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/**
 * What an object is made of. Code that treats forms differently uses a {@link Visitor} or a switch on {@link #kind}, so
 * that the compiler points to it when a form is added: as a record here, a {@link FormKind} and a method of the visitor.
 * A form supplies a shape, from which it is picked, drawn and exported.
 */
public sealed interface Form extends FormAccessors {
    Form GROUP = new Group();

    /** The surface that is drawn and hit; null for a group, an instance or a sensor. */
    @Nullable
    Shape shape();

    FormKind kind();

    /** The word for this form in a scene file's {@code shape} field. */
    String word();

    /** Whether all its numbers are within the {@link Limits} that a reader enforces. */
    boolean isWithinLimits();

    <R> R accept(Visitor<R> visitor);

    /** One method for each form. */
    interface Visitor<R> {
        R primitive(Primitive primitive);

        R model(Model model);

        R wall(Wall wall);

        R slab(Slab slab);

        R roof(Roof roof);

        R stair(Stair stair);

        R storey(Storey storey);

        R instance(Instance instance);

        R sensor(Sensor sensor);

        R group(Group group);
    }

    /** A box, sphere, cylinder or ramp. */
    record Primitive(Solid solid) implements Form {
        @Override
        public Solid shape() {
            return solid;
        }

        @Override
        public String word() {
            return SolidKind.of(solid).word();
        }

        @Override
        public FormKind kind() {
            return FormKind.PRIMITIVE;
        }

        @Override
        public boolean isWithinLimits() {
            return Limits.allows(solid.size());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.primitive(this);
        }
    }

    /**
     * A model file, or one named part of it.
     *
     * @param source the file as the scene file names it: relative to the scene's folder, or absolute
     * @param mesh what was loaded; null if the file or part is missing, and then a unit box stands in for it
     * @param fault why the file, which is there, gave no mesh for it. Nothing stands in for it then
     */
    record Model(
            String source,
            @Nullable String part,
            @Nullable ModelMesh mesh,
            @Nullable String fault) implements Form {
        private static final Shape PLACEHOLDER = new Box(Vec3.ONE);

        public Model(String source, @Nullable String part, @Nullable ModelMesh mesh) {
            this(source, part, mesh, null);
        }

        public static Model unmeshed(String source, String part, String fault) {
            return new Model(source, part, null, fault);
        }

        public Model withSource(String other) {
            return new Model(other, part, mesh, fault);
        }

        @Override
        public @Nullable Shape shape() {
            return mesh != null ? mesh.triangles() : fault == null ? PLACEHOLDER : null;
        }

        @Override
        public Optional<String> missingSource() {
            return mesh == null ? Optional.of(source) : Optional.empty();
        }

        /** The source without its folders. */
        public String fileName() {
            return source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        }

        @Override
        public String word() {
            return "model";
        }

        @Override
        public FormKind kind() {
            return FormKind.MODEL;
        }

        @Override
        public boolean isWithinLimits() {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.model(this);
        }
    }

    /** A part of a building. Its surface follows from its other fields, and is not compared. */
    sealed interface Built extends Form {
        TriangleMesh surface();

        Record spec();

        @Override
        default Optional<Record> asBuilt() {
            return Optional.of(spec());
        }

        @Override
        default @Nullable Shape shape() {
            return surface().triangleCount() == 0 ? null : surface();
        }

        @Override
        default String word() {
            return kind().words().get(0);
        }

        @Override
        default boolean isWithinLimits() {
            return surface().triangleCount() == 0 || Limits.allows(surface().bounds());
        }
    }

    /** A wall with its openings. */
    record Wall(WallSpec spec, WallFit fit, TriangleMesh surface) implements Built {
        public static Wall of(WallSpec spec) {
            return of(spec, WallFit.NONE);
        }

        public static Wall of(WallSpec spec, WallFit fit) {
            return new Wall(spec, fit, spec.toMesh(fit));
        }

        @Override
        public Optional<WallSpec> asWall() {
            return Optional.of(spec);
        }

        @Override
        public List<Polygon> footprint() {
            return spec.footprint(fit);
        }

        @Override
        public FormKind kind() {
            return FormKind.WALL;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.wall(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Wall same && spec.equals(same.spec) && fit.equals(same.fit);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
        }
    }

    /** A floor, a ceiling or another raised outline, without the {@code wells} that stairs cut in it. */
    record Slab(SlabSpec spec, List<Polygon> wells, TriangleMesh surface) implements Built {
        public static Slab of(SlabSpec spec) {
            return of(spec, List.of());
        }

        public static Slab of(SlabSpec spec, List<Polygon> wells) {
            return new Slab(spec, wells, spec.toMesh(wells));
        }

        @Override
        public Optional<SlabSpec> asSlab() {
            return Optional.of(spec);
        }

        @Override
        public List<Polygon> footprint() {
            return spec.without(wells);
        }

        @Override
        public FormKind kind() {
            return FormKind.SLAB;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.slab(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Slab same && spec.equals(same.spec) && wells.equals(same.wells);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
        }
    }

    record Roof(RoofSpec spec, List<Overhead> faces, TriangleMesh surface) implements Built {
        public static Roof of(RoofSpec spec) {
            List<Overhead> faces = spec.faces();
            return new Roof(spec, faces, spec.toMesh(faces));
        }

        @Override
        public Optional<RoofSpec> asRoof() {
            return Optional.of(spec);
        }

        @Override
        public FormKind kind() {
            return FormKind.ROOF;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.roof(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Roof same && spec.equals(same.spec);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
        }
    }

    record Stair(StairSpec spec, TriangleMesh surface) implements Built {
        public static Stair of(StairSpec spec) {
            return new Stair(spec, spec.toMesh());
        }

        @Override
        public Optional<StairSpec> asStair() {
            return Optional.of(spec);
        }

        @Override
        public FormKind kind() {
            return FormKind.STAIR;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.stair(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Stair same && spec.equals(same.spec);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
        }
    }

    /** A holder whose origin lies on a finished floor. Its {@code height} counts only while no storey is above it. */
    record Storey(double height) implements Form {
        public static final double DEFAULT_HEIGHT = 3;
        public static final Schema<Storey> SCHEMA = new Schema<>(
                Storey.class,
                Field.of("height", "", FieldType.LENGTH, Storey::height).orElse(DEFAULT_HEIGHT));

        public Storey {
            if (!(height > 0)) {
                throw new UserError("a storey's height must be greater than 0");
            }
        }

        @Override
        public @Nullable Shape shape() {
            return null;
        }

        @Override
        public String word() {
            return "storey";
        }

        @Override
        public FormKind kind() {
            return FormKind.STOREY;
        }

        @Override
        public boolean isWithinLimits() {
            return Limits.allows(Vec3.Y.times(height));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.storey(this);
        }
    }

    /** A component's objects, placed in this one's space. Like a group, it has no surface of its own. */
    record Instance(String of) implements Form {
        @Override
        public @Nullable Shape shape() {
            return null;
        }

        @Override
        public Optional<String> component() {
            return Optional.of(of);
        }

        @Override
        public String word() {
            return "instance";
        }

        @Override
        public FormKind kind() {
            return FormKind.INSTANCE;
        }

        @Override
        public boolean isWithinLimits() {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.instance(this);
        }
    }

    /** A camera or a scanner. It has no surface, so no ray meets it. Only its device is compared. */
    record Sensor(Device device, @Nullable SensorSource source) implements Form {
        public Sensor withDevice(Device other) {
            return new Sensor(other, source);
        }

        @Override
        public @Nullable Shape shape() {
            return null;
        }

        @Override
        public Optional<Sensor> sensor() {
            return Optional.of(this);
        }

        @Override
        public String word() {
            return kind() == FormKind.CAMERA ? "camera" : "scanner";
        }

        @Override
        public FormKind kind() {
            return device instanceof CameraSpec ? FormKind.CAMERA : FormKind.SCANNER;
        }

        @Override
        public boolean isWithinLimits() {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sensor(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sensor same && device.equals(same.device);
        }

        @Override
        public int hashCode() {
            return device.hashCode();
        }
    }

    /** A holder of children, with no surface of its own. */
    record Group() implements Form {
        @Override
        public @Nullable Shape shape() {
            return null;
        }

        @Override
        public String word() {
            return "group";
        }

        @Override
        public FormKind kind() {
            return FormKind.GROUP;
        }

        @Override
        public boolean isWithinLimits() {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.group(this);
        }
    }
}
