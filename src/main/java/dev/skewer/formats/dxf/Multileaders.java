package dev.skewer.formats.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A multileader's lines, and the text or block that they lead to. Its nested sections use the same codes over again. */
final class Multileaders {
    private Multileaders() {}

    static List<Entity> of(DxfRecord record, Entity.Style style, DxfFile file) {
        int start = record.indexOf(300, "CONTEXT_DATA{", 0);
        int end = record.indexOf(301, start);
        DxfRecord context = record.slice(start, end);
        DxfRecord rest = record.slice(end, record.size());
        DxfRecord content = context.slice(0, context.indexOf(302, 0));
        List<Entity> entities = new ArrayList<>();
        // Lines of type 0 are invisible.
        if (rest.number(170, 1) != 0) {
            for (int at = context.indexOf(302, 0); at < context.size(); at = context.indexOf(302, at + 1)) {
                lines(context.slice(at, context.indexOf(302, at + 1)), rest.number(291, 1) != 0)
                        .forEach(points -> entities.add(new Entity.Drawn(style, new Curve.Points(points))));
            }
        }
        if (content.has(304)) {
            entities.addAll(text(content, style, file.strings));
        } else if (content.has(341)) {
            entities.addAll(block(content, rest, style, file));
        }
        return entities;
    }

    /** Each line ends at the landing, from which a short dogleg runs on to the content. */
    private static List<List<Vec3>> lines(DxfRecord leader, boolean dogleg) {
        DxfRecord landing = leader.slice(0, leader.indexOf(304, 0));
        List<List<Vec3>> lines = new ArrayList<>();
        for (int at = leader.indexOf(304, 0); at < leader.size(); at = leader.indexOf(304, at + 1)) {
            List<Vec3> points = new ArrayList<>(
                    leader.slice(at, leader.indexOf(304, at + 1)).points(10));
            points.addAll(landing.points(10));
            lines.add(points);
        }
        if (dogleg && landing.has(10)) {
            lines.add(List.of(
                    landing.point(10), landing.point(10).plus(landing.point(11).times(landing.number(40, 0)))));
        }
        return lines.stream().filter(points -> points.size() > 1).toList();
    }

    /** It hangs from its point, to the left, the middle or the right. */
    private static List<Entity> text(DxfRecord content, Entity.Style style, DxfText strings) {
        return Texts.paragraphs(
                strings.paragraphs(content.text(304)),
                style,
                new Texts.TextFrame(
                        content.point(12),
                        content.point(13).length() > 0
                                ? content.point(13).normalized()
                                : Texts.direction(Math.toDegrees(content.number(42, 0))),
                        content.normal(11),
                        content.number(41, 1),
                        content.number(43, 0),
                        Math.min(3, content.whole(171)),
                        content.number(45, 1)));
    }

    /** After the context, each code 330 names one of the block's attributes, and the next 302 gives its text. */
    private static List<Entity> block(DxfRecord content, DxfRecord rest, Entity.Style style, DxfFile file) {
        String name = file.tables.blockName(content.handle(341));
        Transform placement = Transform.translation(content.point(15))
                .times(DxfRecord.planeOf(content.normal(14)))
                .times(Transform.rotation(Vec3.Z, Math.toDegrees(content.number(46, 0))))
                .times(Transform.scaling(content.point(16).map(factor -> factor == 0 ? 1 : factor)));
        List<Entity> entities = new ArrayList<>(List.of(Entity.Insert.once(style, name, placement)));
        DxfFile.Block block = file.blocks.get(name);
        for (int at = rest.indexOf(330, 0); block != null && at < rest.size(); at = rest.indexOf(330, at + 1)) {
            DxfRecord template = block.content().templates.get(rest.handleAt(at));
            if (template != null) {
                Transform fromBlock =
                        placement.times(Transform.translation(block.base().negated()));
                String value = rest.slice(at, rest.indexOf(330, at + 1)).text(302);
                Texts.single(template, file.strings.line(value), style)
                        .forEach(words -> entities.add(words.placed(fromBlock)));
            }
        }
        return entities;
    }
}
