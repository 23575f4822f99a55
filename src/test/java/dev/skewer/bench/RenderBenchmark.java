package dev.skewer.bench;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.RayCaster;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What the render mode costs beside the color mode, on the warehouse at 1920 × 1080: as commands, and the rays alone. */
public final class RenderBenchmark {
    private static final int ROUNDS = 3;
    private static final String SCENE = "warehouse.skewer.json";

    private RenderBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path file = Path.of(args[0], SCENE);
        Path out = Files.createTempFile("skewer-render", ".png");
        Scene scene = SceneFiles.open(file, ReadOptions.NONE, Progress.NONE).scene();
        ScenePicker picker = ScenePicker.of(scene.objects());
        View view = View.of(scene.cameraOrOverview(16.0 / 9), Viewport.of(1920, 1080));
        double[] best = new double[4];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        try {
            for (int round = 0; round < ROUNDS; round++) {
                best[0] = Math.min(best[0], command(file, out, "color"));
                best[1] = Math.min(best[1], command(file, out, "render"));
                best[2] = Math.min(best[2], seconds(() -> new RayCaster(picker, view).color(Progress.NONE)));
                best[3] = Math.min(
                        best[3], seconds(() -> new Renderer(picker).picture(view, Background.LIGHT, Progress.NONE)));
            }
        } finally {
            Files.delete(out);
        }
        print("the whole command", best[0], best[1]);
        print("the picture alone", best[2], best[3]);
    }

    private static double command(Path file, Path out, String mode) throws IOException, InterruptedException {
        return CommandRun.silent(
                "-Xmx1g",
                List.of("render", file.toString(), "--out", out.toString(), "--viewport", "1920x1080", "--mode", mode));
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void print(String what, double color, double render) {
        System.out.printf(
                Locale.ROOT, "%s: color %.2f s, render %.2f s, %.1f times%n", what, color, render, render / color);
    }
}
