package dev.skewer.output.render;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Pictures to hand to a client: soft shadows, ambient occlusion, glass and smooth edges, without zones. The same scene and
 * view always give the same pixels, on any number of cores.
 */
public final class Renderer {
    /** Up to this many objects and parts, an index of each part soon pays for itself. */
    private static final int MAX_PARTS_INDEXED = 100_000;

    private final Set<String> damaged = ConcurrentHashMap.newKeySet();
    private final ScenePicker picker;
    private final SurfaceColors colors;
    private final double ground;
    private final boolean anyZones;

    /** It honours the picker's cut, and the surfaces that it passes. */
    public Renderer(ScenePicker picker) {
        Hierarchy objects = picker.objects();
        this.picker = objects.components().isEmpty() || objects.sizeWithParts() > MAX_PARTS_INDEXED
                ? picker
                : picker.withPartsIndexed();
        this.colors = new SurfaceColors(objects, texture -> damaged.add(texture.name()));
        boolean[] zones = {false};
        objects.forEachDefined(placed -> zones[0] |= !placed.object().role().isObstacle());
        this.anyZones = zones[0];
        this.ground = lowestPoint(picker);
    }

    /** A picture as large as the view's viewport. */
    public BufferedImage picture(View view, Background background, Progress progress) {
        return picture(LensView.of(view), background, progress);
    }

    public BufferedImage picture(LensView lens, Background background, Progress progress) {
        // One light for all of a curved picture's faces, or their seams would show.
        Daylight light = new Daylight(tracer(), lens.flat());
        LensCurve curve = lens.curve();
        if (curve == null) {
            return flat(lens.flat(), light, background, progress);
        }
        BufferedImage image = blank(lens.flat(), background);
        new CubeFaces(lens, curve).paint(image, (face, part) -> flat(face, light, background, part), progress);
        return image;
    }

    private static BufferedImage blank(View view, Background background) {
        boolean clear = background == Background.CLEAR;
        BufferedImage image = new BufferedImage(
                Tiles.sizeOf(view).width,
                Tiles.sizeOf(view).height,
                clear ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Arrays.fill(
                ((DataBufferInt) image.getRaster().getDataBuffer()).getData(),
                clear ? 0 : Background.LIGHT_COLOR.packed());
        return image;
    }

    private BufferedImage flat(View view, Daylight light, Background background, Progress progress) {
        BufferedImage image = blank(view, background);
        int width = image.getWidth();
        boolean clear = background == Background.CLEAR;
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Vec3 backdrop = SurfaceColors.channels(Background.LIGHT_COLOR);
        RenderTile.Canvas canvas = (x, y, color, alpha) -> pixels[y * width + x] = clear
                ? Srgb.toByte(alpha) << 24 | packed(alpha > 0 ? color.times(1 / alpha) : color)
                : packed(color.plus(backdrop.times(1 - alpha)));

        Tiles.forEach(view, RenderTile.SIDE, progress, square -> new RenderTile(
                        new Stage(picker, view, tracer(), anyZones), light, square)
                .paint(canvas));
        progress.report(1);
        return image;
    }

    /** The names of the textures that the pictures so far could not decode, and so left out. */
    public List<String> damagedTextures() {
        return damaged.stream().sorted().toList();
    }

    /** The ray at a pixel coordinate. It passes the far plane, which would leave holes in the walls. */
    static Ray ray(View view, double x, double y) {
        Ray ray = view.ray(x, y, RayMethod.CAMERA);
        return ray.within(ray.near(), Double.POSITIVE_INFINITY);
    }

    private Tracer tracer() {
        return new Tracer(picker, colors, ground);
    }

    private static int packed(Vec3 color) {
        return Srgb.toByte(color.x()) << 16 | Srgb.toByte(color.y()) << 8 | Srgb.toByte(color.z());
    }

    private static double lowestPoint(ScenePicker picker) {
        double[] lowest = {Double.POSITIVE_INFINITY};
        picker.index().search(bounds -> bounds.min().y(), lowest[0], item -> {
            if (picker.isObstacle(item.key())) {
                lowest[0] = Math.min(lowest[0], item.bounds().min().y());
            }
            return lowest[0];
        });
        return lowest[0];
    }
}
