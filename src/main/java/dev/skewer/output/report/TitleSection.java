package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.probes.Answer;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** The first page: the title, a picture of the inside, how the checks came out, and the contents. */
record TitleSection(ReportSource source, ReportPictures pictures, List<Answer> answers) implements ReportSection {
    private static final double ASPECT = 1.7;
    private static final double HEAD_HEIGHT = 1.8;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        pages.take(8);
        pages.paragraph(source.title(), Pages.BODY.sized(10).inBold());
        PlanSettings plan = source.scene().plan();
        pages.paragraph(plan.project(), Pages.BODY.sized(6));
        pages.space(2);
        String author = plan.author().isBlank() ? "" : " by " + plan.author();
        pages.paragraph(
                "Layout report" + author + ", " + source.date()
                        + (plan.revision().isBlank() ? "" : ", revision " + plan.revision()),
                Pages.BODY.sized(4).in(Ink.GREY));
        pages.space(10);
        Bounds bounds = source.picker().bounds();
        if (bounds.isEmpty()) {
            pages.paragraph("The scene has no visible objects.", Pages.BODY);
        } else {
            Camera own = source.scene().camera();
            Vec3 size = bounds.size();
            LengthUnit unit = source.unit();
            String caption = unit.format(size.x()) + " wide, " + unit.format(size.z()) + " deep and "
                    + unit.format(size.y()) + " high";
            OptionalDouble cut = own != null && bounds.intersects(new Bounds(own.eye(), own.eye()))
                    ? OptionalDouble.empty()
                    : underCeiling();
            if (cut.isPresent()) {
                Bounds opened = new Bounds(bounds.min(), bounds.max().with(Axis.Y, cut.getAsDouble()));
                new ReportPictures(source.picker().cutAt(cut.getAsDouble()), source.pictureWidth())
                        .add(pages, overview(opened), ASPECT, caption, progress);
            } else {
                pictures.add(pages, own == null ? overview(bounds) : own, ASPECT, caption, progress);
            }
        }
        pages.space(6);
        ChecksSection.summarise(pages, answers, Pages.BODY.sized(4));
        pages.leaveRoomForContents();
    }

    /** Where to cut so that the ground floor shows; empty if nothing covers it. */
    private OptionalDouble underCeiling() {
        Storey ground = source.scene().storeys().at(0);
        // A mezzanine or an office's ceiling covers only a part, so the widest of the lowest covers is sought.
        Hierarchy objects = source.scene().objects();
        List<Bounds> covers = objects.builtIds().stream()
                .map(objects::get)
                .filter(placed -> placed.isDrawn()
                        && (placed.form().asSlab().isPresent()
                                || placed.form().asRoof().isPresent()))
                .map(Placed::bounds)
                .filter(bounds -> bounds.min().y() > ground.elevation() + HEAD_HEIGHT)
                .toList();
        double widest = covers.stream().mapToDouble(TitleSection::areaOf).max().orElse(0);
        return covers.stream()
                .filter(bounds -> areaOf(bounds) > widest / 2)
                .mapToDouble(bounds -> bounds.min().y() - 0.1 * (bounds.min().y() - ground.elevation()))
                .min();
    }

    private static double areaOf(Bounds bounds) {
        return bounds.size().x() * bounds.size().z();
    }

    @Override
    public double effort() {
        return 1;
    }

    /** From high enough to look over walls, and as near as keeps all in the picture. */
    private static Camera overview(Bounds bounds) {
        Camera loose = Camera.overviewOf(bounds, ASPECT);
        Vec3 back = new Vec3(0.3, 0.78, 0.55).normalized();
        Camera turned = Camera.lookingAt(back, Vec3.ZERO);
        double halfAngle = Math.toRadians(15);
        double distance = 0;
        for (Vec3 corner : bounds.corners()) {
            Vec3 offset = corner.minus(bounds.center());
            double aside =
                    Math.max(Math.abs(offset.dot(turned.right())) / ASPECT, Math.abs(offset.dot(turned.screenUp())));
            distance = Math.max(distance, offset.dot(back) + 1.03 * aside / Math.tan(halfAngle));
        }
        return distance < 1e-3
                ? loose
                : new Camera(
                        bounds.center().plus(back.times(distance)),
                        bounds.center(),
                        Vec3.Y,
                        new Lens.Perspective(30),
                        distance / 1000,
                        distance * 10);
    }
}
