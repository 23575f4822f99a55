package dev.skewer.scene.probes;

import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of {@link Question}, by name. */
public enum ProbeKind {
    RAY("ray", "Ray", Question.AlongRay.SCHEMA),
    SIGHTLINE("sightline", "Sight line", Question.Sightline.SCHEMA),
    CLEARANCE("clearance", "Clearance", Question.Clearance.SCHEMA),
    COVERAGE("coverage", "Coverage", Question.Coverage.SCHEMA),
    DIMENSION("dimension", "Dimension", Dimension.SCHEMA),
    CLASH("clash", "Clash", Clash.SCHEMA),
    DENSITY("density", "Density", Density.SCHEMA),
    AREA("area", "Area", Area.SCHEMA),
    ROUTE("route", "Route", Route.SCHEMA);

    private final String word;
    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A schema holds only immutable values and pure functions.
    private final ProbeSchema<?> schema;

    ProbeKind(String word, String title, ProbeSchema<?> schema) {
        this.word = word;
        this.title = title;
        this.schema = schema;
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

    public ProbeSchema<?> schema() {
        return schema;
    }
}
