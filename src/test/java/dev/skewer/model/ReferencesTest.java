package dev.skewer.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Sightline;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReferencesTest {
    private static final Vec3 UP = new Vec3(0, 1, 0);

    @Test
    void listsEveryIdThatAProbeNamesEvenIfNothingHasIt() {
        Scene scene = Scene.EMPTY.withProbes(List.of(
                probe("p1", new AlongRay(Vec3.ZERO, UP, "lamp", null)),
                probe("p2", new AlongRay(Vec3.ZERO, UP, null, null)),
                probe("p3", new Sightline(Vec3.ZERO, UP)),
                probe("p4", new Clearance("desk", "door", null)),
                probe("p5", new Coverage("cctv", "door", 0.5))));

        assertThat(scene.referencedIds()).containsExactlyInAnyOrder("lamp", "desk", "door", "cctv");
    }

    private static Probe probe(String id, Question question) {
        return new Probe(id, id, question, Extras.NONE);
    }
}
