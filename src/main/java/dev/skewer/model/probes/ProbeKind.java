package dev.skewer.model.probes;

import dev.skewer.model.fields.Schema;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of {@link Question}, by name. */
public enum ProbeKind {
    RAY("ray", "Ray", AlongRay.SCHEMA),
    SIGHTLINE("sightline", "Sight line", Sightline.SCHEMA),
    CLEARANCE("clearance", "Clearance", Clearance.SCHEMA),
    COVERAGE("coverage", "Coverage", Coverage.SCHEMA),
    DIMENSION("dimension", "Dimension", Dimension.SCHEMA),
    CLASH("clash", "Clash", Clash.SCHEMA),
    DENSITY("density", "Density", Density.SCHEMA),
    AREA("area", "Area", Area.SCHEMA),
    ROUTE("route", "Route", Route.SCHEMA),
    ACCESS("access", "Access", Access.SCHEMA),
    ESCAPE("escape", "Escape", Escape.SCHEMA);

    private final String word;
    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A schema holds only immutable values and pure functions.
    private final Schema<? extends Question> schema;

    ProbeKind(String word, String title, Schema<? extends Question> schema) {
        this.word = word;
        this.title = title;
        this.schema = schema;
    }

    static ProbeKind of(Question question) {
        return Stream.of(values())
                .filter(kind -> kind.schema.type().isInstance(question))
                .findFirst()
                .orElseThrow();
    }

    public static Optional<ProbeKind> named(String word) {
        return Stream.of(values()).filter(kind -> kind.word.equals(word)).findFirst();
    }

    /** The name in files and in a command's output. */
    public String word() {
        return word;
    }

    /** The name in the window. */
    public String title() {
        return title;
    }

    public Schema<? extends Question> schema() {
        return schema;
    }
}
