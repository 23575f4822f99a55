package dev.skewer.formats.dxf;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import java.io.IOException;
import java.io.Reader;

/** The tags of a text DXF: a line for the code, and a line for the value. */
final class TextTags implements Tags {
    private static final int MAX_LINE_LENGTH = 1 << 20;

    private final Reader in;
    private final char lineEnd;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int next;
    private int filled;
    private long lines;
    private String value = "";

    TextTags(Reader in, char lineEnd) {
        this.in = in;
        this.lineEnd = lineEnd;
    }

    @Override
    public int next() throws IOException {
        String code = "";
        while (code.isEmpty()) {
            if (!readLine()) {
                return END;
            }
            code = line.toString().trim();
        }
        int number = code.length() < 6 && isDigits(code) ? Integer.parseInt(code) : END;
        if (number == END) {
            throw new UserError(
                    place(lines),
                    (lines == 1 ? "not a DXF drawing: " : "") + "expected a group code, but found "
                            + Messages.quote(code));
        }
        if (!readLine()) {
            return END;
        }
        value = line.toString();
        return number;
    }

    @Override
    public Object value() {
        return value;
    }

    @Override
    public long position() {
        return lines;
    }

    @Override
    public String place(long position) {
        return "line " + position;
    }

    private static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    private boolean readLine() throws IOException {
        line.setLength(0);
        lines++;
        while (true) {
            if (next == filled) {
                next = 0;
                filled = Math.max(0, in.read(buffer));
                if (filled == 0) {
                    return !line.isEmpty();
                }
                if (line.length() > MAX_LINE_LENGTH) {
                    throw new UserError(place(lines), "this line is far longer than any in a DXF drawing");
                }
            }
            char letter = buffer[next++];
            if (letter == lineEnd) {
                return true;
            }
            if (letter != '\r') {
                line.append(letter);
            }
        }
    }
}
