package dev.skewer.formats.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Map;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream.BOM;

/** Text that is UTF-8 unless its byte order mark says otherwise. Nothing is guessed or read ahead, so a pipe will do. */
public final class UnicodeText {
    private static final int MAX_MARK_BYTES = 4;
    private static final Map<BOM, Charset> MARKED = Map.of(BOM.UTF_16_LE, UTF_16LE, BOM.UTF_16_BE, UTF_16BE);

    private UnicodeText() {}

    public static BufferedReader open(InputStream bytes) throws IOException {
        return open(bytes, CodingErrorAction.REPLACE);
    }

    static BufferedReader open(InputStream bytes, CodingErrorAction onBadBytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(MAX_MARK_BYTES);
        BOM mark = new UnicodeBOMInputStream(in).getBOM();
        // Reading on through the library's stream would wait for more than a pipe's first short line.
        in.reset();
        in.skipNBytes(mark.getBytes().length);
        Charset charset = MARKED.getOrDefault(mark, UTF_8);
        return new BufferedReader(
                new InputStreamReader(in, charset.newDecoder().onMalformedInput(onBadBytes)), 1 << 16);
    }
}
