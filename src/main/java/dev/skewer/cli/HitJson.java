package dev.skewer.cli;

import dev.skewer.formats.scene.JsonLine;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.picking.Hit;
import dev.skewer.query.FaceNames;
import java.util.Iterator;
import java.util.List;

/**
 * Writes rays and their hits as JSON, for one thread. There can be millions, so it fills one buffer with ready-made field
 * names, where a {@link JsonLine} would be built and copied for each ray and hit.
 */
final class HitJson {
    private static final int RECENT_BITS = 6;
    private static final int TYPICAL_LINE = 512;

    private final StringBuilder out;

    // Finding a number's digits is slow, and many come again: a hit's crossings, and the origin of rays from one eye.
    private final long[] recentNumbers = new long[1 << RECENT_BITS];
    private final String[] recentTexts = new String[1 << RECENT_BITS];

    HitJson(int rays) {
        out = new StringBuilder(TYPICAL_LINE * rays);
    }

    String text() {
        return out.toString();
    }

    /** One JSON object. It takes each hit's object from {@code objects}, and ends with the fields of {@code more}. */
    void addLine(Ray ray, List<Hit<String>> hits, Iterator<Placed> objects, CharSequence more) {
        vector("{\"ray\":{\"origin\":[", ray.origin());
        vector(",\"direction\":[", ray.direction());
        number(",\"near\":", ray.near());
        number(",\"far\":", ray.far());
        out.append("},\"hits\":[");
        for (int i = 0; i < hits.size(); i++) {
            out.append(i == 0 ? "{" : ",{");
            hit(hits.get(i), objects.next());
            out.append('}');
        }
        out.append(']');
        if (!more.isEmpty()) {
            out.append(',').append(more);
        }
        out.append("}\n");
    }

    private void hit(Hit<String> hit, Placed placed) {
        text("\"id\":", placed.id());
        text(",\"name\":", placed.name());
        number(",\"distance\":", hit.distance());
        number(",\"exit\":", hit.exit());
        vector(",\"point\":[", hit.point());
        vector(",\"normal\":[", hit.normal());
        out.append(",\"backFace\":").append(hit.backFace());
        number(",\"thickness\":", hit.thickness());
        out.append(",\"crossings\":[");
        List<Double> crossings = hit.crossings();
        for (int i = 0; i < crossings.size(); i++) {
            number(i == 0 ? "" : ",", crossings.get(i));
        }
        text("],\"face\":", FaceNames.of(placed, hit));
        out.append(",\"locked\":").append(placed.frozen());
        if (placed.isStandIn()) {
            out.append(",\"missing\":true");
        }
        if (placed.object().role() != Role.SOLID) {
            text(",\"role\":", placed.object().role().word());
        }
    }

    private void text(String before, String value) {
        JsonLine.quote(value, out.append(before));
    }

    private void vector(String before, Vec3 value) {
        number(before, value.x());
        number(",", value.y());
        number(",", value.z());
        out.append(']');
    }

    private void number(String before, double value) {
        long bits = Double.doubleToRawLongBits(value);
        int place = (int) ((bits * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
        if (recentNumbers[place] != bits || recentTexts[place] == null) {
            recentNumbers[place] = bits;
            recentTexts[place] = JsonLine.spell(value);
        }
        out.append(before).append(recentTexts[place]);
    }
}
