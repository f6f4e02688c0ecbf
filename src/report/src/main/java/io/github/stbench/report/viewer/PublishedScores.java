package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.report.text.FigureFormat;
import java.util.List;

/**
 * What the Python tool's author published for the official dataset: Claude 5.5 models at medium effort, on 42 of its short
 * and medium cases.
 */
record PublishedScores(String revision, String system, PlottedScore headline, String now, String memory) {
    private static final List<String> REVISIONS = List.of("v0.11.0", "v0.11.1");

    /** None for a generated place, or a revision whose figures we do not have. */
    static List<PublishedScores> of(String layout, String revision) {
        return REVISIONS.contains(revision)
                ? rows(layout, revision).stream().map(row -> row.of(revision)).toList()
                : List.of();
    }

    private record PublishedRow(String agent, double mean, double low, double high, double now, double memory) {
        PublishedScores of(String revision) {
            PlottedScore headline = requireNonNull(PlottedScore.of(mean, new ConfidenceInterval(low, high), 0));
            return new PublishedScores(revision, agent, headline, FigureFormat.mean(now), FigureFormat.mean(memory));
        }
    }

    /** v0.11.1 drops two of the drone's questions, so only downtown differs. */
    private static List<PublishedRow> rows(String layout, String revision) {
        return switch (layout) {
            case "apartment_a" ->
                List.of(
                        new PublishedRow("Claude Opus 5.5", 0.567, 0.518, 0.642, 0.589, 0.544),
                        new PublishedRow("Claude Sonnet 5.5", 0.286, 0.159, 0.404, 0.254, 0.317),
                        new PublishedRow("Claude Haiku 5.5", 0.152, 0.076, 0.250, 0.120, 0.184),
                        new PublishedRow("always unknown", 0.034, 0.019, 0.048, 0, 0.067));
            case "warehouse_a" ->
                List.of(
                        new PublishedRow("Claude Opus 5.5", 0.419, 0.188, 0.638, 0.501, 0.338),
                        new PublishedRow("Claude Sonnet 5.5", 0.307, 0.077, 0.499, 0.360, 0.254),
                        new PublishedRow("Claude Haiku 5.5", 0.273, 0.112, 0.440, 0.420, 0.127),
                        new PublishedRow("always unknown", 0.056, 0, 0.125, 0, 0.111));
            case "downtown_a" ->
                revision.equals("v0.11.0")
                        ? List.of(
                                new PublishedRow("Claude Opus 5.5", 0.614, 0.517, 0.717, 0.596, 0.632),
                                new PublishedRow("Claude Sonnet 5.5", 0.366, 0.213, 0.505, 0.380, 0.351),
                                new PublishedRow("Claude Haiku 5.5", 0.185, 0.019, 0.325, 0.109, 0.261),
                                new PublishedRow("always unknown", 0.132, 0.078, 0.219, 0, 0.263))
                        : List.of(
                                new PublishedRow("Claude Opus 5.5", 0.609, 0.509, 0.713, 0.596, 0.622),
                                new PublishedRow("Claude Sonnet 5.5", 0.369, 0.216, 0.514, 0.380, 0.358),
                                new PublishedRow("Claude Haiku 5.5", 0.191, 0.023, 0.325, 0.109, 0.272),
                                new PublishedRow("always unknown", 0.137, 0.082, 0.225, 0, 0.274));
            default -> List.of();
        };
    }
}
