package dev.skewer.catalogue;

import dev.skewer.concurrent.Progress;
import dev.skewer.editor.edits.ModelEdits;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.io.FileProblem;
import dev.skewer.io.FileStamp;
import dev.skewer.io.Loaded;
import dev.skewer.io.ModelConversion;
import dev.skewer.io.SceneFiles;
import dev.skewer.io.model.ModelSpace;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.document.Scene;
import java.nio.file.Path;
import java.util.List;

/**
 * A scene or model in one of the user's folders.
 *
 * @param stamp tells it from the same file after a change, which needs a new thumbnail
 */
public record KitFile(Path file, FileStamp stamp, KitFolder folder) implements CatalogueItem.Source {
    private static final long MOST_QUICK_BYTES = 32 << 20;

    @Override
    public boolean isQuickToLoad() {
        return stamp.size() <= MOST_QUICK_BYTES;
    }

    @Override
    public Loaded load(Progress progress) throws FileProblem {
        return FileProblem.guard(file, () -> SceneFiles.isModel(file) ? model(progress) : scene(progress));
    }

    private Loaded model(Progress progress) throws FileProblem {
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

    private Loaded scene(Progress progress) throws FileProblem {
        Loaded loaded = SceneFiles.open(file, progress);
        Hierarchy objects = ModelEdits.withAbsoluteSources(loaded.scene(), file).objects();
        return thing(objects, new ModelSpace(folder.scale(), Axis.Y), loaded.warnings());
    }

    private Loaded thing(Hierarchy objects, ModelSpace space, List<String> warnings) throws FileProblem {
        if (Scene.of(objects).bounds().isEmpty()) {
            throw new FileProblem(file, "it holds nothing that is visible");
        }
        Transform converted = ModelConversion.placement(space).parentFromLocal();
        return new Loaded(Scene.of(Things.wrapping(FolderListing.stemOf(file), objects, converted)), warnings, false);
    }
}
