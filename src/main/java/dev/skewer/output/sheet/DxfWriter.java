package dev.skewer.output.sheet;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Writes a sheet as DXF 2007, at the model's size. What belongs to the paper is enlarged to match. */
public final class DxfWriter implements Figure.Painter<IOException> {
    /** The only widths that DXF has, in hundredths of a millimetre. */
    private static final int[] WEIGHTS = {
        5, 9, 13, 15, 18, 20, 25, 30, 35, 40, 50, 53, 60, 70, 80, 90, 100, 106, 120, 140, 158, 200, 211
    };

    private static final int ROTATED = 0;
    private static final int ALIGNED = 1;
    private static final int OWN_BLOCK = 32;
    private static final int TEXT_PLACED = 128;
    private static final int MIDDLE_CENTRE = 5;

    private final DxfTags tags;
    private final Sheet sheet;
    private final DxfFrame frame;
    private final IdentityHashMap<Figure.Dimension, String> blocks = new IdentityHashMap<>();
    private Space space = Space.PAPER;
    private String layer = "0";

    private DxfWriter(DxfTags tags, Sheet sheet, DxfFrame frame) {
        this.tags = tags;
        this.sheet = sheet;
        this.frame = frame;
    }

    public static void write(Sheet sheet, DxfFrame frame, Writer out) throws IOException {
        new DxfWriter(new DxfTags(out), sheet, frame).write();
    }

    private void write() throws IOException {
        List<String> names = new ArrayList<>();
        List<DxfDimensionStyle> styles = new ArrayList<>();
        for (Figure.Dimensions dimensions :
                sheet.layers().stream().flatMap(DxfWriter::dimensionsOn).toList()) {
            styles.add(styleFor(dimensions.unit()));
            for (Figure.Dimension dimension : dimensions.all()) {
                names.add("*D" + (names.size() + 1));
                blocks.put(dimension, names.get(names.size() - 1));
            }
        }
        tags.begin(
                extents(),
                frame.unit(),
                sheet.layers().stream().map(DxfWriter::nameOf).toList(),
                styles,
                names);
        for (Sheet.Layer each : sheet.layers()) {
            enter(each);
            for (Figure.Dimension dimension :
                    dimensionsOn(each).flatMap(some -> some.all().stream()).toList()) {
                tags.beginBlock(blockOf(dimension));
                paint(dimension.lines());
                paint(dimension.number());
                tags.endBlock();
            }
        }
        tags.beginEntities();
        for (Sheet.Layer each : sheet.layers()) {
            enter(each);
            paint(each.figures());
        }
        tags.end();
    }

    @Override
    public void dimensions(Figure.Dimensions dimensions) throws IOException {
        for (Figure.Dimension dimension : dimensions.all()) {
            Vec3 line = dimension.end().minus(dimension.start());
            Vec3 along = line.normalized();
            Vec3 span = dimension.to().minus(dimension.from());
            boolean aligned = span.cross(along).length() < 1e-9 * span.length();
            // What slopes out of the sheet cannot be measured on it, so it keeps its number as text.
            double measured = Math.abs(span.dot(along))
                    * space.millimetres()
                    / sheet.model().millimetres();
            boolean measurable = Math.abs(measured - dimension.length()) < 2e-5;
            Optional<Vec3> number =
                    only(Figure.Text.class, dimension.number()).findFirst().map(text -> within(text, 0.5, 0.5));
            begin("DIMENSION", Ink.BLACK);
            tags.put(100, "AcDbDimension", 2, blockOf(dimension));
            tags.point(10, inFile(dimension.end()));
            tags.point(11, inFile(number.orElse(dimension.start().lerp(dimension.end(), 0.5))));
            tags.put(70, (aligned ? ALIGNED : ROTATED) | OWN_BLOCK | (number.isPresent() ? TEXT_PLACED : 0));
            tags.put(71, MIDDLE_CENTRE, 42, frame.length(measured), 1, measurable ? "" : dimension.text());
            tags.put(3, styleFor(dimensions.unit()).name(), 100, "AcDbAlignedDimension");
            tags.point(13, inFile(dimension.from()));
            tags.point(14, inFile(dimension.to()));
            // Some programs read the angle of an aligned one too.
            tags.put(50, frame.degrees(Math.atan2(along.y(), along.x())));
            if (!aligned) {
                tags.put(100, "AcDbRotatedDimension");
            }
        }
    }

    @Override
    public void strokes(Figure.Strokes strokes) throws IOException {
        Pen pen = strokes.pen();
        int weight = IntStream.of(WEIGHTS)
                .filter(known -> known >= 100 * pen.width() - 1)
                .findFirst()
                .orElse(WEIGHTS[WEIGHTS.length - 1]);
        for (double[] line : strokes.lines()) {
            begin("LWPOLYLINE", pen.ink());
            if (pen.dash() > 0) {
                tags.put(6, DxfTags.DASHED, 48, fromPaper(pen.dash()));
            }
            tags.put(370, weight, 100, "AcDbPolyline", 90, line.length / 2, 70, strokes.closed() ? 1 : 0);
            points(line);
        }
    }

    @Override
    public void fill(Figure.Fill fill) throws IOException {
        // White only clears the paper behind text. On a CAD program's black screen it would hide the text.
        if (fill.ink().rgb() == Ink.WHITE.rgb()) {
            return;
        }
        for (List<double[]> area : fill.areas()) {
            begin("HATCH", fill.ink());
            tags.put(100, "AcDbHatch", 10, 0, 20, 0, 30, 0, 210, 0, 220, 0, 230, 1);
            tags.put(2, "SOLID", 70, 1, 71, 0, 91, area.size());
            for (int ring = 0; ring < area.size(); ring++) {
                tags.put(92, ring == 0 ? 3 : 2, 72, 0, 73, 1, 93, area.get(ring).length / 2);
                points(area.get(ring));
                tags.put(97, 0);
            }
            tags.put(75, 0, 76, 1, 98, 0);
        }
    }

    @Override
    public void text(Figure.Text text) throws IOException {
        TextStyle style = text.style();
        Vec3 at = new Vec3(text.x(), text.y(), 0);
        begin("TEXT", style.ink());
        tags.put(100, "AcDbText");
        tags.point(10, inFile(within(text, 0, 0)));
        tags.put(40, fromPaper(style.size() * Lettering.CAPITALS));
        tags.put(1, escaped(text.text()), 50, frame.degrees(text.angle()), 7, DxfTextStyle.of(text.text()).title);
        tags.put(72, (int) (2 * style.align().share()));
        tags.point(11, inFile(at));
        tags.put(100, "AcDbText");
    }

    /** The point at these shares of its width and of its capitals' height. */
    private Vec3 within(Figure.Text text, double across, double up) {
        TextStyle style = text.style();
        Vec3 along = new Vec3(Math.cos(text.angle()), Math.sin(text.angle()), 0).times(1 / space.millimetres());
        return new Vec3(text.x(), text.y(), 0)
                .plus(along.times((across - style.align().share()) * Lettering.width(text.text(), style.size())))
                .plus(Vec3.Z.cross(along).times(up * style.size() * Lettering.CAPITALS));
    }

    /** Black is left to the layer, whose colour is black on paper and white on a black screen. */
    private void begin(String kind, Ink ink) throws IOException {
        Job.checkCancelled();
        tags.entity(kind, layer);
        if (ink.rgb() != Ink.BLACK.rgb()) {
            tags.put(420, ink.rgb());
        }
        if (ink.opacity() < 1) {
            tags.put(440, 0x02000000 | (int) Math.round(255 * ink.opacity()));
        }
    }

    private void points(double[] line) throws IOException {
        for (int at = 0; at < line.length; at += 2) {
            Vec3 point = inFile(new Vec3(line[at], line[at + 1], 0));
            tags.put(10, point.x(), 20, point.y());
        }
    }

    private void enter(Sheet.Layer next) {
        space = next.space();
        layer = nameOf(next);
    }

    private Vec3 inFile(Vec3 point) {
        Space model = sheet.model();
        return frame.point(model.xAt(space.paperX(point.x())), model.yAt(space.paperY(point.y())));
    }

    private double fromPaper(double millimetres) {
        return frame.length(millimetres / sheet.model().millimetres());
    }

    private Envelope extents() {
        Envelope extents = new Envelope();
        for (int corner = 0; corner < 4; corner++) {
            Vec3 point = frame.point(
                    sheet.model().xAt(corner < 2 ? 0 : sheet.width()),
                    sheet.model().yAt(corner % 2 == 0 ? 0 : sheet.height()));
            extents.expandToInclude(point.x(), point.y());
        }
        return extents;
    }

    private String blockOf(Figure.Dimension dimension) {
        return Objects.requireNonNull(blocks.get(dimension));
    }

    private DxfDimensionStyle styleFor(LengthUnit unit) {
        return new DxfDimensionStyle(unit, fromPaper(1), frame.placement().scale());
    }

    private static Stream<Figure.Dimensions> dimensionsOn(Sheet.Layer layer) {
        return only(Figure.Dimensions.class, layer.figures());
    }

    private static <F extends Figure> Stream<F> only(Class<F> kind, List<Figure> figures) {
        return figures.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static String nameOf(Sheet.Layer layer) {
        return layer.name().replaceAll("[<>/\\\\\":;?*|=`,\\p{Cc}]", "_");
    }

    /** So that nothing in a user's text is read as a code: {@code ^J}, {@code %%d} or {@code \\U+0041}. */
    private static String escaped(String text) {
        String plain = text.replace("^", "^ ").replaceAll("\\\\(?=[UuMm]\\+)", "\\\\U+005C");
        return plain.contains("%%") ? plain.replace("%", "%%%") : plain;
    }
}
