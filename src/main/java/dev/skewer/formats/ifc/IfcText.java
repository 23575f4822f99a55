package dev.skewer.formats.ifc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** The STEP text of a file, whether it is zipped or not. */
final class IfcText {
    private static final int BLOCK = 1 << 20;

    private IfcText() {}

    static byte[] of(Source source) throws IOException {
        byte[] start = source.start(2);
        if (start.length == 2 && start[0] == 'P' && start[1] == 'K') {
            return unzipped(source);
        }
        if (source.opening().stripLeading().startsWith("<")) {
            throw xml();
        }
        if (start[0] == (byte) 0xff || start[0] == (byte) 0xfe) {
            try (BufferedReader utf16 = source.unicode()) {
                return IOUtils.toByteArray(utf16, UTF_8);
            }
        }
        try (InputStream in = source.bytes()) {
            return read(in, source.size(), source);
        }
    }

    private static byte[] unzipped(Source source) throws IOException {
        try (ZipFile zip = new ZipFile(source.file().toFile(), StandardCharsets.ISO_8859_1)) {
            List<? extends ZipEntry> models = zip.stream()
                    .filter(entry -> entry.getName().toLowerCase(Locale.ROOT).matches("(?!__macosx/).*\\.ifc(xml)?"))
                    .toList();
            if (models.size() != 1) {
                throw new UserError(
                        "",
                        models.isEmpty()
                                ? "the archive holds no .ifc file"
                                : "the archive holds several models; unpack it and open one: "
                                        + Messages.quoteSome(models.stream()
                                                .map(ZipEntry::getName)
                                                .toList()));
            }
            ZipEntry model = models.get(0);
            if (model.getName().toLowerCase(Locale.ROOT).endsWith("xml")) {
                throw xml();
            }
            if (model.getSize() < 0 || model.getSize() > Limits.FILE_BYTES) {
                throw new UserError(
                        "", "unpacked, " + Messages.quote(model.getName()) + " is larger than the limit of 2 GB");
            }
            try (InputStream in = zip.getInputStream(model)) {
                return read(in, model.getSize(), source);
            }
        } catch (ZipException damaged) {
            throw new UserError("", "the archive is damaged or cut short (" + damaged.getMessage() + ")");
        }
    }

    private static byte[] read(InputStream in, long size, Source source) throws IOException {
        byte[] text = new byte[(int) size];
        for (int done = 0; done < text.length; done += BLOCK) {
            source.progress().report((double) done / text.length);
            int wanted = Math.min(BLOCK, text.length - done);
            if (in.readNBytes(text, done, wanted) < wanted) {
                throw new UserError("", "the file is shorter than it claims to be");
            }
        }
        return text;
    }

    private static UserError xml() {
        return new UserError("", "this is ifcXML, which Skewer does not read; export it as .ifc");
    }
}
