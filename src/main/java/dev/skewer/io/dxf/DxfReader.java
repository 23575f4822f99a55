package dev.skewer.io.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.scene.Limits;
import dev.skewer.scene.underlay.LineDrawing;
import dev.skewer.units.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;

/** Reads a DXF drawing's model space, as seen from above. */
public final class DxfReader {
    private DxfReader() {}

    /** A drawing with the unit that its header states, which may be wrong. */
    public record Drawing(LineDrawing lines, Optional<Unit> unit) {}

    /** A layer's lines and curves, without text, hatches or dimensions, in the drawing's own units. */
    public record LayerSummary(String name, boolean on, double length, Envelope extents) {}

    public record Summary(Optional<Unit> unit, List<LayerSummary> layers) {}

    /** Only layers that have something on them are listed. */
    public static Drawing read(Source source) throws IOException {
        DxfFile file = DxfFile.read(source);
        Expansion expansion = new Expansion(file, source.warnings());
        Collector collector = new Collector(expansion);
        expansion.visit(collector);
        return new Drawing(new LineDrawing(collector.layers, collector.strokes, collector.texts), file.unit);
    }

    /** Keeps no expanded entity, and so needs little memory. */
    public static Summary summarize(Source source) throws IOException {
        DxfFile file = DxfFile.read(source);
        Map<String, Double> lengths = new HashMap<>();
        Map<String, Envelope> extents = new HashMap<>();
        new Expansion(file, source.warnings()).visit(new Expansion.Visitor() {
            @Override
            public void stroke(Entity.Style style, double[] xy) {
                if (style.use() != Entity.Use.MEASURED) {
                    return;
                }
                Envelope box = extents.computeIfAbsent(style.layer(), name -> new Envelope());
                double length = 0;
                for (int at = 0; at < xy.length; at += 2) {
                    box.expandToInclude(xy[at], xy[at + 1]);
                    length += at == 0 ? 0 : Math.hypot(xy[at] - xy[at - 2], xy[at + 1] - xy[at - 1]);
                }
                lengths.merge(style.layer(), length, Double::sum);
            }

            @Override
            public void words(Entity.Style style, Entity.Words words, Transform placement) {}
        });
        return new Summary(
                file.unit,
                file.layers.values().stream()
                        .map(layer -> new LayerSummary(
                                layer.name(),
                                layer.on(),
                                lengths.getOrDefault(layer.name(), 0.0),
                                extents.getOrDefault(layer.name(), new Envelope())))
                        .toList());
    }

    private static final class Collector implements Expansion.Visitor {
        /** Long strokes are split, so that a small window finds few points. */
        private static final int MOST_PIECES = 128;

        final List<LineDrawing.Layer> layers = new ArrayList<>();
        final List<LineDrawing.Stroke> strokes = new ArrayList<>();
        final List<LineDrawing.Text> texts = new ArrayList<>();
        private final Map<String, Integer> numbers = new HashMap<>();
        private final Expansion expansion;

        Collector(Expansion expansion) {
            this.expansion = expansion;
        }

        @Override
        public void stroke(Entity.Style style, double[] xy) {
            for (int start = 0; start + 2 < xy.length; start += 2 * MOST_PIECES) {
                strokes.add(new LineDrawing.Stroke(
                        numberOf(style),
                        colorOf(style),
                        style.use() == Entity.Use.ANNOTATION,
                        Arrays.copyOfRange(xy, start, Math.min(xy.length, start + 2 * MOST_PIECES + 2))));
            }
        }

        /** Mirrored text is turned round to be readable, in the same place. */
        @Override
        public void words(Entity.Style style, Entity.Words words, Transform placement) {
            Vec3 at = placement.point(words.at()).map(BadInput::requireCoordinate);
            Vec3 along = placement.direction(words.along()).with(Axis.Z, 0).map(BadInput::requireCoordinate);
            double height = along.normalized()
                    .cross(placement.direction(words.upward()))
                    .z();
            if (along.length() > 0 && height != 0 && Limits.allows(height)) {
                Vec3 reading = along.times(Math.signum(height));
                texts.add(new LineDrawing.Text(
                        words.text(),
                        numberOf(style),
                        colorOf(style),
                        at.x(),
                        at.y(),
                        Math.abs(height),
                        along.length() / Math.abs(height),
                        Math.atan2(reading.y(), reading.x()),
                        height < 0 ? 1 - words.across() : words.across(),
                        words.up()));
            }
        }

        private int numberOf(Entity.Style style) {
            return numbers.computeIfAbsent(style.layer(), name -> {
                layers.add(expansion.layerOf(style));
                return layers.size() - 1;
            });
        }

        private int colorOf(Entity.Style style) {
            return style.rgb() == Entity.Style.BY_LAYER
                    ? layers.get(numberOf(style)).rgb()
                    : style.rgb();
        }
    }
}
