package io.github.stbench.report;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.AnswerBias;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.statistics.LostPoints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where a run's points went, as the console and Markdown show it. */
final class LostPointsText {
    private static final int COSTLIEST = 3;

    private LostPointsText() {}

    /** None for a place that lost nothing. */
    static List<String> lines(RunResults results, String layout) {
        LostPoints lost = LostPoints.of(results.rowsOf(layout), results.weights());
        if (Text.round(lost.total(), 3) == 0) {
            return List.of();
        }
        List<String> lines =
                new ArrayList<>(List.of(layout + " lost " + Text.fixed(lost.total(), 3) + ", most of it by"));
        lost.rankings()
                .forEach((split, losses) -> lines.add(line(
                        split,
                        losses.stream()
                                .filter(loss -> !loss.label().equals(LostPoints.NONE))
                                .map(loss -> loss.label() + " " + Text.fixed(loss.points(), 3)))));
        if (!results.biasIn(layout).isEmpty()) {
            lines.add(line("bias", results.biasIn(layout).stream().map(AnswerBias::text)));
        }
        return lines;
    }

    private static String line(String split, Stream<String> ranked) {
        return String.format(
                Locale.ROOT,
                "  %-8s%s",
                split,
                Text.oneLine(ranked.limit(COSTLIEST).collect(joining(", ")), 200));
    }
}
