package dev.skewer.editing.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.edits.ModelEdits;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.ModelConversion;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;

/**
 * A scene or model in one of the user's folders.
 *
 * @param stamp tells it from the same file after a change, which needs a new thumbnail
 */
public record KitFile(Path file, FileStamp stamp, KitFolder folder) implements CatalogueItem.Source {
    private static final long MAX_QUICK_BYTES = 32 << 20;

    @Override
    public boolean isQuickToLoad() {
        return stamp.size() <= MAX_QUICK_BYTES;
    }

    @Override
    public Loaded load(Progress progress) {
        return FileErrors.guard(file, () -> SceneFiles.isModel(file) ? model(progress) : scene(progress));
    }

    private Loaded model(Progress progress) {
        SceneFiles.RawModel model = SceneFiles.openModel(file, progress);
        Hierarchy objects = model.loaded().scene().objects();
        // The component takes the place of the group round the model's parts.
        String group = objects.childrenOf(null).iterator().next();
        for (String id : objects.childrenOf(group)) {
            objects = objects.reparent(id, null, objects.get(id).object().placement());
        }
        return thing(
                objects.remove(group),
                folder.spaceOf(model.declared()),
                model.loaded().warnings());
    }

    private Loaded scene(Progress progress) {
        Loaded loaded = SceneFiles.open(file, progress);
        Hierarchy objects = ModelEdits.withAbsoluteSources(loaded.scene(), file).objects();
        return thing(objects, new ModelSpace(folder.scale(), Axis.Y), loaded.warnings());
    }

    private Loaded thing(Hierarchy objects, ModelSpace space, List<String> warnings) {
        if (Scene.of(objects).bounds().isEmpty()) {
            throw UserError.inFile(file, "it holds nothing that is visible");
        }
        Transform converted = ModelConversion.placement(space).parentFromLocal();
        return new Loaded(Scene.of(Things.wrapping(FolderListing.stemOf(file), objects, converted)), warnings, false);
    }
}
