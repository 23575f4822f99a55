package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.mesh.PlyHeader.PlyElement;
import dev.skewer.formats.mesh.PlyHeader.Property;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.UnicodeText;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads Stanford PLY, as text or in either byte order. */
public final class PlyReader {
    private final Source source;
    private final PlyValues values;
    private final long vertexCount;
    /** For each texture that the header names, its material, unless it is missing. */
    private final List<Optional<Material>> textures;

    private final ModelMeshBuilder mesh = new ModelMeshBuilder();
    private final List<PlyFace> early = new ArrayList<>();
    private Material material = Material.NEUTRAL;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and there may be millions.
    private record PlyFace(int[] corners, @Nullable Rgb color, double[] uvs, int texture) {}

    private interface ItemReader {
        /** Takes one vertex or face: for each property, its value or its list of values. */
        void accept(double[][] item);
    }

    private PlyReader(Source source, PlyHeader header, PlyValues values, Companions companions) {
        this.source = source;
        this.values = values;
        this.vertexCount = header.elements().stream()
                .filter(element -> element.name().equals("vertex"))
                .mapToLong(PlyElement::count)
                .sum();
        this.textures = header.textureFiles().stream()
                .map(name -> companions.texture(name, source.file()).map(texture -> new Material(Rgb.WHITE, texture)))
                .toList();
    }

    public static ParsedModel read(Source source, Companions companions) throws IOException {
        try (InputStream in = source.bytes()) {
            PlyHeader header = PlyHeader.read(in, source.size());
            PlyValues values = header.format().equals("ascii")
                    ? new PlyValues.Text(UnicodeText.open(in), header.lines(), source.warnings())
                    : new PlyValues.Binary(
                            in, header.format().contains("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            PlyReader reader = new PlyReader(source, header, values, companions);
            for (PlyElement element : header.elements()) {
                reader.readAll(element);
            }
            reader.early.forEach(reader::add);
            return ParsedModel.flat(List.of(Map.entry(source.stem(), reader.mesh)));
        }
    }

    private void readAll(PlyElement element) throws IOException {
        if (element.count() == 0) {
            return;
        }
        ItemReader action =
                switch (element.name()) {
                    case "vertex" -> vertices(element);
                    case "face" -> faces(element);
                    case "tristrips" -> strips(element);
                    default -> skipped(element);
                };
        double[][] item = new double[element.properties().size()][1];
        for (long number = 1; number <= element.count(); number++) {
            try {
                for (int i = 0; i < item.length; i++) {
                    Property property = element.properties().get(i);
                    if (property.countType() == null) {
                        item[i][0] = values.next(property.type());
                    } else {
                        item[i] = list(values.next(property.countType()), property.type());
                    }
                }
                values.endItem();
                action.accept(item);
            } catch (IllegalArgumentException e) {
                throw UserError.at(values.place() + element.name() + " " + number, e);
            }
        }
    }

    private double[] list(double count, PlyHeader.Type type) throws IOException {
        if (!(count >= 0 && count <= source.size() && count == Math.rint(count))) {
            throw new UserError("a list claims " + Decimals.exact(count) + " values");
        }
        double[] list = new double[(int) Math.min(count, 1024)];
        for (int i = 0; i < count; i++) {
            list = i < list.length ? list : Arrays.copyOf(list, (int) Math.min(count, 2.0 * i));
            list[i] = values.next(type);
        }
        return list;
    }

    private ItemReader skipped(PlyElement element) {
        source.warnings().add("the element " + Messages.quote(element.name()) + " is skipped");
        return item -> {};
    }

    private ItemReader vertices(PlyElement element) {
        int x = single(element, "x");
        int y = single(element, "y");
        int z = single(element, "z");
        if (x < 0 || y < 0 || z < 0) {
            throw new UserError("the header", "a vertex needs the properties x, y and z");
        }
        int u = single(element, "s", "u", "texture_u");
        int v = single(element, "t", "v", "texture_v");
        Colors colors = new Colors(element);
        material = colors.exist() ? Material.WHITE : Material.NEUTRAL;
        int nx = single(element, "nx");
        int ny = single(element, "ny");
        int nz = single(element, "nz");
        boolean textured = isTextured();
        return item -> {
            int vertex = mesh.vertex(item[x][0], item[y][0], item[z][0]);
            if (nx >= 0 && ny >= 0 && nz >= 0) {
                mesh.normal(vertex, new Vec3(item[nx][0], item[ny][0], item[nz][0]));
            }
            if (textured && u >= 0 && v >= 0) {
                mesh.uv(vertex, item[u][0], 1 - item[v][0]);
            }
            if (colors.exist()) {
                mesh.color(vertex, colors.of(item));
            }
        };
    }

    private ItemReader faces(PlyElement element) {
        int indices = indexList(element);
        int uvs = isTextured() ? element.indexOf("texcoord") : -1;
        int texture = single(element, "texnumber");
        Colors colors = new Colors(element);
        return item -> {
            int[] corners = Arrays.stream(item[indices]).mapToInt(this::index).toArray();
            offer(new PlyFace(
                    corners,
                    colors.exist() ? colors.of(item) : null,
                    uvs < 0 ? new double[0] : item[uvs],
                    texture < 0 ? 0 : (int) item[texture][0]));
        };
    }

    private ItemReader strips(PlyElement element) {
        int indices = indexList(element);
        return item -> {
            double[] strip = item[indices];
            int start = 0;
            for (int i = 0; i < strip.length; i++) {
                if (strip[i] == -1) {
                    start = i + 1;
                } else if (i - start >= 2) {
                    int odd = (i - start) % 2;
                    int[] corners = {index(strip[i - 2 + odd]), index(strip[i - 1 - odd]), index(strip[i])};
                    offer(new PlyFace(corners, null, new double[0], 0));
                }
            }
        };
    }

    private void offer(PlyFace face) {
        if (face.corners().length < 3) {
            source.warnings().add("faces with fewer than three corners are skipped");
        } else if (mesh.vertexCount() < vertexCount) {
            early.add(face);
        } else {
            add(face);
        }
    }

    /** A face with a colour or texture coordinates of its own needs vertices of its own. */
    private void add(PlyFace face) {
        int[] corners = face.corners();
        Optional<Material> textured = textureOf(face);
        boolean mapped = textured.isPresent() && face.uvs().length == 2 * corners.length;
        for (int i = 0; i < corners.length && (mapped || face.color() != null); i++) {
            corners[i] = mesh.copy(corners[i]);
            if (mapped) {
                mesh.uv(corners[i], face.uvs()[2 * i], 1 - face.uvs()[2 * i + 1]);
            } else if (face.color() != null) {
                mesh.color(corners[i], face.color());
            }
        }
        mesh.use(face.color() == null || mapped ? textured.orElse(material) : Material.WHITE);
        mesh.face(corners);
    }

    private boolean isTextured() {
        return textures.stream().anyMatch(Optional::isPresent);
    }

    /** A negative number marks a face without a texture. */
    private Optional<Material> textureOf(PlyFace face) {
        if (face.texture() >= textures.size() && !textures.isEmpty()) {
            source.warnings()
                    .add("the header names no texture for texnumber " + face.texture() + "; its faces are left plain");
        }
        return face.texture() >= 0 && face.texture() < textures.size()
                ? textures.get(face.texture())
                : Optional.empty();
    }

    private int index(double value) {
        if (!(value >= 0 && value < vertexCount && value == Math.rint(value))) {
            throw new UserError("the vertex index " + Decimals.exact(value) + " is out of range: there are "
                    + Decimals.count(vertexCount) + " vertices");
        }
        return (int) value;
    }

    private static int indexList(PlyElement element) {
        int indices = element.indexOf("vertex_indices", "vertex_index", "vertex_indexes", "indices");
        if (indices < 0) {
            throw new UserError("the header", "a face needs the list vertex_indices");
        }
        return indices;
    }

    /** The place of a property that is not a list; −1 if there is none. */
    private static int single(PlyElement element, String... names) {
        int index = element.indexOf(names);
        return index >= 0 && element.properties().get(index).countType() == null ? index : -1;
    }

    private record Colors(PlyElement element, int red, int green, int blue) {
        Colors(PlyElement element) {
            this(
                    element,
                    single(element, "red", "diffuse_red", "r"),
                    single(element, "green", "diffuse_green", "g"),
                    single(element, "blue", "diffuse_blue", "b"));
        }

        boolean exist() {
            return red >= 0 && green >= 0 && blue >= 0;
        }

        Rgb of(double[][] item) {
            double full =
                    switch (element.properties().get(red).type()) {
                        case FLOAT32, FLOAT64 -> 1;
                        case UINT16 -> 65_535;
                        default -> 255;
                    };
            return Rgb.fromShares(item[red][0] / full, item[green][0] / full, item[blue][0] / full);
        }
    }
}
