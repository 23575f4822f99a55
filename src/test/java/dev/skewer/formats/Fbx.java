package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.geometry.Transform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/** Writes small FBX files for tests, in each of the format's encodings. */
final class Fbx {
    enum Encoding {
        TEXT,
        BINARY_7400,
        BINARY_7500
    }

    /** Exporters' ids are too large for a double to tell apart. */
    private long lastId = 1L << 60;

    private final Entry settings = new Entry("Properties70");
    private final Entry defaults = new Entry("Properties70");
    private final Entry objects = new Entry("Objects");
    private final Entry connections = new Entry("Connections");

    private record Entry(String name, List<Object> values, List<Entry> children) {
        Entry(String name, Object... values) {
            this(name, List.of(values), new ArrayList<>());
        }

        Entry with(Entry... more) {
            children.addAll(List.of(more));
            return this;
        }
    }

    Fbx settings(String... properties) {
        settings.with(properties(properties));
        return this;
    }

    Fbx defaults(String... properties) {
        defaults.with(properties(properties));
        return this;
    }

    /** A triangle with its corners at the origin, at X and at Y. */
    long triangle() {
        return geometry(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, ~2});
    }

    long geometry(double[] points, int[] corners, int... materialOfFace) {
        Entry layer = new Entry("LayerElementMaterial", 0)
                .with(
                        new Entry("MappingInformationType", "ByPolygon"),
                        new Entry("ReferenceInformationType", "IndexToDirect"),
                        new Entry("Materials", materialOfFace));
        Entry use = new Entry("Layer", 0)
                .with(new Entry("LayerElement")
                        .with(new Entry("Type", "LayerElementMaterial"), new Entry("TypedIndex", 0)));
        List<Entry> content =
                List.of(new Entry("Vertices", points), new Entry("PolygonVertexIndex", corners), layer, use);
        return object(
                "Geometry",
                "",
                "Mesh",
                content.subList(0, materialOfFace.length == 0 ? 2 : 4).toArray(Entry[]::new));
    }

    /** Each property is a name and its numbers, such as "Lcl Scaling=1,2,3". A geometry of 0 is none. */
    long node(String name, long parent, long geometry, String... properties) {
        long id = link(
                object(
                        "Model",
                        name,
                        geometry == 0 ? "Null" : "Mesh",
                        new Entry("Version", 232),
                        new Entry("Properties70").with(properties(properties))),
                parent);
        if (geometry != 0) {
            link(geometry, id);
        }
        return id;
    }

    void material(long node, String... properties) {
        link(object("Material", "", "", new Entry("Properties70").with(properties(properties))), node);
    }

    long skin(long geometry) {
        return link(object("Deformer", "", "Skin", new Entry("Version", 101)), geometry);
    }

    void cluster(long skin, long bone, Transform boneFromNode, int[] points, double... weights) {
        long cluster = object(
                "Deformer",
                "",
                "Cluster",
                new Entry("Indexes", points),
                new Entry("Weights", weights),
                new Entry("Transform", boneFromNode.toColumnMajor()),
                new Entry("TransformLink", boneFromNode.inverse().toColumnMajor()));
        link(bone, link(cluster, skin));
    }

    void blendShape(long geometry, double percent, int point, double... move) {
        long shapes = link(object("Deformer", "", "BlendShape", new Entry("Version", 100)), geometry);
        long channel = link(
                object(
                        "Deformer",
                        "",
                        "BlendShapeChannel",
                        new Entry("DeformPercent", percent),
                        new Entry("FullWeights", new double[] {100})),
                shapes);
        link(
                object(
                        "Geometry",
                        "",
                        "Shape",
                        new Entry("Indexes", new int[] {point}),
                        new Entry("Vertices", move),
                        new Entry("Normals", new double[3])),
                channel);
    }

    private long object(String type, String name, String subtype, Entry... content) {
        objects.with(new Entry(type, ++lastId, type + "::" + name, subtype).with(content));
        return lastId;
    }

    private long link(long source, long to) {
        connections.with(new Entry("C", "OO", source, to));
        return source;
    }

    private static Entry[] properties(String... properties) {
        return Stream.of(properties).map(Fbx::property).toArray(Entry[]::new);
    }

    private static Entry property(String text) {
        String name = text.substring(0, text.indexOf('='));
        String numbers = text.substring(name.length() + 1);
        String type = numbers.contains(",") ? "Vector3D" : numbers.contains(".") ? "double" : "int";
        List<Object> values = new ArrayList<>(List.of(name, type, "", ""));
        Stream.of(numbers.split(","))
                .<Object>map(type.equals("int") ? Integer::valueOf : Double::valueOf)
                .forEach(values::add);
        return new Entry("P", values.toArray());
    }

    byte[] bytes(Encoding encoding) throws IOException {
        int version = encoding == Encoding.BINARY_7500 ? 7500 : 7400;
        List<Entry> top = List.of(
                new Entry("FBXHeaderExtension")
                        .with(new Entry("FBXHeaderVersion", 1003), new Entry("FBXVersion", version)),
                new Entry("GlobalSettings").with(settings),
                new Entry("Definitions")
                        .with(new Entry("ObjectType", "Model")
                                .with(new Entry("PropertyTemplate", "FbxNode").with(defaults))),
                objects,
                connections);
        if (encoding == Encoding.TEXT) {
            return ("; FBX 7.4.0 project file\r\n; a comment: {\"\r\n" + text(top)).getBytes(UTF_8);
        }
        ByteBuffer out = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
        out.put("Kaydara FBX Binary  \0\u001a\0".getBytes(UTF_8)).putInt(version);
        binary(top, version == 7500 ? 8 : 4, out);
        return Arrays.copyOf(out.array(), out.position() + 160);
    }

    private static String text(List<Entry> entries) {
        StringBuilder text = new StringBuilder();
        for (Entry entry : entries) {
            text.append(entry.name + ": " + entry.values.stream().map(Fbx::text).collect(Collectors.joining(", ")));
            text.append(
                    entry.children.isEmpty() && !entry.values.isEmpty()
                            ? "\r\n"
                            : " {\r\n" + text(entry.children) + "}\r\n");
        }
        return text.toString();
    }

    private static String text(Object value) {
        if (value instanceof int[] numbers) {
            return array(numbers.length, Arrays.toString(numbers));
        }
        if (value instanceof double[] numbers) {
            return array(numbers.length, Arrays.toString(numbers));
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    private static String array(int length, String list) {
        return "*" + length + " {\r\n\ta: "
                + list.substring(1, list.length() - 1).replace(" ", "") + "\r\n}";
    }

    private static void binary(List<Entry> entries, int width, ByteBuffer out) throws IOException {
        for (Entry entry : entries) {
            int start = out.position();
            int first = out.put(new byte[3 * width])
                    .put((byte) entry.name.length())
                    .put(entry.name.getBytes(UTF_8))
                    .position();
            for (Object value : entry.values) {
                binary(value, out);
            }
            out.putInt(start + width, entry.values.size()).putInt(start + 2 * width, out.position() - first);
            if (!entry.children.isEmpty() || entry.values.isEmpty()) {
                binary(entry.children, width, out);
            }
            out.putInt(start, out.position());
        }
        out.put(new byte[3 * width + 1]);
    }

    /** Lists of fractions are deflated and lists of whole numbers are not, so that both kinds occur. */
    private static void binary(Object value, ByteBuffer out) throws IOException {
        if (value instanceof Integer number) {
            out.put((byte) 'I').putInt(number);
        } else if (value instanceof Long number) {
            out.put((byte) 'L').putLong(number);
        } else if (value instanceof Double number) {
            out.put((byte) 'D').putDouble(number);
        } else if (value instanceof int[] numbers) {
            out.put((byte) 'i').putInt(numbers.length).putInt(0).putInt(4 * numbers.length);
            Arrays.stream(numbers).forEach(out::putInt);
        } else if (value instanceof double[] numbers) {
            ByteBuffer plain = ByteBuffer.allocate(8 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
            Arrays.stream(numbers).forEach(plain::putDouble);
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            try (OutputStream deflating = new DeflaterOutputStream(deflated)) {
                deflating.write(plain.array());
            }
            out.put((byte) 'd')
                    .putInt(numbers.length)
                    .putInt(1)
                    .putInt(deflated.size())
                    .put(deflated.toByteArray());
        } else {
            byte[] text =
                    value.toString().replaceFirst("(\\w+)::(.*)", "$2\0\1$1").getBytes(UTF_8);
            out.put((byte) 'S').putInt(text.length).put(text);
        }
    }
}
