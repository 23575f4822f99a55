package dev.skewer.model.fields;

import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What a field holds. The scene file and Properties each have one table, of how they spell and show each type. A type of the model's
 * own is declared with its class, as {@code PlanPoint.TYPE} is.
 */
public sealed interface FieldType<T> {
    /** In metres. */
    FieldType<Double> LENGTH = new Plain<>("length");

    /** From 0 to 1. */
    FieldType<Double> SHARE = new Plain<>("share");

    /** In pixels a metre. */
    FieldType<Double> DENSITY = new Plain<>("density");

    /** Counts from 0. */
    FieldType<Integer> INDEX = new Plain<>("index");

    FieldType<Boolean> FLAG = new Plain<>("flag");
    FieldType<String> TEXT = new Plain<>("text");
    FieldType<Vec3> POINT = new Plain<>("point");

    /** Of any length but zero. */
    FieldType<Vec3> DIRECTION = new Plain<>("direction");

    FieldType<String> OBJECT = Reference.toOne("object");
    FieldType<String> CAMERA = Reference.toOne("camera");
    FieldType<String> STOREY = Reference.toOne("storey");
    FieldType<List<String>> OBJECTS = Reference.toMany("objects");
    FieldType<List<String>> CAMERAS = Reference.toMany("cameras");

    /** The ids of components, which are apart from those of objects. */
    FieldType<List<String>> COMPONENTS = new Plain<>("components");

    /** A value that may be spread over {@code moreKeys} beside its field's own, as a path is over {@code closed}. */
    record Plain<T>(String name, List<String> moreKeys) implements FieldType<T> {
        public Plain(String name) {
            this(name, List.of());
        }
    }

    /** One of a few values, each with its {@code word} in a file and its {@code title} in the window. */
    record Choice<T>(List<T> choices, Function<T, String> word, Function<T, String> title) implements FieldType<T> {
        /** Constants whose names are their words: {@code U_LEFT} is "u-left" in a file, and "U left" in the window. */
        public static <E extends Enum<E>> Choice<E> of(E[] constants) {
            Function<E, String> word =
                    one -> one.name().toLowerCase(Locale.ROOT).replace('_', '-');
            return new Choice<>(
                    List.of(constants),
                    word,
                    one -> one.name().charAt(0) + word.apply(one).substring(1).replace('-', ' '));
        }
    }

    /** A list of records with fields of their own. {@code noun} names one in a message: "an opening". */
    record Records<T>(String noun, Schema<T> schema) implements FieldType<List<T>> {}

    /** A value that names objects or cameras by their {@code ids}, and can be {@code renamed} when those change. */
    record Reference<T>(String name, Function<T, List<String>> ids, BiFunction<T, UnaryOperator<String>, T> renamed)
            implements FieldType<T> {
        static Reference<String> toOne(String name) {
            return new Reference<>(name, List::of, (id, newId) -> newId.apply(id));
        }

        static Reference<List<String>> toMany(String name) {
            return new Reference<>(
                    name, ids -> ids, (ids, newId) -> ids.stream().map(newId).toList());
        }
    }
}
