package dev.skewer.formats.dxf;

import dev.skewer.formats.dxf.Entity.Use;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the records of model space or of one block into entities. */
final class EntityReader {
    final List<Entity> entities = new ArrayList<>();

    /** How many there are of each kind that is not drawn. */
    final Map<String, Integer> skipped = new TreeMap<>();

    /** The attributes that the block defines, by handle. */
    final Map<String, DxfRecord> templates = new HashMap<>();

    private final DxfFile file;
    private final List<Curve.Vertex> vertices = new ArrayList<>();
    private final List<int[]> faces = new ArrayList<>();
    private final List<Entity> attributes = new ArrayList<>();

    /** Dimensions and multileaders that refer to blocks, which the file may define later or never. */
    private final List<DxfRecord> waiting = new ArrayList<>();

    /** The POLYLINE or INSERT that vertices or attributes belong to. */
    private @Nullable DxfRecord owner;

    EntityReader(DxfFile file) {
        this.file = file;
    }

    void read(DxfRecord whole) {
        DxfRecord record = whole.own();
        if (record.type.equals("VERTEX")) {
            if (owner != null) {
                vertex(record, owner);
            }
        } else if (record.type.equals("ATTRIB")) {
            if (owner != null && isShown(record) && (record.whole(70) & 1) == 0) {
                attributes.addAll(Texts.attribute(whole, style(record, Use.ANNOTATION), file.strings));
            }
        } else {
            finish();
            if (isShown(record)) {
                readShown(record, whole);
            }
        }
    }

    /** Flag 128 alone marks a polyface's face, and 16 a fitted spline's control point, which is not on the line. */
    private void vertex(DxfRecord vertex, DxfRecord polyline) {
        int flags = vertex.whole(70);
        if ((flags & (128 | 64)) == 128 && vertex.has(71)) {
            faces.add(IntStream.rangeClosed(71, 74)
                    .map(vertex::whole)
                    .filter(number -> number != 0)
                    .toArray());
        } else if ((flags & 16) == 0) {
            vertices.add(new Curve.Vertex(
                    vertex.point(10),
                    vertex.number(42, 0),
                    vertex.number(40, polyline.number(40, 0)),
                    vertex.number(41, polyline.number(41, 0))));
        }
    }

    /** Ends a polyline or an insert that is under way. */
    void finish() {
        if (owner != null && owner.type.equals("INSERT")) {
            insert(owner);
        } else if (owner != null) {
            int flags = owner.whole(70);
            List<Vec3> points = vertices.stream().map(Curve.Vertex::point).toList();
            if ((flags & 64) != 0) {
                add(owner, Use.MEASURED, Faces.polyface(owner, points, faces));
            } else if ((flags & 16) != 0) {
                add(owner, Use.MEASURED, Faces.grid(owner, points));
            } else if ((flags & 8) != 0) {
                add(owner, Use.MEASURED, Curve.polyline(vertices, (flags & 1) != 0, Transform.IDENTITY));
            } else {
                polyline(
                        owner, vertices, owner.plane().times(Transform.translation(Vec3.Z.times(owner.number(30, 0)))));
            }
        }
        owner = null;
        vertices.clear();
        faces.clear();
        attributes.clear();
    }

    /** Adds what had to wait until every block was known. */
    void resolve() {
        for (DxfRecord record : waiting) {
            if (!record.type.endsWith("DIMENSION")) {
                if (!entities.addAll(Multileaders.of(record, style(record, Use.ANNOTATION), file))) {
                    skipped.merge(record.type, 1, Integer::sum);
                }
            } else if (!addPicture(record)) {
                entities.addAll(Dimensions.of(record, style(record, Use.ANNOTATION), file));
            }
        }
        waiting.clear();
    }

    /** Not switched off, as the unused parts of a dynamic block are. */
    private static boolean isShown(DxfRecord record) {
        return record.whole(60) == 0;
    }

    private void readShown(DxfRecord record, DxfRecord whole) {
        switch (record.type) {
            case "LINE" -> add(record, Use.MEASURED, Curves.line(record));
            case "ARC", "CIRCLE" -> add(record, Use.MEASURED, Curves.arc(record));
            case "ELLIPSE" -> add(record, Use.MEASURED, Curves.ellipse(record));
            case "LWPOLYLINE" ->
                polyline(record, Curves.vertices(record, record.number(38, 0), record.number(43, 0)), record.plane());
            case "SPLINE" -> add(record, Use.MEASURED, List.of(new Curve.Points(Splines.of(record))));
            case "POLYLINE", "INSERT" -> owner = record;
            case "3DFACE" -> add(record, Use.MEASURED, Faces.single(record));
            case "MESH" -> add(record, Use.MEASURED, Faces.mesh(record));
            case "MLINE" -> add(record, Use.TRACED, Curves.multiline(record));
            case "SOLID", "TRACE" -> add(record, Use.ANNOTATION, Curves.solid(record));
            case "HATCH" -> add(record, Use.ANNOTATION, Curves.hatch(record));
            case "LEADER" -> add(record, Use.ANNOTATION, List.of(new Curve.Points(record.points(10))));
            case "TEXT" ->
                entities.addAll(Texts.single(record, file.strings.line(record.text(1)), style(record, Use.ANNOTATION)));
            case "MTEXT" -> entities.addAll(Texts.multiple(record, style(record, Use.ANNOTATION), file.strings));
            case "ATTDEF" -> {
                // Only a constant one shows; the others are templates for an insert's attributes.
                if ((record.whole(70) & 3) == 2) {
                    entities.addAll(Texts.attribute(whole, style(record, Use.ANNOTATION), file.strings));
                } else if ((record.whole(70) & 1) == 0) {
                    templates.put(record.handle(5), record);
                }
            }
            case "DIMENSION", "ARC_DIMENSION", "LARGE_RADIAL_DIMENSION" -> {
                if (!addPicture(record)) {
                    waiting.add(record);
                }
            }
            case "MULTILEADER", "MLEADER" -> waiting.add(record);
            case "ACAD_TABLE" -> {
                if (record.text(2).isBlank()) {
                    skipped.merge(record.type, 1, Integer::sum);
                } else {
                    addAnnotation(record, record.point(10));
                }
            }
            case "SEQEND", "VIEWPORT" -> {}
            default -> {
                // The points that define dimensions are never printed.
                if (!record.text(8).trim().equalsIgnoreCase("defpoints")) {
                    skipped.merge(record.type, 1, Integer::sum);
                }
            }
        }
    }

    private void polyline(DxfRecord record, List<Curve.Vertex> corners, Transform plane) {
        boolean closed = (record.whole(70) & 1) != 0;
        add(record, Use.MEASURED, Curve.polyline(corners, closed, plane));
        add(record, Use.TRACED, WidePolylines.outline(corners, closed, plane));
    }

    private void insert(DxfRecord record) {
        Transform turned = record.plane()
                .times(Transform.translation(record.point(10)))
                .times(Transform.rotation(Vec3.Z, record.number(50, 0)));
        Vec3 scale = new Vec3(record.number(41, 1), record.number(42, 1), record.number(43, 1))
                .map(factor -> factor == 0 ? 1 : factor);
        double across = record.number(44, 0);
        double up = record.number(45, 0);
        entities.add(new Entity.Insert(
                style(record, Use.MEASURED),
                blockName(record),
                turned.times(Transform.scaling(scale)),
                across == 0 ? 1 : Math.max(1, (int) record.number(70, 1)),
                up == 0 ? 1 : Math.max(1, (int) record.number(71, 1)),
                turned.column(Axis.X).times(across),
                turned.column(Axis.Y).times(up),
                record.handle(360),
                List.copyOf(attributes)));
    }

    /** False if the dimension has no block that draws it. */
    private boolean addPicture(DxfRecord dimension) {
        DxfFile.Block block = file.blocks.get(blockName(dimension));
        if (block == null || block.content().entities.isEmpty()) {
            return false;
        }
        addAnnotation(dimension, dimension.plane().point(dimension.point(12)));
        return true;
    }

    private void addAnnotation(DxfRecord record, Vec3 offset) {
        entities.add(
                Entity.Insert.once(style(record, Use.ANNOTATION), blockName(record), Transform.translation(offset)));
    }

    private String blockName(DxfRecord record) {
        return file.strings.decode(record.text(2)).strip();
    }

    private void add(DxfRecord record, Use use, List<Curve> curves) {
        Entity.Style style = style(record, use);
        for (Curve curve : curves) {
            if (curve.count(1) > 1) {
                entities.add(new Entity.Drawn(style, curve));
            }
        }
    }

    private Entity.Style style(DxfRecord record, Use use) {
        int index = (int) record.number(62, 256);
        int rgb = record.has(420)
                ? record.whole(420) & 0xffffff
                : index == 256 ? Entity.Style.BY_LAYER : index == 0 ? Entity.Style.BY_BLOCK : IndexColors.rgb(index);
        String name = record.text(6).trim().toUpperCase(Locale.ROOT);
        double scale = record.number(48, 1);
        Entity.LineType type = name.isEmpty() && scale == 1
                ? Entity.LineType.BY_LAYER
                : new Entity.LineType(name.isEmpty() ? Entity.LineType.BY_LAYER.name() : name, scale);
        return new Entity.Style(file.tables.layerNamed(record.text(8)), null, rgb, type, use);
    }
}
