package dev.skewer.scene;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a probe asks. Objects and cameras are named by id, and may have been deleted since. */
public sealed interface Question {
    /** The word in a scene file's {@code kind} field. */
    String kind();

    /** The ids of the objects and cameras that it names, whether or not they still exist. */
    List<String> references();

    /** Whether it states a rule that can fail, or only asks for a number. */
    default boolean isRule() {
        return !((this instanceof AlongRay ray && ray.expect == null)
                || (this instanceof Clearance clearance && clearance.atLeast == null)
                || (this instanceof Coverage coverage && coverage.atLeast == null));
    }

    /**
     * What does this ray meet first?
     *
     * @param direction as written in the file, so not always of unit length
     * @param pinnedFrom the view and pixel it came from, if it was pinned in the editor
     */
    record AlongRay(
            Vec3 origin,
            Vec3 direction,
            @Nullable String expect,
            @Nullable Pin pinnedFrom) implements Question {
        @Override
        public String kind() {
            return "ray";
        }

        @Override
        public List<String> references() {
            return expect == null ? List.of() : List.of(expect);
        }
    }

    /** Does anything lie between two points? */
    record Sightline(Vec3 from, Vec3 to) implements Question {
        @Override
        public String kind() {
            return "sightline";
        }

        @Override
        public List<String> references() {
            return List.of();
        }
    }

    /** How wide is the narrowest gap between two objects, each with all inside it? */
    record Clearance(String a, String b, @Nullable Double atLeast) implements Question {
        @Override
        public String kind() {
            return "clearance";
        }

        @Override
        public List<String> references() {
            return List.of(a, b);
        }
    }

    /** What share of the target does a named camera see? */
    record Coverage(String camera, String target, @Nullable Double atLeast) implements Question {
        @Override
        public String kind() {
            return "coverage";
        }

        @Override
        public List<String> references() {
            return List.of(camera, target);
        }
    }

    /** The pixel {@code (x, y)} of a view. */
    record Pin(Camera camera, Viewport viewport, double x, double y) {}
}
