package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.probes.Answer;
import java.io.IOException;
import java.util.List;

/** The first page: the title, a picture of the whole, and how the checks came out. */
record TitleSection(ReportSource source, ReportPictures pictures, List<Answer> answers) implements ReportSection {
    private static final double ASPECT = 1.7;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        pages.take(20);
        pages.paragraph(source.title(), Pages.BODY.sized(10).inBold());
        PlanSettings plan = source.scene().plan();
        pages.paragraph(plan.project(), Pages.BODY.sized(6));
        pages.space(2);
        String author = plan.author().isBlank() ? "" : " by " + plan.author();
        pages.paragraph(
                "Layout report" + author + ", " + source.date(),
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
            pictures.add(pages, own == null ? overview(bounds) : own, ASPECT, caption, progress);
        }
        pages.space(6);
        ChecksSection.summarise(pages, answers, Pages.BODY.sized(4));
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
