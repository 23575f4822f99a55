package dev.skewer.io.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Reads text however it was saved: UTF-8 or UTF-16, with or without a byte order mark, or Windows-1252. */
public final class TextDecoder extends Reader {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final Warnings warnings;
    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
    private boolean ended;

    /** The stream is known to have unread bytes. Asking it takes system calls. */
    private boolean waiting;

    private TextDecoder(InputStream in, Warnings warnings) {
        this.in = in;
        this.warnings = warnings;
    }

    public static BufferedReader open(InputStream stream, Warnings warnings) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        in.mark(2);
        int first = in.read();
        int second = in.read();
        in.reset();
        Reader decoder;
        if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
            decoder = new InputStreamReader(in, UTF_16BE);
        } else if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
            decoder = new InputStreamReader(in, UTF_16LE);
        } else {
            decoder = new TextDecoder(in, warnings);
        }
        BufferedReader text = new BufferedReader(decoder, BUFFER);
        do {
            text.mark(1);
        } while (text.read() == '\uFEFF');
        text.reset();
        return text;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(into, offset, count);
        return count;
    }

    @Override
    public boolean ready() throws IOException {
        waiting = waiting || (!chars.hasRemaining() && in.available() > 0);
        return waiting || chars.hasRemaining();
    }

    /** Deciding byte by byte, not file by file, needs no second pass and so works on a pipe. */
    private void decodeMore() throws IOException {
        waiting = false;
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(0, count)).flip();
        chars.clear();
        for (CoderResult result = utf8.decode(bytes, chars, ended);
                result.isError();
                result = utf8.decode(bytes, chars, ended)) {
            chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
            warnings.add("the text is not UTF-8, so it was read as Windows-1252");
        }
        chars.flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
