package dev.skewer.model;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Device;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an object is made of. Code that treats forms differently uses a {@link Visitor} or a switch on {@link #kind}, so
 * that the compiler points to it when a form is added.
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
     */
    record Model(
            String source, @Nullable String part, @Nullable ModelMesh mesh) implements Form {
        private static final Shape PLACEHOLDER = new Box(Vec3.ONE);

        @Override
        public Shape shape() {
            return mesh == null ? PLACEHOLDER : mesh.triangles();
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

    /** A wall with its openings. The surface follows from the spec, which alone is compared. */
    record Wall(WallSpec spec, TriangleMesh surface) implements Form {
        public static Wall of(WallSpec spec) {
            return new Wall(spec, spec.toMesh());
        }

        @Override
        public @Nullable Shape shape() {
            return surface.triangleCount() == 0 ? null : surface;
        }

        @Override
        public Optional<WallSpec> asWall() {
            return Optional.of(spec);
        }

        @Override
        public FormKind kind() {
            return FormKind.WALL;
        }

        @Override
        public String word() {
            return "wall";
        }

        @Override
        public boolean isWithinLimits() {
            return surface.triangleCount() == 0 || Limits.allows(surface.bounds());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.wall(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Wall same && spec.equals(same.spec);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
        }
    }

    /** A floor, a ceiling or another raised outline. The surface follows from the spec, which alone is compared. */
    record Slab(SlabSpec spec, TriangleMesh surface) implements Form {
        public static Slab of(SlabSpec spec) {
            return new Slab(spec, spec.toMesh());
        }

        @Override
        public @Nullable Shape shape() {
            return surface.triangleCount() == 0 ? null : surface;
        }

        @Override
        public Optional<SlabSpec> asSlab() {
            return Optional.of(spec);
        }

        @Override
        public FormKind kind() {
            return FormKind.SLAB;
        }

        @Override
        public String word() {
            return "slab";
        }

        @Override
        public boolean isWithinLimits() {
            return surface.triangleCount() == 0 || Limits.allows(surface.bounds());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.slab(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Slab same && spec.equals(same.spec);
        }

        @Override
        public int hashCode() {
            return spec.hashCode();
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
