package dev.skewer.output.render;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RendererTest {
    private static final Rgb GREY = new Rgb(0x909090);
    private static final SceneObject FLOOR =
            box("floor", v(40, 0.2, 40), v(0, -0.1, 0)).withColor(GREY);
    private static final SceneObject CRATE =
            box("crate", v(2, 2, 2), v(0, 1, 0)).withColor(new Rgb(0xc02020));
    private static final View ABOVE = View.of(Camera.lookingAt(v(0, 9, 9), Vec3.ZERO), Viewport.of(200, 150));

    private static BufferedImage render(View view, SceneObject... objects) {
        return new Renderer(Scenes.picker(objects)).picture(view, Background.LIGHT, Progress.NONE);
    }

    private static Color at(BufferedImage image, View view, Vec3 point) {
        Pixel pixel = view.pixelOf(point).orElseThrow();
        return new Color(image.getRGB((int) pixel.x(), (int) pixel.y()), true);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void aThingCastsASoftShadowAndDarkensTheFloorAtItsFoot() {
        BufferedImage image = render(ABOVE, FLOOR, CRATE);

        int open = at(image, ABOVE, v(5, 0, 0)).getGreen();
        int shadow = at(image, ABOVE, v(1.9, 0, 0)).getGreen();
        assertThat(shadow).isLessThan(open - 30);
        assertThat(at(image, ABOVE, v(-1.1, 0, 1.1)).getGreen())
                .as("in the sun, at its foot")
                .isLessThan(open - 3);
        assertThat(IntStream.range(0, 40)
                        .map(i -> at(image, ABOVE, v(2 + i * 0.02, 0, 0)).getGreen())
                        .filter(green -> green > shadow + 10 && green < open - 10)
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void anOpenFloorHasNoGrainAndNoSeamBetweenTiles() {
        assertThat(IntStream.of(pixels(
                                render(View.of(Camera.lookingAt(v(0, 9, 2), Vec3.ZERO), Viewport.of(300, 250)), FLOOR)))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void withoutAFloorTheGroundTakesOnlyTheShadow() {
        BufferedImage clear = new Renderer(Scenes.picker(CRATE)).picture(ABOVE, Background.CLEAR, Progress.NONE);

        assertThat(at(clear, ABOVE, v(-5, 0, 0)).getAlpha()).isZero();
        assertThat(at(clear, ABOVE, v(1.8, 0, 0)).getAlpha()).isBetween(40, 140);
        assertThat(at(clear, ABOVE, v(0, 2, 0)).getAlpha()).isEqualTo(255);
        assertThat(render(ABOVE, CRATE).getRGB(0, 0) & 0xffffff).isEqualTo(Background.LIGHT_COLOR.packed());
    }

    @Test
    void aSlantedEdgeIsSmooth() {
        View below = View.of(Camera.lookingAt(v(3, -4, 7), Vec3.Y), Viewport.of(100, 80));
        BufferedImage image = new Renderer(Scenes.picker(CRATE)).picture(below, Background.CLEAR, Progress.NONE);

        assertThat(IntStream.of(pixels(image)).map(argb -> argb >>> 24).distinct())
                .hasSize(9);
    }

    @Test
    void aZoneChangesNothingEvenBelowTheGround() {
        SceneObject zone = box("zone", v(5, 8, 5), v(1, 1, 1)).withRole(Role.ZONE);

        assertThat(pixels(render(ABOVE, CRATE, zone))).isEqualTo(pixels(render(ABOVE, CRATE)));
    }

    @Test
    void glassShowsWhatIsBehindItAndCastsNoShadow() {
        BufferedImage bare = render(ABOVE, FLOOR, CRATE);
        BufferedImage glazed = render(
                ABOVE, FLOOR, CRATE, box("pane", v(3, 0.02, 3), v(0, 4, 2)).withRole(Role.GLASS));

        Color behind = at(glazed, ABOVE, v(0, 2, 0));
        assertThat(behind.getRed()).isGreaterThan(behind.getGreen() + 50);
        assertThat(behind.getGreen()).isGreaterThan(at(bare, ABOVE, v(0, 2, 0)).getGreen() + 20);
        assertThat(at(glazed, ABOVE, v(3.5, 0, 1.5))).isEqualTo(at(bare, ABOVE, v(3.5, 0, 1.5)));
    }

    @Test
    void aClosedRoomIsAsBrightAsItsPaintAndTheFarPlaneLeavesNoHole() {
        View inside = View.of(
                new Camera(v(0, 1.5, 2), v(0, 1.5, -3), Vec3.Y, new Lens.Perspective(70), 0.1, 1), Viewport.of(80, 60));
        BufferedImage image =
                render(inside, box("room", v(6, 3, 6), v(0, 1.5, 0)).withColor(GREY));

        assertThat(at(image, inside, v(0, 1.5, -3)).getGreen()).isBetween(0x85, 0xa5);
    }

    @Test
    void theCutTakesAwayARoofAndItsShadow() {
        ScenePicker roofed = Scenes.picker(FLOOR, CRATE, box("roof", v(40, 0.2, 40), v(0, 4, 0)));

        assertThat(pixels(new Renderer(roofed.cutAt(3)).picture(ABOVE, Background.LIGHT, Progress.NONE)))
                .isEqualTo(pixels(render(ABOVE, FLOOR, CRATE)));
    }

    @Test
    void mapCoordinatesGiveTheSameLight() {
        Vec3 far = v(500_000, 300, -5_000_000);
        View view = View.of(Camera.lookingAt(far.plus(v(0, 9, 9)), far), ABOVE.viewport());
        BufferedImage there = render(view, CRATE.withPlacement(Placement.at(far.plus(Vec3.Y))));

        assertThat(at(there, view, far.plus(v(0, 2, 0)))).isEqualTo(at(render(ABOVE, CRATE), ABOVE, v(0, 2, 0)));
    }

    @Test
    void itCanBeCancelled() {
        Renderer renderer = new Renderer(Scenes.picker(CRATE));

        assertThatThrownBy(() -> renderer.picture(ABOVE, Background.LIGHT, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void instancesLookAsTheirPartsDoAlsoUnderACut() {
        Hierarchy objects = SceneText.read("""
    {format: 'skewer-scene', version: 2,
     components: [{id: 'lamp', objects: [{id: 'post', size: [1, 4, 1]}, {id: 'case', size: [2, 1, 2], role: 'glass'}]}],
     objects: [{id: 'a', shape: 'instance', of: 'lamp', rotation: [0, 30, 0]},
               {id: 'b', shape: 'instance', of: 'lamp', position: [3, 0, 0], visible: false}]}""").scene().objects();

        assertThat(Stream.of(objects, objects.exploded())
                        .map(each -> new Renderer(ScenePicker.of(each).cutAt(1))
                                .picture(ABOVE, Background.LIGHT, Progress.NONE))
                        .map(image -> Arrays.hashCode(pixels(image)))
                        .distinct())
                .hasSize(1);
    }
}
