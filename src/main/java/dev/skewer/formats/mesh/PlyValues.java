package dev.skewer.formats.mesh;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.LineWords;
import dev.skewer.formats.text.Numbers;
import dev.skewer.formats.text.Warnings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** The numbers of a PLY file's data, one after another. */
sealed interface PlyValues {
    String CUT_SHORT = "the file ends before all that its header counts; it is cut short";

    double next(PlyHeader.Type type) throws IOException;

    /** Ends one vertex or face. */
    default void endItem() {}

    /** The line being read, followed by a comma; empty for binary data. */
    default String place() {
        return "";
    }

    final class Text implements PlyValues {
        private final BufferedReader text;
        private final Warnings warnings;
        private LineWords words = new LineWords("");
        private int line;
        private int linesOfItem;

        Text(BufferedReader text, int linesBefore, Warnings warnings) {
            this.warnings = warnings;
            this.text = text;
            this.line = linesBefore;
        }

        @Override
        public double next(PlyHeader.Type type) throws IOException {
            while (!words.hasNext()) {
                String next = text.readLine();
                if (next == null) {
                    throw new UserError(CUT_SHORT);
                }
                line++;
                words = new LineWords(next);
                linesOfItem += words.hasNext() ? 1 : 0;
            }
            String word = words.next();
            // Scanners write these for a normal they could not find. As a position, it is refused later.
            boolean unknown = word.length() > 2
                    && !Character.isDigit(word.charAt(word.length() - 1))
                    && word.toLowerCase(Locale.ROOT).matches("[-+]?(nan|inf).*|.*#(ind|qnan|inf)");
            return unknown ? Double.NaN : Numbers.parse(word.replace(',', '.'));
        }

        @Override
        public void endItem() {
            if (words.hasNext() && linesOfItem > 1) {
                throw new UserError("the line before has fewer numbers than the header describes");
            }
            if (words.count() > 0) {
                warnings.add("values that the header does not describe are skipped");
            }
            linesOfItem = 0;
        }

        @Override
        public String place() {
            return "line " + line + ", ";
        }
    }

    final class Binary implements PlyValues {
        private final InputStream in;
        private final ByteBuffer buffer;

        Binary(InputStream in, ByteOrder order) {
            this.in = in;
            this.buffer = ByteBuffer.allocate(1 << 16).order(order).flip();
        }

        @Override
        public double next(PlyHeader.Type type) throws IOException {
            if (buffer.remaining() < type.bytes) {
                buffer.compact();
                int count = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
                buffer.position(buffer.position() + count).flip();
                if (buffer.remaining() < type.bytes) {
                    throw new UserError(CUT_SHORT);
                }
            }
            return switch (type) {
                case INT8 -> buffer.get();
                case UINT8 -> Byte.toUnsignedInt(buffer.get());
                case INT16 -> buffer.getShort();
                case UINT16 -> Short.toUnsignedInt(buffer.getShort());
                case INT32 -> buffer.getInt();
                case UINT32 -> (double) Integer.toUnsignedLong(buffer.getInt());
                case INT64, UINT64 -> (double) buffer.getLong();
                case FLOAT32 -> buffer.getFloat();
                case FLOAT64 -> buffer.getDouble();
            };
        }
    }
}
