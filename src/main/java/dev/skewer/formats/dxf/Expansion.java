package dev.skewer.formats.dxf;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.underlay.LineDrawing;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Visits all that model space draws, or else the first layout that draws anything, through its blocks. It counts first, so that a loop or a flood is refused unexpanded. */
final class Expansion {
    private static final int MAX_POINTS = 20_000_000;

    /** A drawing with more points than this has its arcs flattened coarsely. */
    private static final int MAX_FINE_POINTS = 4_000_000;

    private static final double FINE_STEP = Math.PI / 48;
    private static final double COARSE_STEP = Math.PI / 16;

    interface Visitor {
        void stroke(Entity.Style style, double[] xy);

        void words(Entity.Style style, Entity.TextLine words, Transform placement);
    }

    private record Size(double entities, double finePoints, double coarsePoints, int depth) {
        Size plus(Size other, double times) {
            return new Size(
                    entities + times * other.entities,
                    finePoints + times * other.finePoints,
                    coarsePoints + times * other.coarsePoints,
                    Math.max(depth, other.depth));
        }
    }

    private final DxfFile file;
    private final Map<String, Size> sizes = new HashMap<>();
    private final Set<String> open = new LinkedHashSet<>();
    private final Set<String> undefined = new TreeSet<>();
    private final Set<String> external = new TreeSet<>();
    private final Map<String, Integer> skipped = new TreeMap<>();
    private final double step;
    private DxfFile.Block space;
    private long points;

    Expansion(DxfFile file, Warnings warnings) {
        this.file = file;
        this.space = file.model;
        Size size = measure(space);
        for (DxfFile.Block layout : file.layouts()) {
            if (size.coarsePoints > 0 || size.entities > Limits.OBJECTS) {
                break;
            }
            space = layout;
            size = measure(space);
            if (size.coarsePoints > 0) {
                warnings.add("its model space is empty, so the layout " + Messages.quote(space.name()) + " is read");
            }
        }
        requireEntities(size.entities, "its blocks multiply to");
        requirePoints(size.coarsePoints);
        this.step = size.finePoints > MAX_FINE_POINTS ? COARSE_STEP : FINE_STEP;
        if (!skipped.isEmpty()) {
            warnings.add("these entities are not drawn: "
                    + skipped.entrySet().stream()
                            .limit(20)
                            .map(kind -> Decimals.count(kind.getValue()) + " " + Messages.quote(kind.getKey()))
                            .collect(Collectors.joining(", ")));
        }
        if (!undefined.isEmpty()) {
            warnings.add(
                    "blocks that the file does not define are left out: " + Messages.quoteSome(List.copyOf(undefined)));
        }
        if (!external.isEmpty()) {
            warnings.add("references to other drawings are left out; bind them in the CAD program: "
                    + Messages.quoteSome(List.copyOf(external)));
        }
    }

    static void requireEntities(double count, String subject) {
        if (count > Limits.OBJECTS) {
            throw new UserError(
                    "", subject + " more than the limit of " + Decimals.count(Limits.OBJECTS) + " entities");
        }
    }

    private static void requirePoints(double count) {
        if (count > MAX_POINTS) {
            throw new UserError("", "its curves have more than the limit of " + Decimals.count(MAX_POINTS) + " points");
        }
    }

    /** The visitor gets styles that leave nothing to their layers. */
    void visit(Visitor visitor) {
        Visitor counting = new Visitor() {
            @Override
            public void stroke(Entity.Style style, double[] xy) {
                // A clip adds points, which cannot be counted beforehand.
                points += xy.length / 2;
                requirePoints((double) points);
                visitor.stroke(style, xy);
            }

            @Override
            public void words(Entity.Style style, Entity.TextLine words, Transform placement) {
                visitor.words(style, words, placement);
            }
        };
        visit(
                space.content().entities,
                Transform.IDENTITY,
                new Entity.Style("0", null, LineDrawing.FOREGROUND, Entity.LineType.SOLID, Entity.Use.MEASURED),
                counting);
    }

    private Size measure(DxfFile.Block block) {
        block.content().skipped.forEach((kind, count) -> skipped.merge(kind, count, Integer::sum));
        return measure(block.content().entities);
    }

    private Size measure(List<Entity> entities) {
        Size size = new Size(0, 0, 0, 0);
        for (Entity entity : entities) {
            if (entity instanceof Entity.Insert insert) {
                size = size.plus(sizeOf(insert.block()), (double) insert.columns() * insert.rows())
                        .plus(measure(insert.attributes()), 1);
            } else if (entity instanceof Entity.Drawn drawn) {
                size = size.plus(
                        new Size(
                                1, drawn.curve().count(FINE_STEP), drawn.curve().count(COARSE_STEP), 0),
                        1);
            } else {
                size = size.plus(new Size(1, 1, 1, 0), 1);
            }
        }
        return size;
    }

    /** An insert counts as one itself, or empty blocks could multiply without end. */
    private Size sizeOf(String name) {
        DxfFile.Block block = file.blocks.get(name);
        if (block == null || (block.external() && block.content().entities.isEmpty())) {
            (block == null ? undefined : external).add(name);
            return new Size(1, 0, 0, 0);
        }
        Size size = sizes.get(block.name());
        if (size == null) {
            if (!open.add(block.name())) {
                List<String> loop = open.stream()
                        .dropWhile(outer -> !outer.equals(block.name()))
                        .skip(1)
                        .toList();
                throw new UserError(
                        "",
                        "its blocks form a loop: " + Messages.quote(block.name()) + " contains itself"
                                + (loop.isEmpty() ? "" : " through " + Messages.quoteSome(loop)));
            }
            Limits.requireNesting(open.size());
            Size inner = measure(block);
            open.remove(block.name());
            size = new Size(inner.entities + 1, inner.finePoints, inner.coarsePoints, inner.depth + 1);
            Limits.requireNesting(size.depth);
            sizes.put(block.name(), size);
        }
        return size;
    }

    private void visit(List<Entity> entities, Transform placement, Entity.Style outer, Visitor visitor) {
        for (Entity entity : entities) {
            Job.checkCancelled();
            Entity.Style style = file.tables.resolved(entity.style().within(outer));
            if (entity instanceof Entity.Drawn drawn) {
                visitor.stroke(style, flattened(drawn.curve(), placement));
            } else if (entity instanceof Entity.TextLine words) {
                visitor.words(style, words, placement);
            } else if (entity instanceof Entity.Insert insert) {
                Entity.Style passed = file.tables.isFrozen(style.layer()) ? style.frozen() : style;
                visitCopies(insert, placement, passed, visitor);
                visit(insert.attributes(), placement, passed, visitor);
            }
        }
    }

    private void visitCopies(Entity.Insert insert, Transform outer, Entity.Style style, Visitor visitor) {
        DxfFile.Block block = file.blocks.get(insert.block());
        if (block == null) {
            return;
        }
        Optional<Clip> clip = file.objects.clipOf(insert);
        Transform first =
                insert.placement().times(Transform.translation(block.base().negated()));
        for (int row = 0; row < insert.rows(); row++) {
            for (int column = 0; column < insert.columns(); column++) {
                Vec3 offset =
                        insert.columnStep().times(column).plus(insert.rowStep().times(row));
                Transform placement = outer.times(Transform.translation(offset)).times(first);
                visit(
                        block.content().entities,
                        placement,
                        style,
                        clip.map(boundary -> boundary.around(visitor, placement))
                                .orElse(visitor));
            }
        }
    }

    private double[] flattened(Curve curve, Transform placement) {
        int count = curve.count(step);
        double[] xy = new double[2 * count];
        for (int index = 0; index < count; index++) {
            Vec3 point = placement.point(curve.point(index, count));
            xy[2 * index] = Limits.requireCoordinate(point.x());
            xy[2 * index + 1] = Limits.requireCoordinate(point.y());
        }
        return xy;
    }
}
