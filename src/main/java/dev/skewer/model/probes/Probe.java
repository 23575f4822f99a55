package dev.skewer.model.probes;

import dev.skewer.model.fields.Extras;
import java.util.Optional;

/** A question that stays with the scene. A probe that was given no name has its id as its name. */
public record Probe(String id, String name, Question question, Extras extras) {
    public Optional<Dimension> dimension() {
        return question instanceof Dimension dimension ? Optional.of(dimension) : Optional.empty();
    }

    public Probe withQuestion(Question other) {
        return new Probe(id, name, other, extras);
    }

    public Optional<Route> route() {
        return question instanceof Route route ? Optional.of(route) : Optional.empty();
    }

    public Optional<Area> area() {
        return question instanceof Area area ? Optional.of(area) : Optional.empty();
    }
}
