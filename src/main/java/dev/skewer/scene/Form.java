package dev.skewer.scene;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What an object is made of. */
public sealed interface Form {
    Form GROUP = new Group();

    /** The surface that is drawn and hit; null for a group. */
    @Nullable
    Shape shape();

    /** The word for this form in a scene file's {@code shape} field. */
    String word();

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
        public String word() {
            return "model";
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
    }
}
