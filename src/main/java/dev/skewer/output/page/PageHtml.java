package dev.skewer.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.jobs.Job;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.gltf.GlbLibrary;
import java.awt.image.BufferedImage;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Fills in {@code page.html}. All but the title goes in as Base64, so that no name can be read as markup. */
final class PageHtml {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final List<String> OWN_MODULES =
            List.of("main.js", "model.js", "drawing.js", "painter.js", "stage.js", "picking.js", "marks.js", "card.js");
    /** The packaged program holds no others: see the shade plugin in pom.xml. */
    private static final List<String> THREE_MODULES = List.of(
            "build/three.core.min.js",
            "build/three.module.min.js",
            "examples/jsm/controls/OrbitControls.js",
            "examples/jsm/loaders/GLTFLoader.js",
            "examples/jsm/utils/BufferGeometryUtils.js");
    /** A module in a data URL has no folder, so it must name the others as the import map does. */
    private static final Pattern FOLDER_IN_IMPORT = Pattern.compile("(?<=from ?[\"'])\\.[./\\w]*/");

    private PageHtml() {}

    static void write(String title, BufferedImage picture, PageData data, GlbLibrary meshes, OutputStream out)
            throws IOException {
        String page = resource("page.html");
        Matcher slot = SLOT.matcher(page);
        int written = 0;
        for (; slot.find(); written = slot.end()) {
            out.write(page.substring(written, slot.start()).getBytes(UTF_8));
            switch (slot.group(1)) {
                case "title" -> out.write(escaped(title).getBytes(UTF_8));
                case "style" -> out.write(resource("page.css").getBytes(UTF_8));
                case "licence" -> out.write(resource(threeFolder() + "LICENSE").getBytes(UTF_8));
                case "modules" -> out.write(importMap().getBytes(UTF_8));
                case "picture" -> base64(bytes -> jpeg(picture, bytes), out);
                case "data" -> base64(zipped(data::writeTo), out);
                case "meshes" -> base64(zipped(meshes::writeTo), out);
                default -> throw new IllegalStateException(slot.group());
            }
        }
        out.write(page.substring(written).getBytes(UTF_8));
    }

    private static String importMap() throws IOException {
        StringJoiner imports = new StringJoiner(",\n", "{\"imports\": {\n", "}}");
        for (String path : THREE_MODULES) {
            String name = path.substring(path.lastIndexOf('/') + 1).replace("three.module.min.js", "three");
            imports.add(entry(name, resource(threeFolder() + path)));
        }
        for (String name : OWN_MODULES) {
            imports.add(entry(name, resource(name)));
        }
        return imports.toString();
    }

    private static String entry(String name, String source) {
        byte[] bytes = FOLDER_IN_IMPORT.matcher(source).replaceAll("").getBytes(UTF_8);
        return "\"" + name + "\": \"data:text/javascript;base64,"
                + Base64.getEncoder().encodeToString(bytes) + "\"";
    }

    private static String threeFolder() throws IOException {
        Properties jar = new Properties();
        jar.load(new StringReader(resource("/META-INF/maven/org.webjars.npm/three/pom.properties")));
        return "/META-INF/resources/webjars/three/" + jar.getProperty("version") + "/";
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(PageHtml.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static void jpeg(BufferedImage picture, OutputStream out) throws IOException {
        try (ImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "jpeg", image);
        }
    }

    private static SafeFile.ByteContent zipped(SafeFile.ByteContent content) {
        return out -> {
            try (GZIPOutputStream zip = new GZIPOutputStream(out, 1 << 16)) {
                content.writeTo(zip);
            }
        };
    }

    private static void base64(SafeFile.ByteContent content, OutputStream out) throws IOException {
        OutputStream leftOpen = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                Job.checkCancelled();
                out.write(bytes, start, count);
            }

            @Override
            public void close() {}
        };
        try (OutputStream encoder = Base64.getEncoder().wrap(leftOpen)) {
            content.writeTo(encoder);
        }
    }
}
