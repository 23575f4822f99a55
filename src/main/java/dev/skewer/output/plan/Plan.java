package dev.skewer.output.plan;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Space;
import dev.skewer.query.cut.PlanLines;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/**
 * A plan, a section or an elevation. Cutting the scene is the slow part; it can then be laid out on any paper, at any scale.
 */
public final class Plan {
    /** The layer that marks where sections are cut and elevations seen from. */
    public static final String SECTION_MARKS = "SECTIONS";

    final Subject subject;
    final PlanLines lines;
    final Annotations annotations;
    final List<Addition> added;

    /**
     * What it is of.
     *
     * @param title empty for the plan of a scene without storeys
     * @param option the name of the scene's current one; empty if it has none
     * @param storey for a section, the ground's
     */
    record Subject(String number, String title, String option, Storey storey, boolean isSection) {
        Subject(String number, String title, Scene scene, Storey storey, boolean isSection) {
            this(
                    number,
                    title,
                    scene.alternatives().find(scene.option()).map(Option::name).orElse(""),
                    storey,
                    isSection);
        }
    }

    /** More to draw, which may be sized for the paper and keep clear of what the drawing and its dimensions have {@code taken}. */
    interface Addition {
        PlanLayer at(LengthUnit unit, double metresAMillimetre, Envelope taken);
    }

    private Plan(Subject subject, PlanLines lines, Annotations annotations, List<Addition> added) {
        this.subject = subject;
        this.lines = lines;
        this.annotations = annotations;
        this.added = added;
    }

    /**
     * Cuts a scene at a height of the world. The plan is that of the storey in which this lies.
     *
     * @throws IllegalArgumentException if the heap is too small for it
     */
    public static Plan of(Scene scene, double cut) {
        return of(scene, scene.storeys().at(cut), cut);
    }

    public static Plan of(Scene scene, Storey storey, double cut) {
        List<NumberedSheet> sheets = NumberedSheet.of(scene);
        String number = sheets.stream()
                .filter(sheet -> storey.equals(sheet.storey()))
                .map(NumberedSheet::number)
                .findFirst()
                .orElse("");
        return plan(
                scene,
                new Subject(number, storey.id() == null ? "" : storey.name(), scene, storey, false),
                cut,
                sheets);
    }

    /** One of the scene's set. */
    public static Plan of(Scene scene, NumberedSheet sheet) {
        Storey storey = sheet.storey();
        if (storey == null) {
            return section(scene, Objects.requireNonNull(sheet.line()), sheet.number(), sheet.title());
        }
        double cut =
                Objects.requireNonNullElse(sheet.drawing().cut(), scene.plan().cutOverFloor(scene.storeys()));
        String title = storey.id() == null && sheet.drawing().name().isBlank() ? "" : sheet.title();
        return plan(
                scene,
                new Subject(sheet.number(), title, scene, storey, false),
                storey.elevation() + cut,
                NumberedSheet.of(scene));
    }

    /** The upright cut along any line. If that cuts nothing, it is an elevation. */
    public static Plan section(Scene scene, SectionLine line) {
        return NumberedSheet.of(scene).stream()
                .filter(sheet -> line.equals(sheet.line()))
                .findFirst()
                .map(sheet -> of(scene, sheet))
                .orElseGet(() -> section(scene, line, "", ""));
    }

    private static Plan plan(Scene scene, Subject subject, double cut, List<NumberedSheet> sheets) {
        PlanLines lines = PlanLines.of(scene.objects(), cut);
        OpeningTags openings = OpeningTags.of(scene, subject.storey);
        return new Plan(
                        subject,
                        lines,
                        Annotations.of(scene, subject.storey),
                        List.of(
                                (unit, step, taken) -> SectionMarks.of(sheets, taken, step),
                                (unit, step, taken) -> openings.layer(step)))
                .with(StairSymbols.of(scene.objects(), subject.storey, cut));
    }

    private static Plan section(Scene scene, SectionLine line, String number, String title) {
        PlanLines lines = PlanLines.of(scene.objects(), line);
        LevelLines levels = new LevelLines(scene.storeys(), lines.bounds());
        String shown = !title.isEmpty() ? title : lines.cut().isEmpty() ? "Elevation" : "Section";
        return new Plan(
                new Subject(number, shown, scene, scene.storeys().at(0), true),
                lines,
                Annotations.of(scene, line, levels.dimensions()),
                List.of((unit, step, taken) -> levels.layer(unit, step)));
    }

    public Storey storey() {
        return subject.storey;
    }

    public double cut() {
        return lines.height();
    }

    public Plan with(PlanLayer layer) {
        return new Plan(
                subject,
                lines,
                annotations,
                Stream.<Addition>concat(added.stream(), Stream.of((unit, step, taken) -> layer))
                        .toList());
    }

    public Plan numbered(String number) {
        return new Plan(
                new Subject(number, subject.title, subject.option, subject.storey, subject.isSection),
                lines,
                annotations,
                added);
    }

    /**
     * Lays it out. The settings' cut is not read.
     *
     * @param name the title, if the settings have none
     * @throws IllegalArgumentException if it does not fit at the settings' scale; the message says what would
     */
    public PlanSheet sheet(PlanSettings settings, LengthUnit unit, String name, LocalDate date) {
        return new PlanComposer(this, settings, unit).sheet(name, date);
    }

    List<PlanLayer.Key> legend(List<PlanLayer> layers, Space model) {
        return Stream.concat(
                        new PlanStyle(lines, subject.isSection, model).legend().stream(),
                        layers.stream().flatMap(layer -> layer.legend().stream()))
                .toList();
    }
}
