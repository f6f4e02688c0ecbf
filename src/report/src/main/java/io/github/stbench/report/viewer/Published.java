package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.statistics.Interval;
import io.github.stbench.report.text.Figures;
import java.util.List;
import java.util.Map;

/**
 * What the Python tool's author published for the official dataset: Claude 5.5 models at medium effort, on 42 of its short
 * and medium cases.
 */
record Published(String system, Figure headline, String now, String memory) {
    private static final Map<String, List<Published>> BY_LAYOUT = Map.of(
            "apartment_a",
            List.of(
                    row("Claude Opus 5.5", 0.567, 0.518, 0.642, 0.589, 0.544),
                    row("Claude Sonnet 5.5", 0.286, 0.159, 0.404, 0.254, 0.317),
                    row("Claude Haiku 5.5", 0.152, 0.076, 0.250, 0.120, 0.184),
                    row("always unknown", 0.034, 0.019, 0.048, 0, 0.067)),
            "warehouse_a",
            List.of(
                    row("Claude Opus 5.5", 0.419, 0.188, 0.638, 0.501, 0.338),
                    row("Claude Sonnet 5.5", 0.307, 0.077, 0.499, 0.360, 0.254),
                    row("Claude Haiku 5.5", 0.273, 0.112, 0.440, 0.420, 0.127),
                    row("always unknown", 0.056, 0, 0.125, 0, 0.111)),
            "downtown_a",
            List.of(
                    row("Claude Opus 5.5", 0.614, 0.517, 0.717, 0.596, 0.632),
                    row("Claude Sonnet 5.5", 0.366, 0.213, 0.505, 0.380, 0.351),
                    row("Claude Haiku 5.5", 0.185, 0.019, 0.325, 0.109, 0.261),
                    row("always unknown", 0.132, 0.078, 0.219, 0, 0.263)));

    /** None for a generated place. */
    static List<Published> of(String layout) {
        return BY_LAYOUT.getOrDefault(layout, List.of());
    }

    private static Published row(String system, double mean, double low, double high, double now, double memory) {
        return new Published(
                system,
                requireNonNull(Figure.of(mean, new Interval(low, high), 0)),
                Figures.mean(now),
                Figures.mean(memory));
    }
}
