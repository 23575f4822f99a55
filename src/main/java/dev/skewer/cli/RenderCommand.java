package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.Formats;
import dev.skewer.formats.Png;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.RayCaster;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Writes a ray-cast picture; 1280 pixels wide unless --viewport is given.")
final class RenderCommand extends FileCommand {
    private static final int WIDTH = 1280;

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The picture to write.")
    private Path out = Path.of("");

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "color (the default); render, with shadows and smooth edges;"
                    + " depth, which prints its scale; or id, which prints its key.")
    private String mode = "color";

    @Option(
            names = "--background",
            paramLabel = "KIND",
            description = "For --mode render: light (the default) or clear.")
    private @Nullable String background;

    @Mixin
    private ViewOptions views;

    @Mixin
    private CutOption cut;

    @Option(names = "--json", description = "The scale or key as JSON.")
    private boolean json;

    private enum Mode {
        COLOR,
        RENDER,
        DEPTH,
        ID
    }

    RenderCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Mode chosen = Arguments.of("--mode", () -> Arguments.choice(mode, Mode.values()));
        if (!Formats.extensionOf(out).equals("png")) {
            throw UserError.inFile(out, "the picture is a PNG, so its name must end in .png");
        }
        Background backdrop = background(chosen);
        double height = cut.height();
        Scene scene = console.openToWrite(file, input, out);
        double aspect = views.aspect(scene).orElse(NamedCamera.DEFAULT_ASPECT);
        Viewport viewport =
                views.hasViewport() ? views.viewport() : Viewport.of(WIDTH, Math.max(1, Math.rint(WIDTH / aspect)));
        ScenePicker picker = ScenePicker.of(scene.objects()).cutAt(height);
        LensView view =
                views.view(scene, viewport, chosen == Mode.RENDER ? NamedCamera::unclipped : NamedCamera::camera);
        RayCaster caster = new RayCaster(picker, view);
        switch (chosen) {
            case COLOR -> {
                Png.write(out, caster.color(Progress.NONE), Map.of());
                console.warn(file, Png.warningsOn(caster.damagedTextures()));
            }
            case RENDER -> {
                Renderer renderer = new Renderer(picker);
                Png.write(out, renderer.picture(view, backdrop, console.progress("rendering")), Map.of());
                console.warn(file, Png.warningsOn(renderer.damagedTextures()));
            }
            case DEPTH -> write(caster.depth(Progress.NONE));
            case ID -> write(caster.ids(Progress.NONE), scene.objects());
        }
        return 0;
    }

    private Background background(Mode chosen) {
        String word = background;
        if (word != null && chosen != Mode.RENDER) {
            throw new UserError("--background", "only --mode render has a choice of background");
        }
        return word == null
                ? Background.LIGHT
                : Arguments.of("--background", () -> Arguments.choice(word, Background.values()));
    }

    private void write(RayCaster.DepthPicture picture) throws IOException {
        Png.write(
                out,
                picture.image(),
                Map.of("nearest", Decimals.exact(picture.nearest()), "farthest", Decimals.exact(picture.farthest())));
        console.line(
                json
                        ? JsonLine.compact()
                                .number("nearest", picture.nearest())
                                .number("farthest", picture.farthest())
                        : "View depth runs evenly from " + Decimals.metres(picture.nearest()) + " m at grey 65535 to "
                                + Decimals.metres(picture.farthest()) + " m at grey 1; 0 is a miss.");
    }

    private void write(RayCaster.IdPicture picture, Hierarchy objects) throws IOException {
        Png.write(out, picture.image(), Map.of());
        ConsoleTable table = new ConsoleTable(List.of("color", "id", "name"));
        for (Map.Entry<String, Rgb> entry : picture.colors().entrySet()) {
            String color = entry.getValue().hex();
            String name = objects.get(entry.getKey()).name();
            if (json) {
                console.line(JsonLine.compact()
                        .text("color", color)
                        .text("id", entry.getKey())
                        .text("name", name));
            } else {
                table.add(List.of(color, entry.getKey(), name));
            }
        }
        if (!json) {
            table.print(console);
        }
    }
}
