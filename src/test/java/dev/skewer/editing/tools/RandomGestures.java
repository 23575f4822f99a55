package dev.skewer.editing.tools;

import dev.skewer.editing.tools.fill.AreaFill;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.pointer.Toolbox;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import java.util.List;
import java.util.Random;

/** Takes up each tool in turn, and clicks, drags and types with it at random. */
public final class RandomGestures implements Pointer.Popups {
    private static final List<String> AMOUNTS = List.of("2", "0.4", "3 x 1.5", "-1", "0", "1e9", "2m+", "45");
    private static final Hierarchy CRATE = Layouts.flat(Layouts.box("crate", new Vec3(1.2, 1, 0.8), Vec3.ZERO));

    private final ToolContext context;
    private final Toolbox toolbox;
    private final Pointer pointer;
    private final AreaFill fill;
    private final Random random;
    private int turn;

    public RandomGestures(ToolContext context, Toolbox toolbox, Inspection inspection, long seed) {
        this.context = context;
        this.toolbox = toolbox;
        this.pointer = new Pointer(context, toolbox, inspection, this);
        this.fill = new AreaFill(context.editor, toolbox.tool, toolbox.placing);
        this.random = new Random(seed);
    }

    /** Ends with the Select tool in hand. */
    public void useNextTool() {
        ToolKind kind = List.of(ToolKind.values()).get(turn++ % ToolKind.values().length);
        if (kind.places()) {
            new PlaceCommands(context, toolbox.placing).take(CRATE);
        }
        toolbox.tool.set(kind);
        for (int gesture = 0; gesture < 6; gesture++) {
            gesture();
        }
        pointer.confirm();
        if (kind == ToolKind.FILL) {
            fill.apply();
        }
        pointer.cancel();
        toolbox.tool.set(ToolKind.SELECT);
    }

    private void gesture() {
        Input here = somewhere();
        switch (random.nextInt(12)) {
            case 0 -> pointer.cancel();
            case 1 -> pointer.backspace();
            case 2 -> pointer.nextVariant();
            case 3, 4 -> {
                pointer.move(here);
                pointer.type(AMOUNTS.get(random.nextInt(AMOUNTS.size())));
                pointer.confirm();
            }
            case 5 -> drag(here, somewhere());
            case 6 -> {
                drag(here, here);
                drag(here, somewhere());
            }
            default -> drag(here, here);
        }
    }

    private void drag(Input from, Input to) {
        pointer.press(Pointer.Button.LEFT, from);
        pointer.move(to);
        pointer.release(Pointer.Button.LEFT, to);
    }

    private Input somewhere() {
        Pixel pixel = context.view.viewport.get().pixelAt(random.nextDouble(-0.6, 0.6), random.nextDouble(-0.6, 0.6));
        return new Input(pixel.x(), pixel.y(), random.nextInt(8) == 0, random.nextInt(8) == 0, false);
    }

    @Override
    public void listHits(Pick pick) {}

    @Override
    public void contextMenu(Pick pick) {}
}
