package dev.skewer.cli;

import dev.skewer.io.json.JsonLine;
import java.io.IOException;

/** Something said of a ray besides its hits, in both forms of output. */
interface Remark {
    void addTo(JsonLine answer);

    void print(Console console) throws IOException;
}
