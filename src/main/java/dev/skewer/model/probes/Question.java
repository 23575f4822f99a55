package dev.skewer.model.probes;

import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a probe asks: a record with a {@link Schema}, which {@link ProbeKind} lists. Objects and cameras are named by id, and may have been
 * deleted since.
 */
public interface Question {
    /** Whether it states a rule that can fail, or only asks for a number. */
    boolean isRule();

    default ProbeKind kind() {
        return ProbeKind.of(this);
    }

    /** The ids of the objects and cameras that it names, whether or not they still exist. */
    default List<String> references() {
        return kind().schema().ids(this, type -> true);
    }

    /** The ids of the cameras that it names. */
    default List<String> cameras() {
        return kind().schema().ids(this, List.of(FieldType.CAMERA, FieldType.CAMERAS)::contains);
    }

    /** The id of the storey from whose floor its heights count, if it names one. */
    default @Nullable String storey() {
        return null;
    }

    /** The same question about objects and cameras whose ids have changed. */
    default Question renamed(UnaryOperator<String> newId) {
        return kind().schema().renamed(this, newId);
    }

    /** What is kept when the user has typed this over {@code old}. It may refuse fields that do not fit together; a file is not held to that. */
    default Question typedOver(Question old) {
        return this;
    }
}
