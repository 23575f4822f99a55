package dev.skewer.scene.probes;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.scene.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a probe asks. Objects and cameras are named by id, and may have been deleted since. Each kind lists its fields
 * once, in a {@link ProbeSchema}, from which it is read, written and shown in Properties.
 */
public sealed interface Question
        permits Question.AlongRay,
                Question.Sightline,
                Question.Clearance,
                Question.Coverage,
                Dimension,
                Clash,
                Density,
                Area,
                Route {
    ProbeKind kind();

    /** The ids of the objects and cameras that it names, whether or not they still exist. */
    List<String> references();

    /** The ids of the cameras that it names. */
    default List<String> cameras() {
        return List.of();
    }

    /** Whether it states a rule that can fail, or only asks for a number. */
    boolean isRule();

    <R> R accept(Visitor<R> visitor);

    /** Throws a {@link Refusal} if typed fields do not fit together. A file is not held to this. */
    default void requireConsistent() {}

    /** One method for each kind. */
    interface Visitor<R> {
        R ray(AlongRay ray);

        R sightline(Sightline sightline);

        R clearance(Clearance clearance);

        R coverage(Coverage coverage);

        R dimension(Dimension dimension);

        R clash(Clash clash);

        R density(Density density);

        R area(Area area);

        R route(Route route);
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
        // A new origin or direction drops the pin, since the ray no longer passes through that pixel.
        static final ProbeSchema<AlongRay> SCHEMA = new ProbeSchema<>(
                AlongRay.class,
                new AlongRay(Vec3.ZERO, Vec3.Z, null, null),
                List.of(
                        ProbeField.point(
                                "origin",
                                "Origin",
                                AlongRay::origin,
                                (old, origin) -> new AlongRay(origin, old.direction, old.expect, null)),
                        ProbeField.direction(
                                "direction",
                                "Direction",
                                AlongRay::direction,
                                (old, direction) -> new AlongRay(old.origin, direction, old.expect, null)),
                        ProbeField.optionalObject(
                                "expect",
                                "Must hit",
                                ray -> Optional.ofNullable(ray.expect),
                                (old, id) -> new AlongRay(old.origin, old.direction, id.orElse(null), old.pinnedFrom)),
                        ProbeField.pin(
                                "pinnedFrom",
                                ray -> Optional.ofNullable(ray.pinnedFrom),
                                (old, pin) -> new AlongRay(old.origin, old.direction, old.expect, pin.orElse(null)))));

        @Override
        public ProbeKind kind() {
            return ProbeKind.RAY;
        }

        @Override
        public List<String> references() {
            return expect == null ? List.of() : List.of(expect);
        }

        @Override
        public boolean isRule() {
            return expect != null;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ray(this);
        }
    }

    /** Does anything lie between two points? */
    record Sightline(Vec3 from, Vec3 to) implements Question {
        static final ProbeSchema<Sightline> SCHEMA = new ProbeSchema<>(
                Sightline.class,
                new Sightline(Vec3.ZERO, Vec3.Z),
                List.of(
                        ProbeField.point("from", "From", Sightline::from, (old, from) -> new Sightline(from, old.to)),
                        ProbeField.point("to", "To", Sightline::to, (old, to) -> new Sightline(old.from, to))));

        @Override
        public ProbeKind kind() {
            return ProbeKind.SIGHTLINE;
        }

        @Override
        public List<String> references() {
            return List.of();
        }

        @Override
        public boolean isRule() {
            return true;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sightline(this);
        }

        @Override
        public void requireConsistent() {
            if (from.distanceTo(to) == 0) {
                throw new Refusal("The two ends cannot be the same point");
            }
        }
    }

    /** How wide is the narrowest gap between two objects, each with all inside it? */
    record Clearance(String a, String b, @Nullable Double atLeast) implements Question {
        static final ProbeSchema<Clearance> SCHEMA = new ProbeSchema<>(
                Clearance.class,
                new Clearance("", "", null),
                List.of(
                        ProbeField.object(
                                "a", "Between", Clearance::a, (old, a) -> new Clearance(a, old.b, old.atLeast)),
                        ProbeField.object("b", "And", Clearance::b, (old, b) -> new Clearance(old.a, b, old.atLeast)),
                        ProbeField.leastLength(
                                gap -> Optional.ofNullable(gap.atLeast),
                                (old, least) -> new Clearance(old.a, old.b, least.orElse(null)))));

        @Override
        public ProbeKind kind() {
            return ProbeKind.CLEARANCE;
        }

        @Override
        public List<String> references() {
            return List.of(a, b);
        }

        @Override
        public boolean isRule() {
            return atLeast != null;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.clearance(this);
        }
    }

    /** What share of the target does a named camera see? */
    record Coverage(String camera, String target, @Nullable Double atLeast) implements Question {
        static final ProbeSchema<Coverage> SCHEMA = new ProbeSchema<>(
                Coverage.class,
                new Coverage("", "", null),
                List.of(
                        ProbeField.camera(
                                Coverage::camera, (old, camera) -> new Coverage(camera, old.target, old.atLeast)),
                        ProbeField.object(
                                "target",
                                "Target",
                                Coverage::target,
                                (old, target) -> new Coverage(old.camera, target, old.atLeast)),
                        ProbeField.leastShare(
                                cover -> Optional.ofNullable(cover.atLeast),
                                (old, least) -> new Coverage(old.camera, old.target, least.orElse(null)))));

        @Override
        public ProbeKind kind() {
            return ProbeKind.COVERAGE;
        }

        @Override
        public List<String> references() {
            return List.of(camera, target);
        }

        @Override
        public List<String> cameras() {
            return List.of(camera);
        }

        @Override
        public boolean isRule() {
            return atLeast != null;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.coverage(this);
        }
    }

    /** The pixel {@code (x, y)} of a view. */
    record Pin(Camera camera, Viewport viewport, double x, double y) {}
}
