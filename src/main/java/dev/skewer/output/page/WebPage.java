package dev.skewer.output.page;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Png;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.StandIns;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.Overview;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes a scene as one web page, which needs no network and no other file. */
public final class WebPage {
    private static final Viewport PICTURE = Viewport.of(800, 560);
    /** The shares of the work that are done when the picture is begun, and finished. */
    private static final double COLLECTED = 0.4;

    private static final double RENDERED = 0.9;

    private WebPage() {}

    /** Writes the file whole or not at all, and returns the warnings. */
    public static List<String> write(Scene scene, PageSettings settings, Path file, Progress progress) {
        Warnings warnings = new Warnings();
        PageShapes shapes = new PageShapes(warnings);
        PageData data = collect(scene, settings, shapes, warnings, share -> progress.report(COLLECTED * share));
        BufferedImage picture = picture(
                scene,
                ScenePicker.of(scene.objects()),
                warnings,
                share -> progress.report(COLLECTED + (RENDERED - COLLECTED) * Math.max(0, share)));
        SafeFile.write(file, out -> PageHtml.write(settings.title(), picture, data, shapes.meshes, out));
        progress.report(1);
        return warnings.list();
    }

    /** What a browser shows that cannot draw the scene itself. */
    public static BufferedImage picture(Scene scene, ScenePicker picker, Warnings warnings, Progress progress) {
        Overview overview = new Overview(scene.objects());
        double cut = Objects.requireNonNullElse(overview.cutThrough(overview.first()), Double.POSITIVE_INFINITY);
        Renderer renderer = new Renderer(picker.cutAt(cut));
        BufferedImage picture =
                renderer.picture(View.of(overview.camera(cut, PICTURE.aspect()), PICTURE), Background.LIGHT, progress);
        Png.warningsOn(renderer.damagedTextures()).forEach(warnings::add);
        return picture;
    }

    private static PageData collect(
            Scene scene, PageSettings settings, PageShapes shapes, Warnings warnings, Progress progress) {
        List<Option> options = scene.options().stream()
                .filter(option -> settings.allOptions() || option.id().equals(scene.option()))
                .toList();
        PageThings things = new PageThings(shapes, settings.notes());
        List<PageData.Layout> layouts = new ArrayList<>();
        int count = Math.max(1, options.size());
        for (int at = 0; at < count; at++) {
            Scene shown =
                    options.isEmpty() ? scene : scene.inOption(options.get(at).id());
            StandIns.requireNone(shown.objects());
            List<Integer> numbers =
                    things.add(shown.objects(), share -> progress.report((layouts.size() + share) / count));
            layouts.add(Layouts.of(options.isEmpty() ? "" : options.get(at).name(), shown, numbers, settings.unit()));
        }
        if (layouts.stream().allMatch(layout -> layout.things().isEmpty())) {
            throw new UserError("", "the scene has nothing visible to export");
        }
        if (!things.zones.isEmpty()) {
            warnings.add("zones are left out: " + Messages.quoteSome(List.copyOf(things.zones)));
        }
        return new PageData(
                new PageData.Lengths(settings.unit().metres(), settings.unit().symbol()),
                shapes.shapes.all(),
                things.wholes.all(),
                things.components.all(),
                things.things.all(),
                layouts,
                options.isEmpty()
                        ? 0
                        : options.stream().map(Option::id).toList().indexOf(scene.option()));
    }
}
