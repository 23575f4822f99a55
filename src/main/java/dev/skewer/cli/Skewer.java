package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.base.Version;
import dev.skewer.formats.Sample;
import dev.skewer.formats.Samples;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "skewer",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Skewer.VersionLine.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        description = "Opens the editor, or with a command answers questions about a scene without a window.",
        footer = "%nExit status: 0 done, 1 a check is not ok, 2 bad input.")
public final class Skewer implements Callable<Integer> {
    static final int NOT_OK = 1;
    static final int BAD_INPUT = 2;
    static final String FILE_HELP = "A scene (JSON), a box list (CSV, XLSX), a drawing (DXF, DWG, PDF, PNG, JPEG)"
            + " or a model (GLB, glTF, OBJ, STL, PLY, FBX, DAE, 3DS, 3MF).";

    private final Console console;
    private final @Nullable EditorLauncher editor;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = FILE_HELP)
    private @Nullable Path file;

    @Mixin
    private InputOptions input;

    /** Opens the editor's window. */
    @FunctionalInterface
    public interface EditorLauncher {
        void open(@Nullable Path file, ReadOptions options);
    }

    private Skewer(Console console, @Nullable EditorLauncher editor) {
        this.console = console;
        this.editor = editor;
    }

    /** Runs on the process's own streams and returns the exit status. {@code editor} is null where there is no display. */
    public static int run(String[] args, @Nullable EditorLauncher editor) {
        return run(args, editor, new FileOutputStream(FileDescriptor.out), System.err);
    }

    static int run(String[] args, @Nullable EditorLauncher editor, OutputStream out, OutputStream err) {
        Console console = new Console(out, err);
        StringWriter help = new StringWriter();
        Map<String, Supplier<Object>> known = commands(console);
        boolean named = args.length > 0 && known.containsKey(args[0]);
        // picocli takes a good part of a short run to study the commands, so it gets only those that can be meant.
        if (editor != null && !named && isAtMostAFile(args)) {
            return open(editor, args, console);
        }
        CommandLine commands = new CommandLine(new Skewer(console, editor));
        known.forEach((name, command) -> {
            if (!named || name.equals(args[0]) || args[0].equals("help")) {
                commands.addSubcommand(name, command.get());
            }
        });
        commands.setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(new PrintWriter(help))
                .setParameterExceptionHandler((e, unused) -> console.fail(usageFault(e)))
                .setExecutionExceptionHandler((e, command, parsed) -> console.fail(e));
        try {
            int status = commands.execute(args);
            console.print(help.toString());
            return console.flush(status);
        } catch (IOException e) {
            return console.fail(e);
        } catch (OutOfMemoryError e) {
            return console.fail(UserError.outOfMemory());
        }
    }

    /** The commands by name, in the order of the help. */
    static Map<String, Supplier<Object>> commands(Console console) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("pick", () -> new PickCommand(console));
        commands.put("check", () -> new CheckCommand(console));
        commands.put("convert", () -> new ConvertCommand(console));
        commands.put("info", () -> new InfoCommand(console));
        commands.put("render", () -> new RenderCommand(console));
        commands.put("parts", () -> new PartsCommand(console));
        commands.put("schedule", () -> new ScheduleCommand(console));
        commands.put("plan", () -> new PlanCommand(console));
        commands.put("section", () -> new SectionCommand(console));
        commands.put("scan", () -> new ScanCommand(console));
        commands.put("report", () -> new ReportCommand(console));
        commands.put("help", CommandLine.HelpCommand::new);
        return commands;
    }

    private static boolean isAtMostAFile(String[] args) {
        return args.length == 0 || (args.length == 1 && !args[0].startsWith("-") && new File(args[0]).exists());
    }

    private static int open(EditorLauncher editor, String[] args, Console console) {
        try {
            editor.open(args.length == 0 ? null : Path.of(args[0]), ReadOptions.NONE);
            return 0;
        } catch (RuntimeException e) {
            return console.fail(e);
        }
    }

    private static String usageFault(ParameterException e) {
        return e.getMessage() + "; see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
    }

    @Override
    public Integer call() throws IOException {
        if (file != null && !Files.exists(file)) {
            boolean word = file.toString().matches("[a-z]+");
            throw UserError.inFile(
                    file, word ? "no such command or file; see 'skewer --help'" : "no such file or folder");
        }
        if (editor != null) {
            editor.open(file, input.chosen());
            return 0;
        }
        Sample sample = Samples.all().get(0);
        Scene scene = file == null ? sample.open().scene() : console.open(file, input);
        console.note("there is no display, so the editor cannot open. These are the hits through the middle of "
                + (file == null ? "the sample \"" + sample.title() + "\"" : file) + "; see 'skewer --help' for more.");
        Viewport viewport = Viewport.of(800, 600);
        View view = View.of(scene.cameraOrOverview(viewport.aspect()), viewport);
        new HitPrinter(ScenePicker.of(scene.objects()), console, false, false)
                .printOne(view.ray(400, 300, RayMethod.INVERSE), List.of());
        return 0;
    }

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"skewer " + Version.number()};
        }
    }
}
