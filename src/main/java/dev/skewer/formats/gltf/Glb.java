package dev.skewer.formats.gltf;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GLB container: a header, a chunk of JSON, and perhaps a chunk of binary data. */
final class Glb {
    private static final int MAGIC = 0x46546c67;
    private static final int JSON_CHUNK = 0x4e4f534a;
    private static final int BINARY_CHUNK = 0x004e4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    private byte[] json = new byte[0];
    private @Nullable ByteBuffer binary;

    private Glb() {}

    byte[] json() {
        return json;
    }

    @Nullable
    ByteBuffer binary() {
        return binary;
    }

    static boolean begins(byte[] start) {
        return start.length >= 4
                && ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getInt() == MAGIC;
    }

    static Glb read(Source source) throws IOException {
        if (source.size() < HEADER + CHUNK_HEADER) {
            throw new UserError("byte " + source.size(), "the file is cut short within its header");
        }
        Glb glb = new Glb();
        try (DataInputStream in = new DataInputStream(source.bytes())) {
            in.skipNBytes(4);
            long version = word(in);
            if (version != 2) {
                throw new UserError("byte 4", "this is glTF version " + version + ", and Skewer reads only glTF 2");
            }
            long end = word(in);
            requireRoom("byte 8", end, source);
            for (long at = HEADER; at + CHUNK_HEADER <= end && glb.binary == null; ) {
                long length = word(in);
                long type = word(in);
                requireRoom("byte " + at, at + CHUNK_HEADER + length, source);
                byte[] chunk = new byte[(int) length];
                in.readFully(chunk);
                if (at == HEADER && type == JSON_CHUNK) {
                    glb.json = chunk;
                } else if (type == BINARY_CHUNK) {
                    glb.binary = ByteBuffer.wrap(chunk);
                }
                at += CHUNK_HEADER + length;
            }
        }
        if (glb.json.length == 0) {
            throw new UserError("byte " + HEADER, "a GLB file must begin with a chunk of JSON");
        }
        return glb;
    }

    private static void requireRoom(String place, long end, Source source) {
        if (end > source.size()) {
            throw new UserError(
                    place,
                    "a header claims " + Decimals.count(end) + " bytes, but the file has "
                            + Decimals.count(source.size()) + "; it is cut short");
        }
    }

    private static long word(DataInputStream in) throws IOException {
        return Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
    }

    /** Writes a file whose binary chunk is {@code blocks}, each padded to four bytes. */
    static void write(byte[] json, List<byte[]> blocks, OutputStream out) throws IOException {
        long binary = blocks.stream().mapToLong(block -> padded(block.length)).sum();
        long total = HEADER + CHUNK_HEADER + padded(json.length) + (binary == 0 ? 0 : CHUNK_HEADER + binary);
        requireWithinLimit(total);
        writeWords(out, MAGIC, 2, (int) total, padded(json.length), JSON_CHUNK);
        out.write(json);
        out.write(new byte[] {' ', ' ', ' '}, 0, padded(json.length) - json.length);
        if (binary > 0) {
            writeWords(out, (int) binary, BINARY_CHUNK);
        }
        for (byte[] block : blocks) {
            out.write(block);
            out.write(new byte[padded(block.length) - block.length]);
        }
    }

    static void requireWithinLimit(long bytes) {
        if (bytes > Limits.FILE_BYTES) {
            throw new UserError("", "the file would be larger than the limit of 2 GB");
        }
    }

    static int padded(int length) {
        return (length + 3) & ~3;
    }

    private static void writeWords(OutputStream out, int... words) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        out.write(bytes.array());
    }
}
