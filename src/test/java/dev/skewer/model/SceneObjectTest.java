package dev.skewer.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.model.material.Rgb;
import org.junit.jupiter.api.Test;

class SceneObjectTest {
    @Test
    void anObjectThatReturnsToItsDefaultsSharesThemAgain() {
        SceneObject changed = SceneObject.of("a", Form.GROUP)
                .withColor(Rgb.NEUTRAL)
                .withVisible(false)
                .withLocked(true);
        assertThat(changed.color()).isEqualTo(Rgb.NEUTRAL);
        assertThat(changed.flags()).isEqualTo(new Flags(false, true));

        SceneObject restored = changed.withColor(null).withVisible(true).withLocked(false);

        assertThat(restored.appearance()).isSameAs(Appearance.DEFAULT);
        assertThat(restored.flags()).isSameAs(Flags.DEFAULT);
    }
}
