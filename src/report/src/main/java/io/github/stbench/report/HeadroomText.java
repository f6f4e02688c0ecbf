package io.github.stbench.report;

import io.github.stbench.core.Text;
import io.github.stbench.core.realtime.Headroom;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;

/** Score against slowdown, as the console and Markdown show it. */
final class HeadroomText {
    private static final int WHOLE_LEAD = 20;

    private HeadroomText() {}

    static TextTable curve(Headroom headroom) {
        TextTable table = new TextTable("place", "slowdown", "score", "lead kept");
        headroom.places().forEach((layout, place) -> {
            table.row(layout, "waiting", FigureFormat.mean(place.waiting()), bar(place, place.waiting()));
            place.scores()
                    .forEach(point -> table.row(
                            "", Text.fixed(point.x(), 0), FigureFormat.mean(point.y()), bar(place, point.y())));
        });
        return table;
    }

    static TextTable limits(Headroom headroom) {
        TextTable table = new TextTable("place", "headroom, until a tenth of the lead is lost");
        headroom.places().forEach((layout, place) -> table.row(layout, place.text()));
        return table;
    }

    private static String bar(Headroom.PlaceHeadroom place, double score) {
        double kept = place.hasLead() ? Math.max(0, Math.min(1, 1 - place.leadLost(score))) : 0;
        return "=".repeat((int) Math.round(WHOLE_LEAD * kept));
    }
}
