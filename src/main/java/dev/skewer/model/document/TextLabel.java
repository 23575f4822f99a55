package dev.skewer.model.document;

import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Attachment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that stands at a point, in the views and on plans.
 *
 * @param showsArea whether the area of the room round it is written under the text
 * @param outlines those of a room that has its own, in the space of what it is attached to. One inside another is a hole
 */
public record TextLabel(
        String id,
        String text,
        Attachment at,
        boolean showsArea,
        List<List<PlanPoint>> outlines,
        @Nullable String option,
        Extras extras) {
    public static final Schema<TextLabel> SCHEMA = new Schema<>(
            TextLabel.class,
            Field.of("id", "", FieldType.TEXT, TextLabel::id),
            Field.of("text", "Text", FieldType.TEXT, TextLabel::text).usually(""),
            Field.of("at", "", Attachment.TYPE, TextLabel::at),
            Field.of("area", "Room's area", FieldType.FLAG, TextLabel::showsArea)
                    .orElse(false),
            Field.of("outlines", "", SlabSpec.HOLES, TextLabel::outlines).orElse(List.of()),
            Field.of("option", "", FieldType.TEXT, TextLabel::option).optional(),
            Field.of("", "", Extras.TYPE, TextLabel::extras));

    /** One that every option has. */
    public TextLabel(String id, String text, Attachment at, boolean showsArea, Extras extras) {
        this(id, text, at, showsArea, List.of(), null, extras);
    }

    public TextLabel withOption(@Nullable String option) {
        return new TextLabel(id, text, at, showsArea, outlines, option, extras);
    }

    public TextLabel withId(String id) {
        return new TextLabel(id, text, at, showsArea, outlines, option, extras);
    }

    TextLabel withText(String text) {
        return new TextLabel(id, text, at, showsArea, outlines, option, extras);
    }

    /** With another place and other outlines. */
    TextLabel outlined(Attachment at, List<List<PlanPoint>> outlines) {
        return new TextLabel(id, text, at, showsArea, outlines, option, extras);
    }

    public TextLabel movedTo(Attachment at) {
        return new TextLabel(id, text, at, showsArea, outlines, option, extras);
    }
}
