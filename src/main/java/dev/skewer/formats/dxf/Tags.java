package dev.skewer.formats.dxf;

import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.UnicodeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/** A DXF file as a series of group codes, each with a value. */
interface Tags {
    int END = -1;

    /** Moves on, and returns the group code, or {@link #END}. */
    int next() throws IOException;

    /** A Double, or else a String that may still need {@link DxfText#decode}. */
    Object value();

    /** The line or byte at which the tag begins. */
    long position();

    String place(long position);

    static Tags of(Source source, InputStream in) throws IOException {
        String opening = new String(source.start(1024), StandardCharsets.ISO_8859_1);
        if (opening.startsWith(BinaryTags.SIGNATURE)) {
            return new BinaryTags(in, opening.startsWith("\0\0", BinaryTags.SIGNATURE.length()));
        }
        source.requireText("a DXF drawing");
        boolean wide = opening.indexOf(0) >= 0 && opening.indexOf(0) < 4;
        Reader text = wide
                ? UnicodeText.open(in)
                : new InputStreamReader(new UnicodeBOMInputStream(in), StandardCharsets.ISO_8859_1);
        return new TextTags(text, opening.indexOf('\n') < 0 ? '\r' : '\n');
    }
}
