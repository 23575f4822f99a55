package dev.skewer.io.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Lays out TEXT, MTEXT and attributes as single lines. */
final class Texts {
    /** A usual letter's width, as a share of the capitals' height. */
    private static final double LETTER_WIDTH = 0.66;

    private Texts() {}

    static List<Entity> single(DxfRecord record, Entity.Style style, DxfText strings) {
        int horizontal = record.whole(72);
        int vertical = record.whole(record.type.equals("TEXT") ? 73 : 74);
        boolean aligned = (horizontal != 0 || vertical != 0) && record.has(11);
        boolean fitted = horizontal == 3 || horizontal == 5;
        Vec3 at =
                !aligned ? record.point(10) : fitted ? record.point(10).lerp(record.point(11), 0.5) : record.point(11);
        double height = record.number(40, 1);
        Transform plane = record.plane();
        Vec3 along = direction(record.number(50, 0)).times(height);
        String text = strings.line(record.text(1));
        return text.isBlank()
                ? List.of()
                : List.of(new Entity.Words(
                        style,
                        text,
                        plane.point(at),
                        plane.direction(along).times(record.number(41, 1)),
                        plane.direction(Vec3.Z.cross(along)),
                        !aligned || horizontal == 0 ? 0 : horizontal == 2 ? 1 : 0.5,
                        !aligned ? 0 : vertical == 3 ? 1 : vertical == 2 || horizontal == 4 ? 0.5 : 0));
    }

    static List<Entity> multiple(DxfRecord record, Entity.Style style, DxfText strings) {
        StringBuilder raw = new StringBuilder();
        for (int index = record.indexOf(3, 0); index < record.size(); index = record.indexOf(3, index + 1)) {
            raw.append(record.textAt(index));
        }
        double height = record.number(40, 1);
        double letters = record.number(41, 0) / (LETTER_WIDTH * height);
        List<String> lines = strings.paragraphs(raw + record.text(1)).stream()
                .flatMap(paragraph -> wrapped(paragraph, letters).stream())
                .toList();
        Vec3 along = (record.point(11).length() > 0
                        ? record.point(11).normalized()
                        : record.plane().direction(direction(record.number(50, 0))))
                .times(height);
        Vec3 upward = record.normal().cross(along);
        int attachment = Math.max(1, Math.min(9, record.whole(71))) - 1;
        int row = attachment / 3;
        double pitch = 5.0 / 3 * record.number(44, 1);
        double top = (1 + pitch * (lines.size() - 1)) * row / 2;
        List<Entity> words = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            if (!lines.get(line).isBlank()) {
                words.add(new Entity.Words(
                        style,
                        lines.get(line),
                        record.point(10).plus(upward.times(top - line * pitch)),
                        along,
                        upward,
                        attachment % 3 / 2.0,
                        1));
            }
        }
        return words;
    }

    private static List<String> wrapped(String paragraph, double letters) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (letters >= 1 && paragraph.length() - start > letters) {
            int space = paragraph.lastIndexOf(' ', start + (int) letters);
            space = space > start ? space : paragraph.indexOf(' ', start + 1);
            if (space < 0) {
                break;
            }
            lines.add(paragraph.substring(start, space));
            start = space + 1;
        }
        lines.add(paragraph.substring(start));
        return lines;
    }

    private static Vec3 direction(double degrees) {
        return new Vec3(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0);
    }
}
