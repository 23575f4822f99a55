package dev.skewer.cli;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Formats;
import dev.skewer.formats.Inputs;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.model.document.Scene;
import dev.skewer.output.ifc.IfcExport;
import dev.skewer.output.page.PageSettings;
import dev.skewer.output.page.WebPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Writes a file in another format, which its extension names.")
final class ConvertCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(index = "0", paramLabel = "IN", description = Skewer.FILE_HELP)
    private Path in;

    @Parameters(index = "1", paramLabel = "OUT", description = "A .json, .csv, .glb, .obj, .stl, .ifc or .html file.")
    private Path out;

    @Mixin
    private InputOptions input;

    @Mixin
    private PageOptions page;

    ConvertCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (Formats.extensionOf(out).equals(Formats.PAGE)) {
            return writePage();
        }
        if (page.areGiven()) {
            console.warn(
                    out,
                    List.of("--title, --lengths, --notes and --one-option are ignored: only a web page takes them"));
        }
        if (Formats.extensionOf(out).equals(Formats.IFC)) {
            Scene scene = console.openToWrite(in, input, out);
            console.warn(out, IfcExport.write(scene, SceneFiles.stemOf(in), out, console.progress("writing")));
            return 0;
        }
        Scene scene = console.open(in, input);
        Inputs.of(scene, in).refuse(out);
        if (SceneFiles.contentOf(out) == SceneFiles.Content.SCENE && SceneFiles.hasComments(in)) {
            console.warn(
                    out,
                    List.of("the comments of " + in
                            + " are left out; a field of your own, such as \"comment\", is kept"));
        }
        console.warn(out, SceneFiles.export(scene, out, LocalPaths.folderOf(in), Progress.NONE));
        return 0;
    }

    private int writePage() {
        Scene scene = console.openToWrite(in, input, out);
        PageSettings settings = page.settingsFor(scene, SceneFiles.stemOf(in));
        console.warn(
                out, FileErrors.guard(out, () -> WebPage.write(scene, settings, out, console.progress("writing"))));
        return 0;
    }
}
