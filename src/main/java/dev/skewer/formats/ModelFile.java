package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.UserError;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.PendingObjects;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Form;
import dev.skewer.model.Limits;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A model file that has been read. While a mesh is in use, reading the unchanged file again gives that same mesh. */
final class ModelFile {
    private static final Map<Key, WeakReference<ModelMesh>> IN_USE = new HashMap<>();

    private static final Map<ModelMesh, List<Path>> FILES = Collections.synchronizedMap(new WeakHashMap<>());

    private final Source source;
    private final ParsedModel model;
    private final Path realPath;
    private final List<FileStamp> stamps;
    private final List<Path> files = new ArrayList<>();
    private final Map<String, String> spellings = new HashMap<>();

    private record Key(
            Path file, List<FileStamp> stamps, @Nullable String part) {}

    private ModelFile(Source source, ParsedModel model, List<FileStamp> stamps) throws IOException {
        this.source = source;
        this.model = model;
        this.realPath = source.file().toRealPath();
        this.stamps = stamps;
    }

    static ModelFile read(Source source) throws IOException {
        List<FileStamp> stamps = new ArrayList<>(List.of(FileStamp.of(source.file())));
        Companions companions = new Companions(source);
        ParsedModel model = Formats.modelReader(source.file()).read(source, companions);
        if (model.parts().isEmpty()) {
            List<String> skipped = source.warnings().list();
            throw new UserError(
                    "", "the file holds no triangles" + (skipped.isEmpty() ? "" : " (" + skipped.get(0) + ")"));
        }
        Limits.requireTriangles(model.triangleCount());
        companions.found().forEach(file -> stamps.add(FileStamp.of(file)));
        synchronized (IN_USE) {
            IN_USE.values().removeIf(mesh -> mesh.get() == null);
        }
        ModelFile read = new ModelFile(source, model, stamps);
        read.files.add(read.realPath);
        companions.found().forEach(file -> read.files.add(file.toAbsolutePath()));
        return read;
    }

    /** The files that a mesh was read from: the model's own, and those that it names. */
    static List<Path> filesOf(@Nullable ModelMesh mesh) {
        return FILES.getOrDefault(mesh, List.of());
    }

    /** One part, or the whole file for null; null if the file has no such part. */
    @Nullable
    ModelMesh mesh(@Nullable String part) {
        if (part == null) {
            return shared(null, model::whole);
        }
        String name = model.parts().containsKey(part) ? part : respelled(part);
        ModelMesh mesh = model.parts().get(name);
        return mesh == null ? null : shared(name, () -> mesh);
    }

    /** A scene may hold a part's name as it reads in Windows-1252 or UTF-8, though the file is now taken for another encoding. */
    private String respelled(String part) {
        if (spellings.isEmpty()) {
            Charset encoding = encoding();
            for (String name : model.parts().keySet()) {
                byte[] bytes = name.getBytes(encoding);
                spellings.put(new String(bytes, UTF_8), name);
                spellings.put(new String(bytes, Source.DEFAULT_CHARSET), name);
            }
        }
        return spellings.getOrDefault(part, part);
    }

    private Charset encoding() {
        try {
            return source.charset();
        } catch (IOException e) {
            throw new UserError("", LocalPaths.causeOf(e));
        }
    }

    private ModelMesh shared(@Nullable String part, Supplier<ModelMesh> fresh) {
        Key key = new Key(realPath, stamps, part);
        synchronized (IN_USE) {
            WeakReference<ModelMesh> known = IN_USE.get(key);
            ModelMesh mesh = known == null ? null : known.get();
            if (mesh == null) {
                mesh = fresh.get();
                IN_USE.put(key, new WeakReference<>(mesh));
                FILES.put(mesh, files);
            }
            return mesh;
        }
    }

    Optional<ModelSpace> declaredSpace() {
        return model.declaredSpace();
    }

    Form.Model whole() {
        return new Form.Model(path(), null, mesh(null));
    }

    private String path() {
        return ModelSources.of(source.file());
    }

    /** A group named after the file, with one object for each part. */
    Scene asScene() {
        PendingObjects pending = new PendingObjects();
        SceneObject group = SceneObject.of(PendingObjects.NO_ID, Form.GROUP).withName(source.stem());

        pending.addAtTop(pending.entry(group, entries(model.nodes(), path(), pending)));
        return Scene.of(pending.build(source.progress()));
    }

    private List<PendingObjects.Entry> entries(List<ParsedModel.Node> nodes, String path, PendingObjects pending) {
        List<PendingObjects.Entry> entries = new ArrayList<>();
        for (ParsedModel.Node node : nodes) {
            Form form = node.part() == null ? Form.GROUP : new Form.Model(path, node.part(), mesh(node.part()));
            SceneObject object = SceneObject.of(PendingObjects.NO_ID, form)
                    .withName(node.name())
                    .withPlacement(node.placement())
                    .withVisible(node.visible());
            entries.add(pending.entry(object, entries(node.children(), path, pending)));
        }
        return entries;
    }
}
