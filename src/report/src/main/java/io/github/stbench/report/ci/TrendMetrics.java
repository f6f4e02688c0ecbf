package io.github.stbench.report.ci;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.report.text.FigureFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run's figures for the tools that follow them from build to build. A place with an unfinished case has none. */
public final class TrendMetrics {
    /** @param subject a place, or a percentile of a time */
    private record Metric(String name, String subject, String unit, double value) {
        boolean isBiggerBetter() {
            return unit.equals("score");
        }
    }

    private record BenchmarkEntry(String name, String unit, double value, String extra) {}

    private final RunResults results;
    private final String sensing;
    private final List<Metric> metrics = new ArrayList<>();

    public TrendMetrics(RunResults results) {
        this.results = results;
        this.sensing = results.identity().stream().isPrivileged() ? "privileged_" : "";
        boolean isWhole = results.shard() == null || results.shard().count() == 1;
        results.layouts().forEach((layout, place) -> {
            if (place != null && isWhole && results.casesOf(layout).stream().allMatch(ResultsCaseEntry::finished)) {
                add("score", layout, "score", place.headline().mean());
                place.columns().forEach((column, score) -> add(column + "_score", layout, "score", score.mean()));
                add("catastrophes", layout, "answers", (double)
                        place.catastropheRate().n());
            }
        });
        LatencyReport latency = results.latency();
        if (latency != null && latency.source() != LatencyReport.Source.SCORING_RUN) {
            for (LatencyPercentile percentile : List.of(LatencyPercentile.P50, LatencyPercentile.P95)) {
                add("frame_ms", percentile.word(), "ms", latency.frame().at(percentile));
                add("answer_ms", percentile.word(), "ms", latency.answer().at(percentile));
            }
        }
    }

    public boolean hasScores() {
        return metrics.stream().anyMatch(Metric::isBiggerBetter);
    }

    /** OpenMetrics text, for GitLab. It shows a line's name as it stands, so the subject is part of that. */
    public String openMetrics() {
        return metrics.stream()
                .map(metric -> ("stbench_" + sensing + metric.subject + "_" + metric.name).replaceAll("\\W", "_") + " "
                        + Text.fixed(metric.value, 3) + "\n")
                .collect(joining("", "", "# EOF\n"));
    }

    /** For github-action-benchmark's {@code customBiggerIsBetter}, or else its {@code customSmallerIsBetter}. */
    public String benchmarkJson(boolean biggerIsBetter) {
        String run = "SpatiotemporalBench: " + FigureFormat.title(results.identity());
        return Json.document(metrics.stream()
                .filter(metric -> metric.isBiggerBetter() == biggerIsBetter)
                .map(metric -> new BenchmarkEntry(
                        metric.subject + " " + (sensing + metric.name).replace('_', ' '),
                        metric.unit,
                        Text.round(metric.value, 3),
                        run))
                .toList());
    }

    private void add(String name, String subject, String unit, @Nullable Double value) {
        if (value != null) {
            metrics.add(new Metric(name, subject, unit, value));
        }
    }
}
