package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.SectionLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Changes to a scene's set of drawings. */
public final class DrawingEdits {
    private DrawingEdits() {}

    /** Gives the section with this id a line, and adds it if there is none. */
    public static Edit putSection(String id, SectionLine line) {
        return before -> {
            List<Drawing> drawings = before.scene().drawings();
            return before.with(before.scene()
                    .withDrawings(
                            drawings.stream().anyMatch(drawing -> drawing.id().equals(id))
                                    ? drawings.stream()
                                            .map(drawing -> drawing.id().equals(id) ? drawing.along(line) : drawing)
                                            .toList()
                                    : with(drawings, Drawing.section(id, line))));
        };
    }

    /** One that none of these has. */
    public static String newId(Drawing.Kind kind, List<Drawing> drawings) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> kind.word() + "-" + number)
                .filter(id ->
                        drawings.stream().noneMatch(drawing -> drawing.id().equals(id)))
                .findFirst()
                .orElseThrow();
    }

    /** The set with one more, which goes after the last of its own kind or of one that usually comes earlier. */
    public static List<Drawing> with(List<Drawing> drawings, Drawing added) {
        int place = drawings.size();
        while (place > 0 && drawings.get(place - 1).kind().compareTo(added.kind()) > 0) {
            place--;
        }
        List<Drawing> all = new ArrayList<>(drawings);
        all.add(place, added);
        return all;
    }
}
