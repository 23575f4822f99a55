package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A face that is not flat must still be covered up to each of its edges. */
class BentFaceTest extends ModelTest {
    /** An L that is folded up at one end, so that two pairs of corners coincide seen from above. */
    private static final double[] FOLDED = {0, 0, 0, 4, 0, 0, 4, 0, 1, 4, 2, 1, 4, 2, 0, 2, 2, 0, 2, 4, 0, 0, 4, 0};

    private static String obj(double[] points) {
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < points.length; i += 3) {
            text.append("v " + points[i] + " " + points[i + 1] + " " + points[i + 2] + "\n");
            face.append(" " + (i / 3 + 1));
        }
        return text + face.toString();
    }

    /** Once inner edges have cancelled out, the face's own outline must be left. */
    private static void assertCovers(Loaded loaded, double[] points) {
        List<Vec3> corners = corners(parts(loaded.scene()).get(0));
        List<List<Vec3>> edges = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vec3 next = corners.get(i % 3 == 2 ? i - 2 : i + 1);
            if (!edges.remove(List.of(next, corners.get(i)))) {
                edges.add(List.of(corners.get(i), next));
            }
        }
        IntFunction<Vec3> point = i -> new Vec3(
                points[3 * i % points.length],
                points[(3 * i + 1) % points.length],
                points[(3 * i + 2) % points.length]);
        assertThat(corners).hasSize(points.length - 6);
        assertThat(edges)
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, points.length / 3)
                        .mapToObj(i -> List.of(point.apply(i), point.apply(i + 1)))
                        .toList());
    }

    @Test
    void aFoldedFaceKeepsItsFlap() throws IOException {
        assertCovers(open("m.obj", obj(FOLDED)), FOLDED);
        Fbx fbx = new Fbx();
        fbx.node("Sheet", 0, fbx.geometry(FOLDED, new int[] {0, 1, 2, 3, 4, 5, 6, ~7}));
        assertCovers(open(write("m.fbx", fbx.bytes(Fbx.Encoding.TEXT))), FOLDED);
    }

    @Test
    void randomBentFacesHaveNoHoles() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            // On a coarse grid, corners often line up or cross in one view. Distinct heights keep the face bent.
            double[] points = new double[3 * random.nextInt(5, 12)];
            Arrays.setAll(points, i -> i % 3 == 2 ? i * i * i / 4096.0 : random.nextInt(5));
            assertCovers(open("m" + round + ".obj", obj(points)), points);
        }
    }
}
