package dev.skewer.formats.scene;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Stamp;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** An entry of {@code links}. Each stamp has a line, so that a revision's diff is small. */
final class LinkFormat {
    private LinkFormat() {}

    static Link read(JsonInput in) throws IOException {
        in.expectObject();
        String id = "";
        String suffix = "";
        Map<String, Stamp> stamps = new LinkedHashMap<>();
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            switch (field) {
                case "id" -> id = in.text();
                case "suffix" -> suffix = in.text();
                case "stamps" -> {
                    in.expectObject();
                    for (String object = in.nextField(); object != null; object = in.nextField()) {
                        double[] all = in.numbers(7);
                        stamps.put(
                                object,
                                new Stamp(
                                        (int) all[0],
                                        (int) all[1],
                                        (int) all[2],
                                        (int) all[3],
                                        new Vec3(all[4], all[5], all[6])));
                    }
                }
                default -> throw new UserError("a link has only \"id\", \"suffix\" and \"stamps\"");
            }
        }
        String ending = suffix;
        if (!stamps.keySet().stream().allMatch(object -> object.endsWith(ending))) {
            throw new UserError("each id of a link must end in its suffix");
        }
        return new Link(id, suffix, stamps);
    }

    static JsonLine write(Link link) {
        return JsonLine.spaced()
                .text("id", link.id())
                .text("suffix", link.suffix().isEmpty() ? null : link.suffix())
                .raw(
                        "stamps",
                        link.stamps().entrySet().stream()
                                .map(LinkFormat::line)
                                .collect(Collectors.joining(",", "{", "}")));
    }

    private static String line(Map.Entry<String, Stamp> entry) {
        Stamp stamp = entry.getValue();
        return "\n   " + JsonLine.quoted(entry.getKey()) + ": [" + stamp.place() + ", " + stamp.shape() + ", "
                + stamp.name() + ", " + stamp.notes() + ", " + Decimals.exact(stamp.size(), ", ") + "]";
    }
}
