package dev.skewer.scene.probes;

import java.util.List;

/**
 * The fields of one kind of {@link Question}.
 *
 * @param blank what a reader starts from; it then sets every field
 * @param fields in the order in which they are written and read
 */
public record ProbeSchema<Q extends Question>(Class<Q> type, Q blank, List<ProbeField<Q, ?>> fields) {
    public void accept(ProbeField.Visitor<Q> visitor) {
        fields.forEach(field -> field.accept(visitor));
    }
}
