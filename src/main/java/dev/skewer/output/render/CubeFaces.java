package dev.skewer.output.render;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.query.sensors.LensView;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes a curved lens's picture from flat ones: those parts of the faces of a cube round the eye that its rays pass through. */
final class CubeFaces {
    /** For the pixels that are blended at a face's edge. */
    private static final int MARGIN = 2;

    private final LensView lens;
    private final Viewport pixels;

    /** In pixels. At a face's middle they are as large as at the picture's. */
    private final double side;

    private final List<Camera> faces = new ArrayList<>();
    private final List<Transform> facesFromWorld = new ArrayList<>();

    /** A pixel coordinate on one face. */
    private record Place(int face, double x, double y) {}

    /** Draws one flat view. */
    interface Flat {
        BufferedImage picture(View view, Progress progress);
    }

    CubeFaces(LensView lens, LensCurve curve) {
        this.lens = lens;
        this.pixels = lens.flat().viewport();
        this.side = Math.ceil(pixels.height() / curve.halfHeight());
        Transform eye = lens.flat().worldFromView();
        for (Axis axis : Axis.values()) {
            for (int sign = -1; sign <= 1; sign += 2) {
                Camera face = new Camera(
                        eye.origin(),
                        eye.origin().plus(eye.column(axis).times(sign)),
                        eye.column(axis == Axis.Y ? Axis.Z : Axis.Y),
                        new Lens.Perspective(90),
                        lens.near(),
                        lens.far());
                faces.add(face);
                facesFromWorld.add(Transform.ofColumns(face.right(), face.screenUp(), face.forward(), Vec3.ZERO)
                        .inverse());
            }
        }
    }

    /** Paints the pixels of {@code picture} that the lens draws, and leaves the others. */
    void paint(BufferedImage picture, Flat flat, Progress progress) {
        Rectangle[] used = new Rectangle[faces.size()];
        Arrays.setAll(used, face -> new Rectangle(0, 0, -1, -1));
        for (int y = 0; y < picture.getHeight(); y++) {
            progress.report(0);
            for (int x = 0; x < picture.getWidth(); x++) {
                placeOf(x, y).ifPresent(place -> used[place.face].add((int) place.x, (int) place.y));
            }
        }
        BufferedImage[] drawn = new BufferedImage[used.length];
        int[] needed = IntStream.range(0, used.length)
                .filter(face -> used[face].width >= 0)
                .toArray();
        for (int done = 0; done < needed.length; done++) {
            int face = needed[done];
            int before = done;
            used[face].grow(MARGIN, MARGIN);
            drawn[face] = flat.picture(
                    Tiles.cropped(View.of(faces.get(face), Viewport.of(side, side)), used[face], 0, 0),
                    share -> progress.report((before + share) / needed.length));
        }
        Parallel.forEach(picture.getHeight(), share -> progress.report(1), y -> {
            for (int x = 0; x < picture.getWidth(); x++) {
                Place place = placeOf(x, y).orElse(null);
                if (place != null) {
                    Rectangle part = used[place.face];
                    picture.setRGB(x, y, blended(drawn[place.face], place.x - part.x - 0.5, place.y - part.y - 0.5));
                }
            }
        });
    }

    private Optional<Place> placeOf(int x, int y) {
        return lens.ray(pixels.x() + x + 0.5, pixels.y() + y + 0.5).map(ray -> {
            int face = 0;
            Vec3 ahead = facesFromWorld.get(0).direction(ray.direction());
            for (int other = 1; other < faces.size(); other++) {
                Vec3 seen = facesFromWorld.get(other).direction(ray.direction());
                if (seen.z() > ahead.z()) {
                    face = other;
                    ahead = seen;
                }
            }
            return new Place(face, side / 2 * (1 + ahead.x() / ahead.z()), side / 2 * (1 - ahead.y() / ahead.z()));
        });
    }

    /** Of the four pixels round a place, each by its nearness and its alpha. */
    private static int blended(BufferedImage face, double x, double y) {
        double alpha = 0;
        Vec3 sum = Vec3.ZERO;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) x + corner % 2;
            int row = (int) y + corner / 2;
            int argb = face.getRGB(column, row);
            double weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * (argb >>> 24);
            alpha += weight;
            sum = sum.plus(new Vec3(argb >> 16 & 255, argb >> 8 & 255, argb & 255).times(weight));
        }
        Vec3 color = alpha > 0 ? sum.times(1 / alpha).map(Math::rint) : sum;
        return (int) Math.rint(alpha) << 24
                | Rgb.of((int) color.x(), (int) color.y(), (int) color.z()).packed();
    }
}
