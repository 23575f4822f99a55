package dev.skewer.formats.dxf;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.underlay.Dashes;
import dev.skewer.model.underlay.LineDrawing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;

/** Reads a DXF drawing's model space, or a layout if that is empty, as seen from above. */
public final class DxfReader {
    /** A block's text is stored once, but listed for each insert. */
    private static final int MAX_LISTED_LETTERS = 20_000_000;

    private DxfReader() {}

    /** A drawing with the unit that its header states, which may be wrong. */
    public record Drawing(LineDrawing lines, Optional<Unit> unit) {}

    /** The length and extents leave out text, hatches and dimensions, and are in the drawing's own units. */
    public record LayerSummary(
            String name, boolean on, double length, Envelope extents, List<LineDrawing.Text> texts) {}

    public record Summary(Optional<Unit> unit, List<LayerSummary> layers) {}

    /** Only layers that have something on them are listed. */
    public static Drawing read(Source source) throws IOException {
        DxfFile file = DxfFile.read(source);
        Collector collector = new Collector(file.tables);
        new Expansion(file, source.warnings()).visit(collector);
        return new Drawing(new LineDrawing(collector.layers, collector.strokes, collector.texts), file.unit);
    }

    /** Keeps no expanded curve, and so needs little memory. */
    public static Summary summarize(Source source) throws IOException {
        DxfFile file = DxfFile.read(source);
        Map<String, Double> lengths = new HashMap<>();
        Map<String, Envelope> extents = new HashMap<>();
        Map<String, List<LineDrawing.Text>> texts = new HashMap<>();
        new Expansion(file, source.warnings()).visit(new Expansion.Visitor() {
            private long letters;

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
            public void words(Entity.Style style, Entity.TextLine words, Transform placement) {
                letters += words.text().length();
                if (letters > MAX_LISTED_LETTERS) {
                    throw new UserError(
                            "",
                            "its text has more than the limit of " + Decimals.count(MAX_LISTED_LETTERS) + " letters");
                }
                textOf(words.placed(placement), 0, style.rgb())
                        .ifPresent(texts.computeIfAbsent(style.shownWith(), name -> new ArrayList<>())::add);
            }
        });
        return new Summary(
                file.unit,
                file.tables.layers().stream()
                        .map(layer -> new LayerSummary(
                                layer.name(),
                                layer.on(),
                                lengths.getOrDefault(layer.name(), 0.0),
                                extents.getOrDefault(layer.name(), new Envelope()),
                                texts.getOrDefault(layer.name(), List.of())))
                        .toList());
    }

    /** Mirrored text is turned round to be readable, in the same place. Empty if it is seen edge on. */
    private static Optional<LineDrawing.Text> textOf(Entity.TextLine words, int layer, int rgb) {
        Vec3 at = words.at().with(Axis.Z, 0).map(Limits::requireCoordinate);
        Vec3 along = words.along().with(Axis.Z, 0).map(Limits::requireCoordinate);
        double height = along.normalized().cross(words.upward()).z();
        if (along.length() == 0 || height == 0 || !Limits.allows(height)) {
            return Optional.empty();
        }
        Vec3 reading = along.times(Math.signum(height));
        return Optional.of(new LineDrawing.Text(
                words.text(),
                layer,
                rgb,
                at.x(),
                at.y(),
                Math.abs(height),
                along.length() / Math.abs(height),
                words.fitted(),
                Math.atan2(reading.y(), reading.x()),
                height < 0 ? 1 - words.across() : words.across(),
                words.up()));
    }

    private static final class Collector implements Expansion.Visitor {
        /** Long strokes are split, so that a small window finds few points. */
        private static final int MAX_PIECES = 128;

        final List<LineDrawing.Layer> layers = new ArrayList<>();
        final List<LineDrawing.Stroke> strokes = new ArrayList<>();
        final List<LineDrawing.Text> texts = new ArrayList<>();
        private final Map<String, Integer> numbers = new HashMap<>();
        private final Map<Entity.LineType, Dashes> dashes = new HashMap<>();
        private final DxfTables tables;

        Collector(DxfTables tables) {
            this.tables = tables;
        }

        @Override
        public void stroke(Entity.Style style, double[] xy) {
            for (int start = 0; start + 2 < xy.length; start += 2 * MAX_PIECES) {
                strokes.add(new LineDrawing.Stroke(
                        numberOf(style),
                        style.rgb(),
                        dashes.computeIfAbsent(style.lineType(), tables::dashes),
                        style.use() == Entity.Use.ANNOTATION,
                        Arrays.copyOfRange(xy, start, Math.min(xy.length, start + 2 * MAX_PIECES + 2))));
            }
        }

        @Override
        public void words(Entity.Style style, Entity.TextLine words, Transform placement) {
            textOf(words.placed(placement), numberOf(style), style.rgb()).ifPresent(texts::add);
        }

        private int numberOf(Entity.Style style) {
            return numbers.computeIfAbsent(style.shownWith(), name -> {
                layers.add(tables.layer(name));
                return layers.size() - 1;
            });
        }
    }
}
