package dev.skewer.cli;

import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.text.ReadOptions;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "info",
        description = "Counts a file's objects and triangles, and gives its bounds; or lists a DXF's layers.")
final class InfoCommand extends FileCommand {
    @Option(names = "--json", description = "One JSON object.")
    private boolean json;

    InfoCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (UnderlayFiles.isCad(file)) {
            if (!input.chosen().equals(ReadOptions.NONE)) {
                console.warn(
                        file,
                        List.of(
                                "--unit, --up, --anchor and --sheet are ignored: a drawing is listed in its own units"));
            }
            DrawingInfo drawing = new DrawingInfo(file, console);
            if (json) {
                console.line(drawing.json());
            } else {
                drawing.print(console);
            }
            return 0;
        }
        SceneInfo scene = new SceneInfo(console.open(file, input));
        if (json) {
            console.line(scene.json());
        } else {
            scene.print(console);
        }
        return 0;
    }
}
