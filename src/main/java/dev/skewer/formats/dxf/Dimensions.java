package dev.skewer.formats.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a dimension from its defining points, for a file that has no block with its picture. It works in its plane. */
final class Dimensions {
    private static final double TURN = 2 * Math.PI;

    private final DxfRecord record;
    private final Entity.Style style;
    private final DxfFile file;
    private final DimensionStyle format;
    private final Transform plane;
    private final List<Entity> entities = new ArrayList<>();

    private Dimensions(DxfRecord record, Entity.Style style, DxfFile file) {
        this.record = record;
        this.style = style;
        this.file = file;
        this.format = new DimensionStyle(record, file.tables);
        this.plane = record.plane()
                .times(Transform.translation(Vec3.Z.times(record.normal().dot(record.point(10)))));
    }

    static List<Entity> of(DxfRecord record, Entity.Style style, DxfFile file) {
        Dimensions dimension = new Dimensions(record, style, file);
        dimension.draw();
        return dimension.entities;
    }

    private void draw() {
        if (record.type.equals("ARC_DIMENSION")) {
            betweenPoints(true);
        } else if (record.type.equals("LARGE_RADIAL_DIMENSION")) {
            straight(point(13), point(15), "R" + format.length(point(10).distanceTo(point(15))));
        } else {
            switch (record.whole(70) & 7) {
                case 0 -> linear(Texts.direction(record.number(50, 0)));
                case 1 -> linear(directionOf(point(14).minus(point(13))));
                case 2 -> betweenLines();
                case 3 ->
                    straight(
                            point(10),
                            point(15),
                            "%%c" + format.length(point(10).distanceTo(point(15))));
                case 4 ->
                    straight(point(10), point(15), "R" + format.length(point(10).distanceTo(point(15))));
                case 5 -> betweenPoints(false);
                default -> ordinate();
            }
        }
    }

    private void linear(Vec3 along) {
        Vec3 from = point(10).plus(along.times(point(13).minus(point(10)).dot(along)));
        Vec3 to = point(10).plus(along.times(point(14).minus(point(10)).dot(along)));
        line(point(13), from);
        line(point(14), to);
        straight(from, to, format.length(from.distanceTo(to)));
    }

    private void straight(Vec3 from, Vec3 to, String measured) {
        Vec3 along = directionOf(to.minus(from));
        double height = format.textHeight(from.distanceTo(to));
        line(from, to);
        tick(from, along, height);
        tick(to, along, height);
        text(measured, from.lerp(to, 0.5), along, height);
    }

    /** Flag 64 asks for x. Code 51 holds the turn of the axes, negated. */
    private void ordinate() {
        Vec3 x = Texts.direction(-record.number(51, 0));
        Vec3 axis = (record.whole(70) & 64) != 0 ? x : Vec3.Z.cross(x);
        line(point(13), point(14));
        text(
                format.length(Math.abs(point(13).minus(point(10)).dot(axis))),
                point(14),
                Vec3.Z.cross(axis),
                format.textHeight(5 * point(13).distanceTo(point(14))));
    }

    /** Of the four angles that two lines make, the one in which the arc's point lies. */
    private void betweenLines() {
        Vec3 first = point(14).minus(point(13));
        Vec3 second = point(10).minus(point(15));
        double cross = first.cross(second).z();
        if (Math.abs(cross) > 1e-9 * first.length() * second.length()) {
            Vec3 vertex = point(13)
                    .plus(first.times(point(15).minus(point(13)).cross(second).z() / cross));
            Vec3 arm = record.point(16).with(Axis.Z, 0).minus(vertex);
            List<Vec3> rays = Stream.of(first, second, first.negated(), second.negated())
                    .sorted((a, b) -> Double.compare(sweep(arm, a), sweep(arm, b)))
                    .toList();
            double sweep = sweep(rays.get(3), rays.get(0));
            arc(vertex, directionOf(rays.get(3)).times(arm.length()), sweep, format.angle(sweep));
        }
    }

    private void betweenPoints(boolean length) {
        Vec3 vertex = point(15);
        Vec3 first = point(13).minus(vertex);
        Vec3 second = point(14).minus(vertex);
        Vec3 arm = point(10).minus(vertex);
        boolean forward = sweep(first, arm) <= sweep(first, second);
        double sweep = forward ? sweep(first, second) : sweep(second, first);
        for (Vec3 ray : List.of(first, second)) {
            line(vertex.plus(ray), vertex.plus(directionOf(ray).times(arm.length())));
        }
        arc(
                vertex,
                directionOf(forward ? first : second).times(arm.length()),
                sweep,
                length ? format.length(sweep * first.length()) : format.angle(sweep));
    }

    private void arc(Vec3 centre, Vec3 start, double sweep, String measured) {
        double height = format.textHeight(2 * start.length());
        entities.add(new Entity.Drawn(
                style,
                new Curve.Arc(
                        plane.point(centre), plane.direction(start), plane.direction(Vec3.Z.cross(start)), 0, sweep)));
        for (int half = 0; half <= 2; half++) {
            Vec3 arm =
                    Transform.rotation(Vec3.Z, Math.toDegrees(sweep * half / 2)).direction(start);
            Vec3 along = directionOf(Vec3.Z.cross(arm));
            if (half == 1) {
                text(measured, centre.plus(arm), along, height);
            } else {
                tick(centre.plus(arm), along, height);
            }
        }
    }

    /** Above {@code middle}, unless the file places it. In the file's own text, {@code <>} stands for the measurement. */
    private void text(String measured, Vec3 middle, Vec3 direction, double height) {
        boolean backwards = direction.x() < -1e-9 || (direction.x() < 1e-9 && direction.y() < 0);
        Vec3 along = record.number(53, 0) != 0
                ? Texts.direction(record.number(53, 0))
                : backwards ? direction.negated() : direction;
        Vec3 given = record.point(11).with(Axis.Z, 0);
        entities.addAll(Texts.paragraphs(
                file.strings.paragraphs(
                        record.text(1).isEmpty() ? measured : record.text(1).replace("<>", measured)),
                style,
                new Texts.TextFrame(
                        plane.point(
                                given.length() > 0
                                        ? given
                                        : middle.plus(Vec3.Z.cross(along).times(height))),
                        plane.direction(along),
                        record.normal(),
                        height,
                        0,
                        Texts.TextFrame.MIDDLE,
                        1)));
    }

    private void tick(Vec3 at, Vec3 along, double height) {
        Vec3 half = along.plus(Vec3.Z.cross(along)).times(height / 3);
        line(at.minus(half), at.plus(half));
    }

    private void line(Vec3 from, Vec3 to) {
        entities.add(new Entity.Drawn(style, new Curve.Points(List.of(plane.point(from), plane.point(to)))));
    }

    /** One of the points that the file gives in the world. Those of codes 11 and 16 are in the plane already. */
    private Vec3 point(int code) {
        return plane.transposed(record.point(code)).with(Axis.Z, 0);
    }

    private static Vec3 directionOf(Vec3 vector) {
        return vector.length() > 0 ? vector.normalized() : Vec3.X;
    }

    /** Anticlockwise, from 0 to a whole turn. */
    private static double sweep(Vec3 from, Vec3 to) {
        return (Math.atan2(from.cross(to).z(), from.dot(to)) + TURN) % TURN;
    }
}
