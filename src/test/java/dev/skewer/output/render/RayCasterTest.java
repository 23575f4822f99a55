package dev.skewer.output.render;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class RayCasterTest {
    private static final View VIEW = View.of(
            new Camera(v(0, 0, 10), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(4), 0.1, 100), Viewport.of(40, 40));
    private static final ScenePicker BOXES = Scenes.picker(
            box("red", Vec3.ONE, v(-1, 1, 0)).withColor(Rgb.of(255, 0, 0)),
            box("unseen", Vec3.ONE, v(9, 9, 0)),
            box("grey", Vec3.ONE, v(1, -1, -4)));

    @Test
    void depthComesWithItsScale() {
        RayCaster.DepthPicture picture = new RayCaster(BOXES, VIEW).depth(Progress.NONE);
        assertThat(picture.nearest()).isEqualTo(9.5);
        assertThat(picture.farthest()).isEqualTo(13.5);
        assertThat(picture.image().getRaster().getSample(10, 10, 0)).isEqualTo(65535);
        assertThat(picture.image().getRaster().getSample(30, 30, 0)).isEqualTo(1);
        assertThat(picture.image().getRaster().getSample(30, 10, 0)).isZero();
    }

    @Test
    void idsComeWithTheirLegend() {
        RayCaster.IdPicture picture = new RayCaster(BOXES, VIEW).ids(Progress.NONE);
        assertThat(picture.colors().keySet()).containsExactly("red", "grey");
        assertThat(pixel(picture.image(), 10, 10)).isEqualTo(picture.colors().get("red"));
        assertThat(pixel(picture.image(), 30, 30))
                .isEqualTo(picture.colors().get("grey"))
                .isNotEqualTo(picture.colors().get("red"));
    }

    @Test
    void colourShowsObjectsOnTheBackground() {
        BufferedImage image = new RayCaster(BOXES, VIEW).color(Progress.NONE);
        assertThat(pixel(image, 10, 10)).matches(color -> color.red() > 150 && color.green() == 0);
        assertThat(pixel(image, 30, 10)).isEqualTo(RayCaster.BACKGROUND);
    }

    @Test
    void aModelsTextureIsMultipliedByItsVertexColours() throws IOException {
        BufferedImage texels = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
        texels.setRGB(0, 0, 0xff00ff);
        texels.setRGB(0, 1, 0x00ffff);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(texels, "png", png);
        ModelMesh mesh = new ModelMesh(
                new TriangleMesh(new double[] {-2, 2, 0, -2, -2, 0, 2, -2, 0, 2, 2, 0}, new int[] {0, 1, 2, 0, 2, 3}),
                List.of(new ModelMesh.Patch(0, 2, new Material(Rgb.WHITE, new Texture("stripes", png.toByteArray())))),
                new float[] {0, 0, 0, 1, 1, 1, 1, 0},
                new int[] {0xffff00, 0xffff00, 0xffff00, 0xffff00},
                null);
        ScenePicker picker = Scenes.picker(SceneObject.of("sign", new Form.Model("sign.glb", null, mesh)));
        BufferedImage image = new RayCaster(picker, VIEW).color(Progress.NONE);
        assertThat(pixel(image, 25, 5)).matches(color -> color.red() > 150 && color.green() + color.blue() == 0);
        assertThat(pixel(image, 25, 35)).matches(color -> color.green() > 150 && color.red() + color.blue() == 0);
    }

    private static Rgb pixel(BufferedImage image, int x, int y) {
        return new Rgb(image.getRGB(x, y) & 0xffffff);
    }
}
