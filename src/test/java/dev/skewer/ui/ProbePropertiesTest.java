package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A probe's rows in Properties come from its kind's schema. */
@NeedsWindow
class ProbePropertiesTest {
    @TempDir
    Path home;

    @Test
    void typedFieldsChangeTheQuestionUnlessTheyAreImpossible() {
        AlongRay.Pin pin = new AlongRay.Pin(Camera.lookingAt(v(0, 0, 9), Vec3.ZERO), Viewport.of(8, 6), 4, 3);
        Scene scene = Scene.of(flat(box("desk", Vec3.ONE, Vec3.ZERO), box("door", Vec3.ONE, v(3, 0, 0))))
                .withProbes(List.of(
                        new Probe("gap", "gap", new Clearance("desk", "desk", null), Extras.NONE),
                        new Probe("beam", "beam", new AlongRay(v(0, 0, 9), v(0, 0, -1), null, pin), Extras.NONE)));
        try (Driver driver = new Driver(home)) {
            driver.open(scene);
            driver.click(driver.labelled(".tab-label", "Probes"));

            driver.click(driver.labelled("#probes .table-cell", "gap"));
            driver.enter("and", "door");
            driver.enter("at-least", "150cm");
            assertThat(question(driver, 0)).isEqualTo(new Clearance("desk", "door", 1.5));
            assertThat(driver.texts("#probes .table-cell"))
                    .containsSubsequence("Pass", "gap", "2.000 m", "desk to door; at least 1.500 m");

            driver.click(driver.labelled("#probes .table-cell", "beam"));
            driver.enter("must-hit", "desk");
            assertThat(question(driver, 1)).isEqualTo(new AlongRay(v(0, 0, 9), v(0, 0, -1), "desk", pin));
            driver.enter("origin-z", "5");
            driver.enter("direction-z", "0");
            assertThat(question(driver, 1)).isEqualTo(new AlongRay(v(0, 0, 5), v(0, 0, -1), "desk", null));
        }
    }

    private static Question question(Driver driver, int index) {
        return driver.state().scene().probes().get(index).question();
    }
}
