package dev.skewer.io.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.dxf.Entity.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the records of model space or of one block into entities. */
final class EntityReader {
    final List<Entity> entities = new ArrayList<>();

    /** How many there are of each kind that is not drawn. */
    final Map<String, Integer> skipped = new TreeMap<>();

    private final DxfText strings;
    private final UnaryOperator<String> layerNames;
    private final List<Curve.Vertex> vertices = new ArrayList<>();

    /** The POLYLINE or INSERT that vertices or attributes belong to. */
    private @Nullable DxfRecord owner;

    EntityReader(DxfText strings, UnaryOperator<String> layerNames) {
        this.strings = strings;
        this.layerNames = layerNames;
    }

    void read(DxfRecord record) {
        if (record.type.equals("VERTEX")) {
            // Flag 16 marks a fitted spline's control point, which is not on the line.
            if ((record.whole(70) & 16) == 0) {
                vertices.add(new Curve.Vertex(record.point(10), record.number(42, 0)));
            }
        } else if (record.type.equals("ATTRIB")) {
            if (owner != null && isShown(record) && (record.whole(70) & 1) == 0) {
                entities.addAll(Texts.single(
                        record, style(record, Use.ANNOTATION).within(style(owner, Use.ANNOTATION)), strings));
            }
        } else {
            finish();
            if (isShown(record)) {
                readShown(record);
            }
        }
    }

    /** Ends a polyline that is under way. */
    void finish() {
        if (owner != null && owner.type.equals("POLYLINE")) {
            int flags = owner.whole(70);
            if ((flags & (16 | 64)) != 0) {
                skipped.merge("3D mesh", 1, Integer::sum);
            } else {
                Transform plane = (flags & 8) != 0
                        ? Transform.IDENTITY
                        : owner.plane().times(Transform.translation(Vec3.Z.times(owner.number(30, 0))));
                add(owner, Use.MEASURED, Curve.polyline(vertices, (flags & 1) != 0, plane));
            }
        }
        owner = null;
        vertices.clear();
    }

    /** Neither in paper space nor switched off, as the unused parts of a dynamic block are. */
    private static boolean isShown(DxfRecord record) {
        return record.whole(67) == 0 && record.whole(60) == 0;
    }

    private void readShown(DxfRecord record) {
        switch (record.type) {
            case "LINE" -> add(record, Use.MEASURED, Curves.line(record));
            case "ARC", "CIRCLE" -> add(record, Use.MEASURED, Curves.arc(record));
            case "ELLIPSE" -> add(record, Use.MEASURED, Curves.ellipse(record));
            case "LWPOLYLINE" -> add(record, Use.MEASURED, Curves.lightPolyline(record));
            case "SPLINE" -> add(record, Use.MEASURED, List.of(new Curve.Points(Splines.of(record))));
            case "POLYLINE" -> owner = record;
            case "MLINE" -> add(record, Use.TRACED, Curves.multiline(record));
            case "SOLID", "TRACE" -> add(record, Use.ANNOTATION, Curves.solid(record));
            case "HATCH" -> add(record, Use.ANNOTATION, Curves.hatch(record));
            case "LEADER" -> add(record, Use.ANNOTATION, List.of(new Curve.Points(record.points(10))));
            case "TEXT" -> entities.addAll(Texts.single(record, style(record, Use.ANNOTATION), strings));
            case "MTEXT" -> entities.addAll(Texts.multiple(record, style(record, Use.ANNOTATION), strings));
            case "ATTDEF" -> {
                // Only a constant one shows; the others are templates for an insert's attributes.
                if ((record.whole(70) & 3) == 2) {
                    entities.addAll(Texts.single(record, style(record, Use.ANNOTATION), strings));
                }
            }
            case "INSERT" -> insert(record);
            case "DIMENSION", "ARC_DIMENSION", "LARGE_RADIAL_DIMENSION" ->
                annotationBlock(record, record.plane().point(record.point(12)));
            case "ACAD_TABLE" -> annotationBlock(record, record.point(10));
            case "SEQEND", "VIEWPORT" -> {}
            default -> {
                // The points that define dimensions are never printed.
                if (!record.text(8).trim().equalsIgnoreCase("defpoints")) {
                    skipped.merge(record.type, 1, Integer::sum);
                }
            }
        }
    }

    private void insert(DxfRecord record) {
        owner = record;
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
                turned.column(Axis.Y).times(up)));
    }

    private void annotationBlock(DxfRecord record, Vec3 offset) {
        if (record.text(2).isBlank()) {
            skipped.merge(record.type, 1, Integer::sum);
        } else {
            entities.add(new Entity.Insert(
                    style(record, Use.ANNOTATION),
                    blockName(record),
                    Transform.translation(offset),
                    1,
                    1,
                    Vec3.ZERO,
                    Vec3.ZERO));
        }
    }

    private String blockName(DxfRecord record) {
        return strings.decode(record.text(2)).strip();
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
        return new Entity.Style(layerNames.apply(record.text(8)), rgb, use);
    }
}
