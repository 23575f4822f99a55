package dev.skewer.formats.dxf;

import dev.skewer.base.UserError;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** The tags of a binary DXF, in which the group code says how its value is stored. */
final class BinaryTags implements Tags {
    static final String SIGNATURE = "AutoCAD Binary DXF\r\n\u001a\0";
    private static final int MAX_TEXT_LENGTH = 1 << 20;

    /** Each is the first code, the last, and the bytes of a whole number. */
    private static final int[][] WHOLE_NUMBERS = {
        {60, 79, 2},
        {90, 99, 4},
        {160, 169, 8},
        {170, 179, 2},
        {270, 289, 2},
        {290, 299, 1},
        {370, 389, 2},
        {400, 409, 2},
        {420, 429, 4},
        {440, 459, 4},
        {1060, 1070, 2},
        {1071, 1071, 4}
    };

    private final InputStream in;
    private final boolean wideCodes;
    private long offset = SIGNATURE.length();
    private long start;
    private Object value = "";

    /** R12 has codes of one byte, and later versions of two. */
    BinaryTags(InputStream in, boolean wideCodes) throws IOException {
        this.in = in;
        this.wideCodes = wideCodes;
        in.skipNBytes(offset);
    }

    @Override
    public int next() throws IOException {
        start = offset;
        try {
            int code = wideCodes ? 255 : read();
            code = code == 255 ? (int) whole(2) & 0xffff : code;
            value = valueFor(code);
            return code;
        } catch (EOFException e) {
            return END;
        }
    }

    @Override
    public Object value() {
        return value;
    }

    @Override
    public long position() {
        return start;
    }

    @Override
    public String place(long position) {
        return "byte " + position;
    }

    private Object valueFor(int code) throws IOException {
        if ((code >= 10 && code < 60)
                || (code >= 110 && code < 150)
                || (code >= 210 && code < 240)
                || (code >= 460 && code < 470)
                || (code >= 1010 && code < 1060)) {
            return Double.longBitsToDouble(whole(8));
        }
        for (int[] range : WHOLE_NUMBERS) {
            if (code >= range[0] && code <= range[1]) {
                return (double) whole(range[2]);
            }
        }
        if ((code >= 310 && code < 320) || code == 1004) {
            for (int left = read(); left > 0; left--) {
                read();
            }
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (int letter = read(); letter != 0; letter = read()) {
            if (text.append((char) letter).length() > MAX_TEXT_LENGTH) {
                throw new UserError(place(start), "this text is far longer than any in a DXF drawing");
            }
        }
        return text.toString();
    }

    private long whole(int bytes) throws IOException {
        long bits = 0;
        for (int i = 0; i < bytes; i++) {
            bits |= (long) read() << (8 * i);
        }
        int unused = 64 - 8 * bytes;
        return (bits << unused) >> unused;
    }

    private int read() throws IOException {
        int next = in.read();
        if (next < 0) {
            throw new EOFException();
        }
        offset++;
        return next;
    }
}
