package dev.skewer.scene.probes;

import java.util.List;
import java.util.stream.Stream;

/**
 * How many pairs of objects, one from each set, overlap by more than the tolerance?
 *
 * @param b empty for all that is not in {@code a}
 */
public record Clash(List<String> a, List<String> b, double tolerance) implements Question {
    static final ProbeSchema<Clash> SCHEMA = new ProbeSchema<>(
            Clash.class,
            new Clash(List.of(), List.of(), 0),
            List.of(
                    new ProbeField<>(
                            "a",
                            "Keep clear",
                            Clash::a,
                            (old, a) -> new Clash(a, old.b, old.tolerance),
                            ProbeField.Visitor::objects),
                    new ProbeField<>(
                            "b",
                            "Of",
                            Clash::b,
                            (old, b) -> new Clash(old.a, b, old.tolerance),
                            ProbeField.Visitor::optionalObjects),
                    new ProbeField<>(
                            "tolerance",
                            "Tolerance",
                            Clash::tolerance,
                            (old, tolerance) -> new Clash(old.a, old.b, tolerance),
                            ProbeField.Visitor::allowance)));

    public Clash {
        a = List.copyOf(a);
        b = List.copyOf(b);
        if (tolerance < 0) {
            throw new IllegalArgumentException("a tolerance cannot be negative");
        }
    }

    @Override
    public ProbeKind kind() {
        return ProbeKind.CLASH;
    }

    @Override
    public List<String> references() {
        return Stream.concat(a.stream(), b.stream()).toList();
    }

    @Override
    public boolean isRule() {
        return true;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.clash(this);
    }
}
