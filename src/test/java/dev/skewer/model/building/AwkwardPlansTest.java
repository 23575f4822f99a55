package dev.skewer.model.building;

import static dev.skewer.model.building.Plans.door;
import static dev.skewer.model.building.Plans.p;
import static dev.skewer.model.building.Plans.points;
import static dev.skewer.model.building.Plans.volumeOf;
import static dev.skewer.model.building.Plans.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.planar.PlanPoint;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AwkwardPlansTest {
    @Test
    void aPathThatRetracesItselfIsOneWall() {
        List<PlanPoint> path =
                IntStream.range(0, 2000).mapToObj(i -> p(i % 2 * 5, 0)).toList();
        Opening[] doors = Collections.nCopies(2000, door(0, 2)).toArray(Opening[]::new);
        assertThat(volumeOf(wall(false, path, doors).toMesh(WallFit.NONE))).isCloseTo((15 - 2) * 0.2, within(1e-9));
    }

    @Test
    void aScribbleAndAWallTooThinToHoldAreRefused() {
        Random random = new Random(1);
        List<PlanPoint> path = Stream.generate(() -> p(random.nextDouble(50), random.nextDouble(50)))
                .limit(1000)
                .toList();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wall(false, path).toMesh(WallFit.NONE))
                .withMessageContaining("run over themselves");
        WallSpec thin = new WallSpec(new PlanPath(points(0, 0, 5, 0), false), 1e-12, 3, List.of());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> thin.toMesh(WallFit.NONE))
                .withMessageContaining("thick");
    }

    @Test
    void aSlabWhoseHoleTouchesItsEdgeIsWatertight() {
        TriangleMesh mesh = new SlabSpec(points(0, 0, 10, 0, 10, -6, 0, -6), List.of(points(5, 0, 6, -1, 4, -1)), 1)
                .toMesh(List.of());
        Plans.assertWatertight(mesh);
        assertThat(volumeOf(mesh)).isCloseTo(59, within(1e-9));
    }
}
