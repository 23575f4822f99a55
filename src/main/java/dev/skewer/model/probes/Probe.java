package dev.skewer.model.probes;

import dev.skewer.model.fields.Extras;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question that stays with the scene. A probe that was given no name has its id as its name. */
public record Probe(
        String id, String name, Question question, @Nullable String option, Extras extras) {
    /** One that every option has. */
    public Probe(String id, String name, Question question, Extras extras) {
        this(id, name, question, null, extras);
    }

    public Probe named(String newId, String newName) {
        return new Probe(newId, newName, question, option, extras);
    }

    public Probe withOption(@Nullable String other) {
        return new Probe(id, name, question, other, extras);
    }

    public Optional<Dimension> dimension() {
        return question instanceof Dimension dimension ? Optional.of(dimension) : Optional.empty();
    }

    public Probe withQuestion(Question other) {
        return new Probe(id, name, other, option, extras);
    }

    public Optional<Area> area() {
        return question instanceof Area area ? Optional.of(area) : Optional.empty();
    }
}
