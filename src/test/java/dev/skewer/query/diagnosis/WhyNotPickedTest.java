package dev.skewer.query.diagnosis;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import dev.skewer.query.diagnosis.WhyNotPicked.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;

class WhyNotPickedTest {
    private static final Ray RAY = new Ray(Vec3.ZERO, v(0, 0, -1), 2, 50);
    private static final ScenePicker PICKER = ScenePicker.of(Scenes.withGroup(
                    tree(
                            box("front", Vec3.ONE, v(0, 0, -5)),
                            box("twin", Vec3.ONE, v(0, 0, -5)),
                            box("back", Vec3.ONE, v(0, 0, -8)),
                            box("locked", Vec3.ONE, v(0, 0, -3)).withLocked(true),
                            box("close", Vec3.ONE, v(0, 0, -1)),
                            box("astern", Vec3.ONE, v(0, 0, 4)),
                            box("distant", Vec3.ONE, v(0, 0, -60)),
                            object("aside", new Sphere(Vec3.ONE), v(3, 4, -9)),
                            box("flat", Vec3.ONE, Vec3.ZERO)
                                    .withPlacement(new Placement.Trs(v(0, 0, -4), Vec3.ZERO, v(1, 0, 1))),
                            SceneObject.of("empty", Form.GROUP)),
                    "attic",
                    List.of(box("trunk", Vec3.ONE, v(0, 0, -4))))
            .update("attic", attic -> attic.withVisible(false)));

    @Test
    void namesTheReasonAndTheAmount() {
        assertWhy("front", Reason.PICKED, 0, "at 4.5 m");
        assertWhy("twin", Reason.BEHIND_OBJECT, 0, "same distance as front");
        assertWhy("back", Reason.BEHIND_OBJECT, 3, "3 m behind front");
        assertWhy("locked", Reason.LOCKED, 0, "locked is locked");
        assertWhy("close", Reason.BEFORE_NEAR_PLANE, 0.5, "near plane");
        assertWhy("astern", Reason.BEHIND_EYE, 3.5, "behind the eye");
        assertWhy("distant", Reason.BEYOND_FAR_PLANE, 9.5, "far plane");
        assertWhy("aside", Reason.MISSED, 4.5, "by 4.5 m");
        assertWhy("flat", Reason.SINGULAR, 0, "scale of 0");
        assertWhy("empty", Reason.NO_SURFACE, 0, "nothing");
        assertWhy("trunk", Reason.HIDDEN, 0, "trunk is in attic, which is hidden");
    }

    private static void assertWhy(String id, Reason reason, double metres, String words) {
        WhyNotPicked why = WhyNotPicked.of(PICKER, RAY, id);
        assertThat(why.reason()).isEqualTo(reason);
        assertThat(why.metres()).isCloseTo(metres, within(1e-7));
        assertThat(why.message()).contains(words);
    }
}
