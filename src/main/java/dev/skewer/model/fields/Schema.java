package dev.skewer.model.fields;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a record: one for each of its components, and in their order, which is also that of a scene file. */
public final class Schema<R> {
    private final Class<R> type;
    private final List<Field<R, ?>> fields;
    private final List<String> keys;
    private final Constructor<R> constructor;

    @SafeVarargs
    public Schema(Class<R> type, Field<R, ?>... fields) {
        this.type = type;
        this.fields = List.of(fields);
        this.keys = this.fields.stream()
                .filter(field -> !field.key().isEmpty())
                .flatMap(field -> Stream.concat(
                        Stream.of(field.key()),
                        field.type() instanceof FieldType.Plain<?> plain ? plain.moreKeys().stream() : Stream.empty()))
                .toList();
        try {
            this.constructor = type.getConstructor(Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException notPublic) {
            throw new IllegalStateException(notPublic);
        }
        if (fields.length != constructor.getParameterCount()) {
            throw new IllegalStateException(type + " needs one field for each of its components");
        }
    }

    public Class<R> type() {
        return type;
    }

    public List<Field<R, ?>> fields() {
        return fields;
    }

    /** Every name that its fields have in a scene file. */
    public List<String> keys() {
        return keys;
    }

    /** The record that has these values. What its constructor refuses is thrown on. */
    public R build(Function<Field<R, ?>, @Nullable Object> valueOf) {
        try {
            return constructor.newInstance(fields.stream().map(valueOf).toArray());
        } catch (ReflectiveOperationException failed) {
            throw failed.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(failed);
        }
    }

    /** A copy of {@code record} with one new value. */
    public <T> R with(R record, Field<R, T> changed, @Nullable T value) {
        return build(field -> field.equals(changed) ? value : field.get().apply(record));
    }

    /** The ids that those of its fields name whose type is {@code wanted}. */
    public List<String> ids(Object record, Predicate<FieldType<?>> wanted) {
        return fields.stream()
                .filter(field -> wanted.test(field.type()))
                .flatMap(field -> field.ids(type.cast(record)).stream())
                .toList();
    }

    /** What those of its fields hold whose type is {@code wanted}. */
    @SuppressWarnings("unchecked") // A field holds what its type says.
    public <T> Stream<T> values(Object record, FieldType<T> wanted) {
        return fields.stream()
                .filter(field -> field.type().equals(wanted))
                .flatMap(field -> Stream.ofNullable((T) field.get().apply(type.cast(record))));
    }

    /** A copy of {@code record} with {@code change} applied to those of its fields whose type is {@code wanted}. */
    @SuppressWarnings("unchecked") // A field holds what its type says.
    public <T> R mapped(Object record, FieldType<T> wanted, UnaryOperator<T> change) {
        return build(field -> {
            Object value = field.get().apply(type.cast(record));
            return value != null && field.type().equals(wanted) ? change.apply((T) value) : value;
        });
    }

    /** A copy of {@code record} that follows objects and cameras whose ids have changed. */
    public R renamed(Object record, UnaryOperator<String> newId) {
        return build(field -> field.renamed(type.cast(record), newId));
    }
}
