package dev.skewer.io.json;

import dev.skewer.io.text.Warnings;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Warns of comments in JSON text, which the parser passes over in silence and saving cannot keep. */
final class CommentWatch extends FilterReader {
    private final Warnings warnings;
    private char openQuote;
    private boolean escaped;
    private boolean found;

    CommentWatch(Reader in, Warnings warnings) {
        super(in);
        this.warnings = warnings;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        for (int i = offset; i < offset + count && !found; i++) {
            char next = into[i];
            if (openQuote != 0) {
                openQuote = next == openQuote && !escaped ? 0 : openQuote;
                escaped = next == '\\' && !escaped;
            } else if (next == '"' || next == '\'') {
                openQuote = next;
            } else if (next == '/' || next == '#') {
                found = true;
                warnings.add("saving leaves out comments; a field of your own, such as \"comment\", is kept");
            }
        }
        return count;
    }
}
