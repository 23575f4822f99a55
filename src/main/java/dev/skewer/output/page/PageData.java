package dev.skewer.output.page;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's script knows, apart from the meshes. Records refer to each other by their places in these lists.
 *
 * @param components the things in each, in its own space. One comes after those that it uses
 * @param things those of every option, in the world
 * @param opening the option that is shown first
 */
record PageData(
        Lengths lengths,
        List<Shape> shapes,
        List<Facts> wholes,
        List<List<Thing>> components,
        List<Thing> things,
        List<Layout> options,
        int opening) {
    record Lengths(double metres, String symbol) {}

    /**
     * A mesh of the page's GLB.
     *
     * @param solid the word for the solid that it stands for, in a box of size one
     * @param closed whether it has an inside, so that a cut shows a cap
     */
    record Shape(int mesh, @Nullable String solid, boolean closed) {}

    /** What a click tells. The size of a {@code wall} is its length, height and thickness. */
    record Facts(String name, Vec3 size, boolean wall, Map<String, String> notes) {}

    /**
     * A shape or else a component, in its place.
     *
     * @param whole the outermost group that it is a part of
     * @param paint for a shape with no materials of its own
     */
    record Thing(
            Facts facts,
            @Nullable Integer whole,
            Transform place,
            @Nullable Integer shape,
            @Nullable Paint paint,
            @Nullable Integer component) {}

    record Paint(int rgb, double opacity) {}

    /**
     * One option.
     *
     * @param low and {@code high} bound what a view frames
     * @param level the one that is shown first, if any is
     */
    record Layout(
            String name,
            List<Integer> things,
            Vec3 low,
            Vec3 high,
            List<Level> levels,
            @Nullable Integer level,
            List<SavedView> views,
            List<Label> labels) {}

    /** A storey, and the world's height at which a cut opens it; null if nothing covers it. */
    record Level(String name, double floor, @Nullable Double cut) {}

    /** It has a vertical {@code fov} in degrees, or else is parallel and {@code height} metres high. */
    record SavedView(
            String name,
            Vec3 eye,
            Vec3 target,
            Vec3 up,
            @Nullable Double fov,
            @Nullable Double height,
            double near,
            double aspect) {}

    record Label(String text, String area, Vec3 at, int level) {}

    void writeTo(OutputStream out) throws IOException {
        new ObjectMapper()
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .registerModule(new SimpleModule()
                        .addSerializer(Vec3.class, asArray(point -> new double[] {point.x(), point.y(), point.z()}))
                        .addSerializer(Transform.class, asArray(Transform::toColumnMajor)))
                .writeValue(out, this);
    }

    private static <T> JsonSerializer<T> asArray(Function<T, double[]> numbers) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                double[] array = numbers.apply(value);
                json.writeArray(array, 0, array.length);
            }
        };
    }
}
