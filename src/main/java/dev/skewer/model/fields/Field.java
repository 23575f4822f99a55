package dev.skewer.model.fields;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One field, of type {@code T}, of the record {@code R}.
 *
 * @param key its name in a scene file
 * @param label its name in Properties; empty if it is set by pointing in the view, and has no row
 * @param fallback what a file means that leaves it out
 * @param unwritten the value, for a record, that saving leaves out
 * @param none what Properties shows for no value, or for an empty list
 */
public record Field<R, T>(
        String key,
        String label,
        FieldType<T> type,
        Function<R, @Nullable T> get,
        boolean required,
        @Nullable T fallback,
        Function<R, @Nullable T> unwritten,
        String none) {
    /** One that every file must give. */
    public static <R, T> Field<R, T> of(String key, String label, FieldType<T> type, Function<R, @Nullable T> get) {
        return new Field<>(key, label, type, get, true, null, record -> null, "");
    }

    /** The least value that passes, or null if the probe only measures. */
    public static <R> Field<R, Double> atLeast(FieldType<Double> type, Function<R, @Nullable Double> get) {
        return of("atLeast", "At least", type, get).optional();
    }

    /** It is null if a file leaves it out. */
    public Field<R, T> optional() {
        return impliedBy(record -> null);
    }

    /** It is null if a file leaves it out, and the record's constructor then works it out as {@code implied} does. */
    public Field<R, T> impliedBy(Function<R, @Nullable T> implied) {
        return new Field<>(key, label, type, get, false, null, implied, none);
    }

    public Field<R, T> orElse(T value) {
        return new Field<>(key, label, type, get, false, value, record -> value, none);
    }

    /** As {@link #orElse}, but saving writes it in any case, since a reader of the file will look for it. */
    public Field<R, T> usually(T value) {
        return new Field<>(key, label, type, get, false, value, record -> null, none);
    }

    public Field<R, T> showing(String forNone) {
        return new Field<>(key, label, type, get, required, fallback, unwritten, forNone);
    }

    /** The ids of the objects or cameras that it names in {@code record}. */
    public List<String> ids(R record) {
        T value = get.apply(record);
        return value != null && type instanceof FieldType.Reference<T> reference
                ? reference.ids().apply(value)
                : List.of();
    }

    @Nullable
    T renamed(R record, UnaryOperator<String> newId) {
        T value = get.apply(record);
        return value != null && type instanceof FieldType.Reference<T> reference
                ? reference.renamed().apply(value, newId)
                : value;
    }
}
