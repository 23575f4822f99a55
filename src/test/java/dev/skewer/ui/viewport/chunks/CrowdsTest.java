package dev.skewer.ui.viewport.chunks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.ui.viewport.meshing.ShapeMesher;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdsTest {
    private static final int SPHERE =
            ShapeMesher.triangleCount(SolidKind.SPHERE.sized(Vec3.ONE).solid());

    private static Hierarchy spheres(long triangles) {
        return Layouts.flat(IntStream.range(0, (int) (triangles / SPHERE))
                .mapToObj(index -> SceneObject.of("s" + index, SolidKind.SPHERE.sized(Vec3.ONE)))
                .toArray(SceneObject[]::new));
    }

    @Test
    void aSmallSceneIsMeshedWithoutATrial() {
        Crowds crowds = new Crowds(() -> {
            throw new AssertionError("the machine was tried");
        });

        assertThat(crowds.isCrowd(spheres(Crowds.MIN_TRIANGLES))).isFalse();
    }

    @Test
    void aFastMachineMeshesWhatASlowOneCasts() {
        Hierarchy objects = spheres(500_000);

        assertThat(new Crowds(() -> 200_000).isCrowd(objects)).isTrue();
        assertThat(new Crowds(() -> 5_000_000).isCrowd(objects)).isFalse();
    }

    @Test
    void aCrowdStaysOneUntilItHasShrunkWell() {
        Crowds crowds = new Crowds(() -> 200_000);

        assertThat(Stream.of(190_000, 210_000, 190_000, 155_000, 190_000).map(count -> crowds.isCrowd(spheres(count))))
                .containsExactly(false, true, true, false, false);
    }

    @Test
    void thePartsOfEachInstanceThatIsShownCount() {
        Crowds crowds = new Crowds(() -> 200_000);
        Hierarchy two = Layouts.flat(
                        SceneObject.of("a", new Form.Instance("kit")), SceneObject.of("b", new Form.Instance("kit")))
                .withComponents(Components.of(List.of(Component.of("kit", "Kit", spheres(120_000)))));

        assertThat(crowds.isCrowd(two)).isTrue();
        assertThat(crowds.isCrowd(two.update("b", object -> object.withVisible(false))))
                .isFalse();
    }
}
