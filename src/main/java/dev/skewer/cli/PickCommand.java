package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.geometry.RayMethod;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "pick", description = "Lists every object under a pixel or along a ray, nearest first.")
final class PickCommand extends FileCommand {
    @Option(names = "--pixel", paramLabel = "X,Y", description = "A pixel; 0,0 is the top-left corner.")
    private @Nullable String pixel;

    @Option(names = "--pixels", paramLabel = "F.csv", description = "One x,y a line; - is standard input.")
    private @Nullable Path pixels;

    @Option(names = "--ray", paramLabel = "RAY", description = "A world ray: OX,OY,OZ,DX,DY,DZ.")
    private @Nullable String ray;

    @Option(names = "--rays", paramLabel = "F.csv", description = "One such ray a line; - is standard input.")
    private @Nullable Path rays;

    @Mixin
    private ViewOptions views;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "How a pixel becomes a ray: inverse (the default), unproject or camera.")
    private String method = "inverse";

    @Option(names = "--nearest", description = "Only the nearest hit.")
    private boolean nearest;

    @Mixin
    private CutOption cut;

    @Mixin
    private InspectOptions inspect;

    @Option(names = "--json", description = "One JSON object a ray.")
    private boolean json;

    PickCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (Stream.of(pixel, pixels, ray, rays).filter(Objects::nonNull).count() != 1) {
            throw new UserError("", "pick needs exactly one of --pixel, --pixels, --ray and --rays");
        }
        boolean fromPixels = pixel != null || pixels != null;
        if (!fromPixels && views.choosesCamera()) {
            throw new UserError("", "a world ray needs no camera; --camera, --view and --projection go with pixels");
        }
        if (pixel == null && inspect.comparesEngine()) {
            throw new UserError("", "an engine's ray is compared with that of one --pixel");
        }
        RayMethod way = Arguments.of("--method", () -> Arguments.choice(method, RayMethod.values()));
        double height = cut.height();
        Scene scene = console.open(file, input);
        LensView view = fromPixels ? views.view(scene, views.viewport()) : null;
        if (view != null && view.curve() != null && inspect.comparesEngine()) {
            throw new UserError(
                    "--camera",
                    "no matrix gives the rays of this camera's lens, so no engine's can be compared with them");
        }
        List<String> columns = fromPixels ? Arguments.PIXEL : Arguments.RAY;
        Function<double[], Query> toQuery = view == null
                ? numbers -> new Query.InWorld(Arguments.ray(numbers))
                : xy -> view.curve() == null
                        ? new Query.AtPixel(view.flat(), xy[0], xy[1], way)
                        : new Query.InWorld(view.ray(xy[0], xy[1])
                                .orElseThrow(() -> new UserError("the pixel lies outside the camera's picture")));
        HitPrinter printer = new HitPrinter(ScenePicker.of(scene.objects()).cutAt(height), console, json, nearest);
        Path list = fromPixels ? pixels : rays;
        if (list == null) {
            String typed = Objects.requireNonNull(fromPixels ? pixel : ray);
            String option = fromPixels ? "--pixel" : "--ray";
            printEach(List.of(Arguments.of(option, () -> toQuery.apply(Arguments.numbers(typed, columns)))), printer);
        } else {
            new RayFile(list, columns, toQuery)
                    .stream(
                            console,
                            inspect.asksAnything() ? queries -> printEach(queries, printer) : printer::printBatch);
        }
        return 0;
    }

    private void printEach(List<Query> queries, HitPrinter printer) throws IOException {
        for (Query query : queries) {
            printer.printOne(query.ray(), inspect.reportsOn(query, printer.picker()));
        }
    }
}
