package dev.skewer.formats.dxf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the OBJECTS section adds to a drawing: the clips of inserts, and the order of the layouts. */
final class DxfObjects {
    /** From an insert's dictionary to that of its filters, and from there to its clip. */
    private final Map<String, String> links = new HashMap<>();

    private final Map<String, Clip> clips = new HashMap<>();
    final List<Layout> layouts = new ArrayList<>();

    /** {@code block} is the handle of its block's record. */
    record Layout(String name, int tab, String block) {}

    void read(DxfRecord record, DxfText strings) {
        switch (record.type) {
            case "DICTIONARY" -> {
                for (int at = record.indexOf(3, 0); at < record.size(); at = record.indexOf(3, at + 1)) {
                    if (List.of("ACAD_FILTER", "SPATIAL")
                            .contains(record.textAt(at).trim())) {
                        links.put(record.handle(5), record.handleAt(at + 1));
                    }
                }
            }
            case "SPATIAL_FILTER" -> Clip.of(record).ifPresent(clip -> clips.put(record.handle(5), clip));
            case "LAYOUT" -> {
                // The plot settings come first, and use the same codes.
                DxfRecord own = record.slice(record.indexOf(100, "AcDbLayout", 0), record.size());
                layouts.add(new Layout(strings.decode(own.text(1)), own.whole(71), own.handle(330)));
            }
            default -> {}
        }
    }

    Optional<Clip> clipOf(Entity.Insert insert) {
        return Optional.ofNullable(links.get(insert.dictionary()))
                .map(links::get)
                .map(clips::get);
    }
}
