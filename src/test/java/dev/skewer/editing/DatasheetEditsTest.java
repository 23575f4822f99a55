package dev.skewer.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.DatasheetEdits;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Density;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Span;
import org.junit.jupiter.api.Test;

class DatasheetEditsTest {
    private static CameraSpec typical(String start) {
        return CameraType.TYPICAL.stream()
                .filter(type -> type.name().startsWith(start))
                .findFirst()
                .orElseThrow()
                .spec();
    }

    @Test
    void anglesAndTheFocalLengthLeaveEachOtherAsTheyWereTyped() {
        CameraSpec byLens = DatasheetEdits.lens(CameraSpec.DEFAULT, Span.of(4));
        CameraSpec byAngles = DatasheetEdits.vertical(DatasheetEdits.horizontal(byLens, 84), 45);

        assertThat(byLens.degreesAcross()).isCloseTo(68.04, within(0.01));
        assertThat(byAngles.optics().focalLength()).contains(Span.of(4));
        assertThat(DatasheetEdits.lens(byAngles, Span.of(6)).anglesText()).isEqualTo("84° × 45°");
        assertThat(DatasheetEdits.horizontal(byLens, 185).anglesText()).isEqualTo("185° fisheye");
    }

    @Test
    void aVarifocalZoomsWithinItsRangeAndStaysOfItsType() {
        CameraSpec wide = typical("Varifocal");
        CameraSpec narrow = DatasheetEdits.horizontal(wide, 30);

        assertThat(narrow.anglesText()).isEqualTo("30° × 16.9°");
        assertThat(narrow.asType()).isEqualTo(wide.asType());
        assertThat(DatasheetEdits.lens(wide, Span.of(12))).isEqualTo(narrow);
        assertThatThrownBy(() -> DatasheetEdits.horizontal(wide, 20)).hasMessageContaining("zooms over 30–108°");
        assertThatThrownBy(() -> DatasheetEdits.lens(wide, Span.of(16))).hasMessageContaining("2.8–12 mm");
    }

    @Test
    void otherFiguresAreNoLongerTheType() {
        CameraSpec changed = DatasheetEdits.vertical(DatasheetEdits.horizontal(typical("Dome 4"), 90), 49);

        assertThat(changed.type()).isEqualTo("Dome 4 MP (changed)");
    }

    @Test
    void aRuleThatComesToAskForFacesGetsASteepestLook() {
        Density any = new Density("c", Vec3.ZERO, null);
        Density faces = new Density("c", Vec3.ZERO, 250.0);

        assertThat(faces.typedOver(any)).isEqualTo(new Density("c", Vec3.ZERO, 250.0, 30.0));
        assertThat(faces.typedOver(new Density("c", Vec3.ZERO, 250.0, 30.0)))
                .as("it can be taken off")
                .isEqualTo(faces);
        assertThat(new Density("c", Vec3.ZERO, 62.5).typedOver(any)).isEqualTo(new Density("c", Vec3.ZERO, 62.5));
    }
}
