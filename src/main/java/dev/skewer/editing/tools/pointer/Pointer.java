package dev.skewer.editing.tools.pointer;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.sensors.AimDrag;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells clicks from drags, and hands each to the tool in hand. The mouse and the keyboard crosshair both drive it. */
public final class Pointer {
    /** A press that moves less than this is a click. */
    static final double CLICK_PIXELS = 4;

    public enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    /** What a click asks the window to show. */
    public interface Popups {
        void listHits(Pick pick);

        void contextMenu(Pick pick);
    }

    private record Press(Button button, Input input) {}

    private final ToolContext context;
    private final Toolbox toolbox;
    private final Inspection inspection;
    private final Popups popups;
    private final ActiveTool tool;
    private final Navigator navigator;
    private @Nullable Input cursor;
    private @Nullable Press press;
    private @Nullable Drag drag;

    /** Moves the camera between the clicks of {@link #drag}. */
    private @Nullable Drag detour;

    private @Nullable Snapshot draggedOn;
    private TypedAmount typed = new TypedAmount();

    public Pointer(ToolContext context, Toolbox toolbox, Inspection inspection, Popups popups) {
        this.toolbox = toolbox;
        this.inspection = inspection;
        this.context = context;
        this.popups = popups;
        this.tool = new ActiveTool(context, toolbox, inspection, this::lookAgain);
        this.navigator = new Navigator(context.view);
        toolbox.tool.listen(kind -> cancel());
        context.view.camera.listen(camera -> {
            if (drag != null && drag.followsCamera()) {
                followDrag();
            }
        });
        context.editor.states().listen(this::cancelIfOvertaken);
        Signal.onAny(
                this::lookAgain,
                context.editor.states(),
                context.view.camera,
                context.view.viewport,
                context.view.shown,
                inspection.measurement,
                toolbox.tool,
                inspection.rayMethod,
                toolbox.transforming.localAxes,
                toolbox.map.cameraTypes.inHand,
                context.units.chosen);
        toolbox.placing.onChange(this::lookAgain);
        context.view.onCutawayChange(this::lookAgain);
        lookAgain();
    }

    /** Whether a gesture is under way, which then owns the keyboard. */
    public boolean isBusy() {
        return drag != null || press != null;
    }

    /** Whether the wheel may move the camera now. */
    public boolean letsCameraMove() {
        return !isBusy() || (drag != null && drag.followsCamera());
    }

    /** Whether the gesture is between two clicks, with nothing typed, and would end to let a command run. */
    public boolean yieldsToCommands() {
        return drag != null && press == null && typed.isEmpty() && drag.yieldsToCommands();
    }

    public boolean isFlying() {
        return press != null && press.button == Button.RIGHT;
    }

    public void move(Input input) {
        cursor = input;
        if (detour != null) {
            detour.follow(input, "");
        }
        if (drag == null && press != null && press.input.pixel().distanceTo(input.pixel()) >= CLICK_PIXELS) {
            begin(press);
        }
        lookAgain();
        followDrag();
    }

    /** Tells a drag, or the tool, at once that Ctrl or Shift went down or up, without waiting for the pointer to move. */
    public void modifiers(boolean shift, boolean ctrl, boolean alt) {
        if (cursor != null && (drag != null || !toolbox.tool.get().selects())) {
            move(cursor.holding(shift, ctrl, alt));
        }
    }

    public void leave() {
        if (!isBusy()) {
            cursor = null;
            lookAgain();
        }
    }

    public void press(Button button, Input input) {
        if (isBusy() && button == Button.RIGHT) {
            cancel();
        } else if (press == null && drag != null && drag.followsCamera() && movesCamera(new Press(button, input))) {
            detour = navigator.orbitOrPan(input);
        } else if (press == null && (drag == null || button == Button.LEFT)) {
            move(input);
            press = new Press(button, input);
        }
    }

    public void release(Button button, Input input) {
        detour = null;
        Press ended = press;
        if (ended == null || ended.button != button) {
            return;
        }
        move(input);
        press = null;
        if (drag != null) {
            finishStage(Drag::release);
        } else {
            click(button, ended.input);
        }
    }

    /** Moves the eye while the right button is down. That press is then no click. */
    public void fly(Vec3 step) {
        if (press != null && isFlying()) {
            if (drag == null) {
                begin(press);
            }
            if (!(drag instanceof AimDrag)) {
                navigator.fly(step);
            }
        }
    }

    /** Adds to the amount being typed mid-drag. */
    public void type(String text) {
        if (drag != null && drag.takesTyping()) {
            typed.append(text);
            followDrag();
        }
    }

    public void backspace() {
        if (typed.isEmpty() && drag != null) {
            drag.stepBack();
        }
        typed.backspace();
        followDrag();
    }

    public void nextVariant() {
        if (drag != null) {
            drag.nextVariant();
            followDrag();
        }
    }

    /** Ends the drag where it is, as Enter does; but not on an amount that cannot be read. */
    public void confirm() {
        if (drag != null && !typed.isBad()) {
            press = null;
            finishStage(typed.isEmpty() ? Drag::finish : Drag::acceptAmount);
        }
    }

    public void cancel() {
        Drag ended = drag;
        press = null;
        setDrag(null);
        if (ended != null) {
            ended.cancel();
        }
        lookAgain();
    }

    /** A gesture was aimed at the scene and selection that it began on, and must not go on with others. */
    @SuppressWarnings("ReferenceEquality")
    private void cancelIfOvertaken(EditorState state) {
        if (drag != null && draggedOn != null && state.committed() != draggedOn) {
            cancel();
        }
    }

    private void begin(Press from) {
        setDrag(
                switch (from.button) {
                    case MIDDLE -> navigator.orbitOrPan(from.input);
                    case RIGHT -> aim(from.input).orElseGet(() -> navigator.look(from.input));
                    case LEFT ->
                        from.input.alt()
                                ? navigator.orbitOrPan(from.input)
                                : tool.drag(context.view.pick(from.input.pixel()), from.input);
                });
    }

    private Optional<Drag> aim(Input input) {
        return context.view
                .lookThrough
                .taken
                .get()
                .filter(named -> !context.view.isPlan())
                .map(named -> new AimDrag(context, named, input));
    }

    private static boolean movesCamera(Press press) {
        return press.button != Button.LEFT || press.input.alt();
    }

    private void click(Button button, Input input) {
        Pick pick = context.view.pick(input.pixel());
        if (button == Button.RIGHT) {
            tool.selectForMenu(pick);
            popups.contextMenu(pick);
        } else if (button == Button.LEFT && input.alt()) {
            inspection.hold(pick);
            popups.listHits(pick);
        } else if (button == Button.LEFT) {
            setDrag(tool.click(pick, input).orElse(null));
            followDrag();
        }
    }

    private void finishStage(Function<Drag, Optional<Drag>> end) {
        Drag ended = Objects.requireNonNull(drag);
        if (typed.isBad()) {
            context.editor.complain("“" + typed.text() + "” is not an amount, so nothing changed");
            cancel();
            return;
        }
        draggedOn = null;
        setDrag(end.apply(ended).orElse(null));
        lookAgain();
        followDrag();
    }

    private void setDrag(@Nullable Drag next) {
        drag = next;
        detour = null;
        draggedOn = next == null || (press != null && movesCamera(press))
                ? null
                : context.state().committed();
        typed = new TypedAmount();
        if (next != null) {
            context.view.hover.set(Optional.empty());
        }
    }

    private void lookAgain() {
        if (drag == null && context.view.shown.get()) {
            Optional<Pick> pick = Optional.ofNullable(cursor).map(input -> context.view.pick(input.pixel()));
            context.view.hover.set(pick);
            show(tool.idleMarks(pick, cursor), tool.hint());
        }
    }

    private void followDrag() {
        if (drag != null && cursor != null) {
            // On AZERTY, digits are typed with Shift.
            Drag.Feedback feedback =
                    typed.follow(drag, typed.isEmpty() ? cursor : cursor.withoutShift(), context.view.hint.get());
            show(feedback.marks(), OperatingSystem.nameKeys(feedback.hint()));
        }
    }

    private void show(List<Mark> marks, String hint) {
        List<Mark> all = new ArrayList<>();
        inspection.measurement.get().ifPresent(line -> all.addAll(line.marks(context.units.get())));
        all.addAll(marks);
        context.view.toolMarks.set(all);
        context.view.hint.set(hint);
    }
}
