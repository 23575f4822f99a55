package dev.skewer.output.render;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.model.Placed;
import dev.skewer.model.material.Rgb;
import dev.skewer.picking.Hit;
import dev.skewer.picking.ViewHits;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Pictures made with one ray through the centre of each pixel of a view, on all cores. They need no display. */
public final class RayCaster {
    public static final Rgb BACKGROUND = new Rgb(0x23262d);

    private static final int WHITE_16 = 0xffff;
    public static final int MAX_PIXELS = 1 << 28;
    private static final int TILE_SIDE = 256;

    /** Odd, so that multiplying by it gives each of 2²⁴ numbers its own colour, far from its neighbours'. */
    private static final int ID_STRIDE = 0x9e3779;

    private final Set<String> damaged = ConcurrentHashMap.newKeySet();
    private final Vec3 shoulder;
    private final ScenePicker picker;
    private final LensView lens;
    private final View view;
    private final int width;
    private final int height;

    /**
     * Depths along the view's axis, or distances through a curved lens, in 16-bit grey: 65535 is {@code nearest} metres, 1 is {@code farthest}, and values run
     * evenly between. 0 is a miss. If nothing is hit, both depths are 0.
     */
    public record DepthPicture(BufferedImage image, double nearest, double farthest) {}

    /** Each object in a flat colour of its own, on black; {@code colors} lists those that show, by id, in file order. */
    public record IdPicture(BufferedImage image, Map<String, Rgb> colors) {}

    /** The light that a ray gathers, and the share of the background that still shows. */
    private record Blend(Vec3 color, double clear) {}

    @FunctionalInterface
    private interface Painter {
        void paint(int pixel, Ray ray, Hit<String> hit);
    }

    /** The pictures are as large as the view's viewport. */
    public RayCaster(ScenePicker picker, View view) {
        this(picker, LensView.of(view));
    }

    public RayCaster(ScenePicker picker, LensView lens) {
        this.picker = picker;
        this.lens = lens;
        this.view = lens.flat();
        this.shoulder = view.worldFromView()
                .column(Axis.Y)
                .times(0.8)
                .minus(view.worldFromView().column(Axis.X).times(0.35));
        this.width = Tiles.sizeOf(view).width;
        this.height = Tiles.sizeOf(view).height;
    }

    /** Objects in their colours, textures and vertex colours, lit from above the camera's left shoulder. */
    public BufferedImage color(Progress progress) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, BACKGROUND.packed());
        SurfaceColors colors = new SurfaceColors(picker.objects(), texture -> damaged.add(texture.name()));
        cast(progress, (pixel, ray, hit) -> {
            Blend blend = blended(colors, ray, hit);
            pixels[pixel] =
                    packed(blend.color.plus(SurfaceColors.channels(BACKGROUND).times(blend.clear)));
        });
        return image(pixels);
    }

    /** As {@link #color}, but clear where no ray hits, and with what is see-through left so. */
    public BufferedImage cutOut(Progress progress) {
        int[] pixels = new int[width * height];
        SurfaceColors colors = new SurfaceColors(picker.objects(), texture -> damaged.add(texture.name()));
        cast(progress, (pixel, ray, hit) -> {
            Blend blend = blended(colors, ray, hit);
            pixels[pixel] = (int) Math.ceil(255 * (1 - blend.clear)) << 24 | packed(blend.color);
        });
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    private static int packed(Vec3 channels) {
        Vec3 color = channels.times(255);
        return Rgb.of((int) color.x(), (int) color.y(), (int) color.z()).packed();
    }

    /** The names of the textures that {@link #color} could not decode, and so left out. */
    public List<String> damagedTextures() {
        return damaged.stream().sorted().toList();
    }

    /** Follows the ray through see-through surfaces, front to back. */
    private Blend blended(SurfaceColors colors, Ray ray, Hit<String> first) {
        Vec3 sum = Vec3.ZERO;
        double left = 1;
        SurfaceStack layers = new SurfaceStack(picker, ray);
        Hit<String> hit = first;
        while (hit != null) {
            Placed placed = picker.objects().get(hit.key());
            SurfaceColors.Rgba sample = colors.at(placed, hit);
            double alpha = sample.alpha() * placed.object().shownOpacity();
            sum = sum.plus(sample.color().times(left * alpha * light(ray, hit.normal())));
            left *= 1 - alpha;
            hit = left < 1 / 512.0 ? null : layers.behind(hit);
        }
        return new Blend(sum, left);
    }

    private double light(Ray ray, Vec3 normal) {
        Vec3 facing = normal.dot(ray.direction()) > 0 ? normal.negated() : normal;
        return 0.35
                + 0.65 * Math.max(0, facing.dot(shoulder.minus(ray.direction()).normalized()));
    }

    public DepthPicture depth(Progress progress) {
        double[] depths = new double[width * height];
        Arrays.fill(depths, Double.NaN);
        Vec3 axis = view.worldFromView().column(Axis.Z).normalized();
        cast(
                progress,
                (pixel, ray, hit) -> depths[pixel] = hit.distance()
                        * (lens.curve() == null ? Math.abs(ray.direction().dot(axis)) : 1));
        DoubleSummaryStatistics range =
                Arrays.stream(depths).filter(Double::isFinite).summaryStatistics();
        double nearest = range.getCount() == 0 ? 0 : range.getMin();
        double farthest = range.getCount() == 0 ? 0 : range.getMax();
        // A wall that faces the camera has one depth, whose rounding errors must not fill the range of greys.
        double span = Math.max(farthest - nearest, 1e-6 * Math.abs(farthest) + Double.MIN_NORMAL);
        int[] greys = Arrays.stream(depths)
                .mapToInt(depth -> Double.isNaN(depth)
                        ? 0
                        : WHITE_16 - (int) Math.round((depth - nearest) / span * (WHITE_16 - 1)))
                .toArray();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setPixels(0, 0, width, height, greys);
        return new DepthPicture(image, nearest, farthest);
    }

    /** An object's colour follows from its place in the file, so it is the same from every camera. */
    public IdPicture ids(Progress progress) {

        int[] pixels = new int[width * height];
        @Nullable String[] ids = new String[width * height];
        Map<String, String> shown = new ConcurrentHashMap<>();
        cast(progress, (pixel, ray, hit) -> ids[pixel] = shown.computeIfAbsent(hit.key(), id -> id));
        Map<String, Rgb> colors = new LinkedHashMap<>();
        AtomicInteger number = new AtomicInteger();
        picker.objects().forEachWithParts(placed -> {
            int code = number.incrementAndGet() * ID_STRIDE & 0xffffff;
            if (shown.containsKey(placed.id())) {
                colors.put(placed.id(), new Rgb(code));
            }
        });
        Arrays.setAll(
                pixels,
                pixel -> ids[pixel] == null
                        ? 0
                        : colors.getOrDefault(ids[pixel], new Rgb(0)).packed());
        return new IdPicture(image(pixels), colors);
    }

    /** A curved lens's rays lie on no flat grid, so they go singly. */
    private void castSingly(Progress progress, Painter painter) {
        Parallel.forEach(height, progress, y -> {
            for (int x = 0; x < width; x++) {
                int pixel = y * width + x;
                lens.ray(view.viewport().x() + x + 0.5, view.viewport().y() + y + 0.5)
                        .ifPresent(ray -> picker.nearest(ray).ifPresent(hit -> painter.paint(pixel, ray, hit)));
            }
        });
    }

    private void cast(Progress progress, Painter painter) {
        if (lens.curve() != null) {
            castSingly(progress, painter);
            return;
        }
        Tiles.forEach(view, TILE_SIDE, progress, tile -> {
            View part = Tiles.cropped(view, tile, 0, 0);
            ViewHits<String> hits = picker.nearest(part);
            for (int y = 0; y < tile.height; y++) {
                for (int x = 0; x < tile.width; x++) {
                    Optional<Hit<String>> first = hits.hit(x, y);
                    if (first.isPresent()) {
                        int pixel = (tile.y + y) * width + tile.x + x;
                        Ray ray = part.ray(
                                part.viewport().x() + x + 0.5, part.viewport().y() + y + 0.5, RayMethod.CAMERA);
                        picker.behindPassed(first, ray, id -> true).ifPresent(hit -> painter.paint(pixel, ray, hit));
                    }
                }
            }
        });
    }

    private BufferedImage image(int[] pixels) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }
}
