package dev.skewer.formats.dxf;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Lays out TEXT, MTEXT and attributes as single lines. */
final class Texts {
    /** A usual letter's width, as a share of the capitals' height. */
    private static final double LETTER_WIDTH = 0.66;

    private static final int ALIGNED = 3;
    private static final int FIT = 5;

    private Texts() {}

    /**
     * Where paragraphs go.
     *
     * @param width at which they wrap, or 0
     * @param attachment which part of them is at the point: from 1, the top left, by rows to 9
     */
    record TextFrame(
            Vec3 at, Vec3 direction, Vec3 normal, double height, double width, int attachment, double spacing) {
        static final int MIDDLE = 5;
    }

    /** One of several lines embeds an MTEXT, and has only the first line as its own text. */
    static List<? extends Entity> attribute(DxfRecord whole, Entity.Style style, DxfText strings) {
        return whole.embedded().has(1)
                ? multiple(whole.embedded(), style, strings)
                : single(whole.own(), strings.line(whole.own().text(1)), style);
    }

    static List<Entity.TextLine> single(DxfRecord record, String text, Entity.Style style) {
        if (text.isBlank()) {
            return List.of();
        }
        int horizontal = record.whole(72);
        int vertical = record.whole(record.type.equals("TEXT") ? 73 : 74);
        boolean aligned = (horizontal != 0 || vertical != 0) && record.has(11);
        double height = record.number(40, 1);
        Vec3 baseline = record.point(11).minus(record.point(10)).with(Axis.Z, 0);
        if (aligned && (horizontal == ALIGNED || horizontal == FIT) && baseline.length() > 0) {
            // Aligned text grows with its baseline. Not every program stores the height that results.
            double natural = baseline.length() / (LETTER_WIDTH * text.length());
            boolean stale = horizontal == ALIGNED && (height < natural / 2 || height > 2 * natural);
            Vec3 upward = Vec3.Z.cross(baseline.normalized()).times(stale ? natural : height);
            return List.of(new Entity.TextLine(style, text, record.point(10), baseline, upward, 0, 0, true)
                    .placed(record.plane()));
        }
        Vec3 along = direction(record.number(50, 0)).times(height);
        return List.of(new Entity.TextLine(
                        style,
                        text,
                        record.point(aligned ? 11 : 10),
                        along.times(record.number(41, 1)),
                        Vec3.Z.cross(along),
                        !aligned || horizontal == 0 ? 0 : horizontal == 2 ? 1 : 0.5,
                        !aligned ? 0 : vertical == 3 ? 1 : vertical == 2 || horizontal == 4 ? 0.5 : 0,
                        false)
                .placed(record.plane()));
    }

    static List<Entity> multiple(DxfRecord record, Entity.Style style, DxfText strings) {
        StringBuilder raw = new StringBuilder();
        for (int index = record.indexOf(3, 0); index < record.size(); index = record.indexOf(3, index + 1)) {
            raw.append(record.textAt(index));
        }
        return paragraphs(
                strings.paragraphs(raw + record.text(1)),
                style,
                new TextFrame(
                        record.point(10),
                        record.point(11).length() > 0
                                ? record.point(11).normalized()
                                : record.plane().direction(direction(record.number(50, 0))),
                        record.normal(),
                        record.number(40, 1),
                        record.number(41, 0),
                        record.whole(71),
                        record.number(44, 1)));
    }

    static List<Entity> paragraphs(List<String> paragraphs, Entity.Style style, TextFrame frame) {
        double letters = frame.width / (LETTER_WIDTH * frame.height);
        List<String> lines = paragraphs.stream()
                .flatMap(paragraph -> wrapped(paragraph, letters).stream())
                .toList();
        Vec3 along = frame.direction.times(frame.height);
        Vec3 upward = frame.normal.cross(along);
        int attachment = Math.max(1, Math.min(9, frame.attachment)) - 1;
        int row = attachment / 3;
        double pitch = 5.0 / 3 * frame.spacing;
        double top = (1 + pitch * (lines.size() - 1)) * row / 2;
        List<Entity> words = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            if (!lines.get(line).isBlank()) {
                words.add(new Entity.TextLine(
                        style,
                        lines.get(line),
                        frame.at.plus(upward.times(top - line * pitch - row / 2.0)),
                        along,
                        upward,
                        attachment % 3 / 2.0,
                        1 - row / 2.0,
                        false));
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

    static Vec3 direction(double degrees) {
        return new Vec3(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0);
    }
}
