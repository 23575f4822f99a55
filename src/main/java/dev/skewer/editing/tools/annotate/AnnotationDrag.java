package dev.skewer.editing.tools.annotate;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Dimension;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Moves a dimension's line, or a label. */
final class AnnotationDrag extends EditingDrag {
    private final Element element;
    private final Pixel grip;
    private final Map<Element, Dimension.Line> others;

    AnnotationDrag(ToolContext context, Element element, Pixel grip) {
        super(context, element.kind() == Element.Kind.LABEL ? "Move Label" : "Move Dimension");
        this.element = element;
        this.grip = grip;
        this.others = AnnotationMarks.dimensionsIn(context.view);
        others.remove(element);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        element.labelIn(start.scene()).ifPresent(label -> move(label, input.pixel()));
        element.probeIn(start.scene()).ifPresent(probe -> {
            OptionalDouble offset = typed.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(typedLength(typed));
            preview(ProbeEdits.replace(probe.withQuestion(Offsets.at(
                    probe.dimension().orElseThrow(), input.pixel(), offset, context.view, others.values()))));
        });
        return new Feedback(List.of(), "", "Esc cancels.");
    }

    /** It stays at its height and on its object. */
    private void move(TextLabel label, Pixel to) {
        Vec3 at = label.at().inWorld(start.objects());
        Vec3 normal = Math.abs(projection.camera().forward().y()) > 0.1
                ? Vec3.Y
                : projection.camera().forward();
        Pixel from = projection.project(at);
        projection
                .onPlane(new Pixel(from.x() + to.x() - grip.x(), from.y() + to.y() - grip.y()), at, normal)
                .ifPresent(point -> {
                    Vec3 rounded = at.plus(point.minus(at).map(length -> projection.toPixelPrecision(length, at)));
                    String object = label.at().object();
                    preview(ProbeEdits.replace(label.movedTo(
                            object == null
                                            || start.objects()
                                                    .get(object)
                                                    .worldFromLocal()
                                                    .isSingular()
                                    ? Attachment.free(Rounding.tidy(rounded))
                                    : Attachment.on(start.objects().get(object), rounded))));
                });
    }
}
