package dev.skewer.scene.document;

import dev.skewer.scene.Extras;
import dev.skewer.scene.probes.Attachment;

/**
 * Text that stands at a point, in the views and on plans.
 *
 * @param showsArea whether the area of the room round it is written under the text
 */
public record TextLabel(String id, String text, Attachment at, boolean showsArea, Extras extras) {
    public TextLabel withId(String id) {
        return new TextLabel(id, text, at, showsArea, extras);
    }

    public TextLabel withText(String text) {
        return new TextLabel(id, text, at, showsArea, extras);
    }

    public TextLabel movedTo(Attachment at) {
        return new TextLabel(id, text, at, showsArea, extras);
    }

    public TextLabel withArea(boolean showsArea) {
        return new TextLabel(id, text, at, showsArea, extras);
    }
}
