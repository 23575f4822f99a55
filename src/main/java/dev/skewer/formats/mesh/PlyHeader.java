package dev.skewer.formats.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.LineWords;
import dev.skewer.model.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The header of a PLY file: how its data is written, and what that data holds. */
final class PlyHeader {
    private static final int MAX_LINE_LENGTH = 1 << 16;

    private final List<PlyElement> elements = new ArrayList<>();
    private String format = "";
    private final List<String> textureFiles = new ArrayList<>();
    private int lines;
    private char lineEnd;

    enum Type {
        INT8(1, "char"),
        UINT8(1, "uchar"),
        INT16(2, "short"),
        UINT16(2, "ushort"),
        INT32(4, "int"),
        UINT32(4, "uint"),
        INT64(8, "long"),
        UINT64(8, "ulong"),
        FLOAT32(4, "float"),
        FLOAT64(8, "double");

        final int bytes;
        private final String oldName;

        Type(int bytes, String oldName) {
            this.bytes = bytes;
            this.oldName = oldName;
        }

        static Type named(String word) {
            for (Type type : values()) {
                if (word.equalsIgnoreCase(type.oldName) || word.equalsIgnoreCase(type.name())) {
                    return type;
                }
            }
            throw new UserError("unknown property type " + Messages.quote(word));
        }
    }

    /** One value, or a list of them if it has a {@code countType}. */
    record Property(String name, Type type, @Nullable Type countType) {}

    record PlyElement(String name, long count, List<Property> properties) {
        /** The place of the first property with one of these names; −1 if there is none. */
        int indexOf(String... names) {
            List<String> own = properties.stream().map(Property::name).toList();
            return List.of(names).stream()
                    .mapToInt(own::indexOf)
                    .filter(index -> index >= 0)
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** Reads up to the first byte of the data. {@code in} must support marks. */
    static PlyHeader read(InputStream in, long fileSize) throws IOException {
        PlyHeader header = new PlyHeader();
        try {
            if (!header.firstLine(in).equalsIgnoreCase("ply")) {
                throw new UserError("not a PLY file: it does not begin with \"ply\"");
            }
            while (header.readStatement(new LineWords(header.line(in)))) {
                header.requireRoom(fileSize);
            }
            if (!List.of("ascii", "binary_little_endian", "binary_big_endian").contains(header.format)) {
                throw new UserError("unknown format " + Messages.quote(header.format));
            }
            return header;
        } catch (IllegalArgumentException e) {
            throw UserError.at("line " + header.lines, e);
        }
    }

    List<PlyElement> elements() {
        return elements;
    }

    String format() {
        return format;
    }

    List<String> textureFiles() {
        return textureFiles;
    }

    int lines() {
        return lines;
    }

    private boolean readStatement(LineWords words) {
        String keyword = words.next().toLowerCase(Locale.ROOT);
        switch (keyword) {
            case "format" -> format = words.next().toLowerCase(Locale.ROOT);
            case "element" -> addElement(words.next().toLowerCase(Locale.ROOT), words.number());
            case "property" -> addProperty(words);
            case "comment" -> {
                if (words.next().equalsIgnoreCase("TextureFile")) {
                    textureFiles.add(words.rest());
                }
            }
            default -> {}
        }
        return !keyword.equals("end_header");
    }

    private void addElement(String name, double count) {
        if (count < 0 || count != Math.rint(count)) {
            throw new UserError("the count of an element must be a whole number, 0 or more");
        }
        if (name.equals("face")) {
            Limits.requireTriangles((long) count);
        }
        elements.add(new PlyElement(name, (long) count, new ArrayList<>()));
    }

    private void addProperty(LineWords words) {
        if (elements.isEmpty()) {
            throw new UserError("a property comes before any element");
        }
        String first = words.next();
        Type countType = first.equalsIgnoreCase("list") ? Type.named(words.next()) : null;
        Type type = Type.named(countType == null ? first : words.next());
        elements.get(elements.size() - 1)
                .properties()
                .add(new Property(words.next().toLowerCase(Locale.ROOT), type, countType));
    }

    /** Every value takes at least a byte, so an absurd count shows before any data is read. */
    private void requireRoom(long fileSize) {
        PlyElement last = elements.isEmpty() ? null : elements.get(elements.size() - 1);
        if (last != null
                && (double) last.count() * Math.max(1, last.properties().size()) > fileSize) {
            throw new UserError("the header claims " + Decimals.count(last.count()) + " of the element "
                    + Messages.quote(last.name()) + ", more than a file of " + Decimals.count(fileSize)
                    + " bytes can hold; it may be cut short");
        }
    }

    /** Learns the line end here: binary data may begin with a byte that looks like the second half of one. */
    private String firstLine(InputStream in) throws IOException {
        String line = line(in);
        if (lineEnd == '\r' && skipLineFeed(in)) {
            lineEnd = '\n';
        }
        return new LineWords(line).next();
    }

    private static boolean skipLineFeed(InputStream in) throws IOException {
        in.mark(1);
        if (in.read() == '\n') {
            return true;
        }
        in.reset();
        return false;
    }

    private String line(InputStream in) throws IOException {
        lines++;
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0 && line.size() < MAX_LINE_LENGTH; next = in.read()) {
            if (lines == 1 ? next == '\r' || next == '\n' : next == lineEnd) {
                lineEnd = (char) next;
                return line.toString(UTF_8);
            }
            line.write(next);
        }
        throw new UserError("the header has no \"end_header\"; the file is cut short, or not a PLY file");
    }
}
