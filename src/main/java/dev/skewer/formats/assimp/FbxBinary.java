package dev.skewer.formats.assimp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Parses binary FBX into records. */
final class FbxBinary {
    static final String MAGIC = "Kaydara FBX Binary";
    static final int HEADER_BYTES = 27;

    private final InputStream in;
    private boolean wideOffsets;
    private long position;

    private FbxBinary(InputStream in) {
        this.in = in;
    }

    static int version(byte[] header) {
        return ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_BYTES - Integer.BYTES);
    }

    static FbxRecord parse(Source source) throws IOException {
        try (InputStream in = source.bytes()) {
            FbxBinary parser = new FbxBinary(in);
            parser.wideOffsets = version(parser.bytes(HEADER_BYTES).array()) >= 7500;
            return new FbxRecord("", List.of(), parser.records(source.size(), 1));
        } catch (EOFException | ZipException e) {
            throw new UserError("FBX data", "it is cut short or damaged");
        }
    }

    private List<FbxRecord> records(long limit, int level) throws IOException {
        Limits.requireNesting(level);
        List<FbxRecord> records = new ArrayList<>();
        while (position < limit) {
            long end = offset();
            if (end == 0) {
                break;
            }
            long count = offset();
            skipTo(position + (wideOffsets ? Long.BYTES : Integer.BYTES));
            String name = text(Byte.toUnsignedInt(bytes(1).get()));
            if (!FbxRecord.isSkipped(name)) {
                List<Object> values = new ArrayList<>();
                while (values.size() < count) {
                    values.add(value());
                }
                records.add(new FbxRecord(name, values, records(end, level + 1)));
            }
            skipTo(end);
        }
        return records;
    }

    private Object value() throws IOException {
        char type = (char) bytes(1).get();
        return switch (type) {
            case 'C', 'B', 'Z' -> Long.valueOf(bytes(1).get());
            case 'Y' -> Long.valueOf(bytes(2).getShort());
            case 'I' -> Long.valueOf(bytes(4).getInt());
            case 'L' -> Long.valueOf(bytes(8).getLong());
            case 'F' -> Double.valueOf(bytes(4).getFloat());
            case 'D' -> Double.valueOf(bytes(8).getDouble());
            case 'S', 'R' -> text(bytes(4).getInt());
            case 'd', 'l' -> array(type, 8);
            case 'f', 'i' -> array(type, 4);
            case 'b', 'c' -> array(type, 1);
            default -> throw new UserError("FBX data", "a value of unknown type at byte " + Decimals.count(position));
        };
    }

    private double[] array(char type, int width) throws IOException {
        long length = width * Integer.toUnsignedLong(bytes(4).getInt());
        boolean deflated = bytes(4).getInt() != 0;
        InputStream stored = new ByteArrayInputStream(bytes(bytes(4).getInt()).array());
        try (InputStream plain = deflated ? new InflaterInputStream(stored) : stored) {
            ByteBuffer data = read(plain, length);
            double[] numbers = new double[data.limit() / width];
            Arrays.setAll(numbers, i -> switch (type) {
                case 'd' -> data.getDouble(8 * i);
                case 'l' -> (double) data.getLong(8 * i);
                case 'f' -> data.getFloat(4 * i);
                case 'i' -> data.getInt(4 * i);
                default -> data.get(i);
            });
            return numbers;
        }
    }

    private long offset() throws IOException {
        return wideOffsets ? bytes(8).getLong() : Integer.toUnsignedLong(bytes(4).getInt());
    }

    private String text(int length) throws IOException {
        return new String(bytes(length).array(), UTF_8);
    }

    private ByteBuffer bytes(int length) throws IOException {
        position += length;
        return read(in, length);
    }

    /** Memory grows with the bytes that are there, not with the length that the file claims. */
    private static ByteBuffer read(InputStream from, long length) throws IOException {
        byte[] bytes = from.readNBytes((int) Math.max(0, Math.min(length, Integer.MAX_VALUE)));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void skipTo(long end) throws IOException {
        if (end < position) {
            throw new EOFException();
        }
        in.skipNBytes(end - position);
        position = end;
    }
}
