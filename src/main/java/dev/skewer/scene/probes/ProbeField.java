package dev.skewer.scene.probes;

import dev.skewer.building.PlanPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One field, of type {@code T}, of the question {@code Q}.
 *
 * @param key its name in a scene file
 * @param label its name in Properties
 * @param set gives a copy of the question with a new value
 * @param type the visitor's method for this type of field
 */
public record ProbeField<Q, T>(
        String key,
        String label,
        Function<Q, T> get,
        BiFunction<Q, T, Q> set,
        BiConsumer<Visitor<Q>, ProbeField<Q, T>> type) {
    /** One method for each type of field. The scene file's reader and writer and Properties each implement it. */
    public interface Visitor<Q> {
        /** A place in the world. */
        void point(ProbeField<Q, Vec3> field);

        /** A vector of any length but zero. */
        void direction(ProbeField<Q, Vec3> field);

        /** An object's id. */
        void object(ProbeField<Q, String> field);

        /** An object's id, or none. */
        void optionalObject(ProbeField<Q, Optional<String>> field);

        /** A named camera's id. */
        void camera(ProbeField<Q, String> field);

        /** The least length that passes, in metres, or none. */
        void leastLength(ProbeField<Q, Optional<Double>> field);

        /** The least share that passes, from 0 to 1, or none. */
        void leastShare(ProbeField<Q, Optional<Double>> field);

        /** A place in the world, or on an object. */
        void attachment(ProbeField<Q, Attachment> field);

        /** A world axis, or none. */
        void axis(ProbeField<Q, Optional<Axis>> field);

        /** A vector that is zero unless it is given. It is stored but not shown. */
        void offset(ProbeField<Q, Vec3> field);

        /** The ids of one or more objects. */
        void objects(ProbeField<Q, List<String>> field);

        /** The ids of objects; none stands for all others. */
        void optionalObjects(ProbeField<Q, List<String>> field);

        /** The ids of named cameras; none stands for all. */
        void cameras(ProbeField<Q, List<String>> field);

        /** A length that is zero unless it is given. */
        void allowance(ProbeField<Q, Double> field);

        /** A height in the world. */
        void height(ProbeField<Q, Double> field);

        /** A lower and an upper height. */
        void heights(ProbeField<Q, Route.Heights> field);

        /** Pixels a metre, or none. */
        void density(ProbeField<Q, Optional<Double>> field);

        /** A place on the plan. */
        void planPoint(ProbeField<Q, PlanPoint> field);

        /** A polygon on the plan. It is stored but not shown. */
        void outline(ProbeField<Q, List<PlanPoint>> field);

        /** The pixel that a ray came from, or none. It is stored but not shown. */
        void pin(ProbeField<Q, Optional<Question.Pin>> field);
    }

    public void accept(Visitor<Q> visitor) {
        type.accept(visitor, this);
    }

    static <Q> ProbeField<Q, Vec3> point(String key, String label, Function<Q, Vec3> get, BiFunction<Q, Vec3, Q> set) {
        return new ProbeField<>(key, label, get, set, Visitor::point);
    }

    static <Q> ProbeField<Q, Vec3> direction(
            String key, String label, Function<Q, Vec3> get, BiFunction<Q, Vec3, Q> set) {
        return new ProbeField<>(key, label, get, set, Visitor::direction);
    }

    static <Q> ProbeField<Q, String> object(
            String key, String label, Function<Q, String> get, BiFunction<Q, String, Q> set) {
        return new ProbeField<>(key, label, get, set, Visitor::object);
    }

    static <Q> ProbeField<Q, Optional<String>> optionalObject(
            String key, String label, Function<Q, Optional<String>> get, BiFunction<Q, Optional<String>, Q> set) {
        return new ProbeField<>(key, label, get, set, Visitor::optionalObject);
    }

    static <Q> ProbeField<Q, String> camera(Function<Q, String> get, BiFunction<Q, String, Q> set) {
        return new ProbeField<>("camera", "Camera", get, set, Visitor::camera);
    }

    static <Q> ProbeField<Q, Optional<Double>> leastLength(
            Function<Q, Optional<Double>> get, BiFunction<Q, Optional<Double>, Q> set) {
        return new ProbeField<>("atLeast", "At least", get, set, Visitor::leastLength);
    }

    static <Q> ProbeField<Q, Optional<Double>> leastShare(
            Function<Q, Optional<Double>> get, BiFunction<Q, Optional<Double>, Q> set) {
        return new ProbeField<>("atLeast", "At least", get, set, Visitor::leastShare);
    }

    static <Q> ProbeField<Q, Attachment> attachment(
            String key, String label, Function<Q, Attachment> get, BiFunction<Q, Attachment, Q> set) {
        return new ProbeField<>(key, label, get, set, Visitor::attachment);
    }

    static <Q> ProbeField<Q, Optional<Axis>> axis(
            Function<Q, Optional<Axis>> get, BiFunction<Q, Optional<Axis>, Q> set) {
        return new ProbeField<>("axis", "Along", get, set, Visitor::axis);
    }

    static <Q> ProbeField<Q, Vec3> offset(Function<Q, Vec3> get, BiFunction<Q, Vec3, Q> set) {
        return new ProbeField<>("offset", "", get, set, Visitor::offset);
    }

    static <Q> ProbeField<Q, Optional<Question.Pin>> pin(
            String key, Function<Q, Optional<Question.Pin>> get, BiFunction<Q, Optional<Question.Pin>, Q> set) {
        return new ProbeField<>(key, "", get, set, Visitor::pin);
    }
}
