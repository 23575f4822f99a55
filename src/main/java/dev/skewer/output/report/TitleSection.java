package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.output.render.Overview;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.probes.Answer;
import java.io.IOException;
import java.util.List;

/** The first page: the title, a picture of the inside, how the checks came out, and the contents. */
record TitleSection(ReportSource source, ReportPictures pictures, List<Answer> answers) implements ReportSection {
    private static final double ASPECT = 1.7;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        pages.take(8);
        pages.paragraph(source.title(), Pages.BODY.sized(10).inBold());
        PlanSettings plan = source.scene().plan();
        pages.paragraph(plan.project(), Pages.BODY.sized(6));
        pages.space(2);
        String author = plan.author().isBlank() ? "" : " by " + plan.author();
        pages.paragraph(
                source.scene().titled("Layout report") + author + ", " + source.date()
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
            Overview overview = new Overview(source.scene().objects());
            Double cut = own != null && bounds.intersects(new Bounds(own.eye(), own.eye()))
                    ? null
                    : overview.cutThrough(overview.first());
            if (cut == null) {
                pictures.add(
                        pages,
                        own == null ? overview.camera(bounds.max().y(), ASPECT) : own,
                        ASPECT,
                        caption,
                        progress);
            } else {
                new ReportPictures(source.picker().cutAt(cut), source.pictureWidth())
                        .add(pages, overview.camera(cut, ASPECT), ASPECT, caption, progress);
            }
        }
        pages.space(6);
        ChecksSection.summarise(pages, answers, Pages.BODY.sized(4));
        pages.leaveRoomForContents();
    }

    @Override
    public double effort() {
        return 1;
    }
}
