package io.github.stbench.episodes.viewer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.scorecard.BrainScore;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.scorecard.EpisodesScorecard;
import io.github.stbench.episodes.scorecard.PairedPassRateDifference;
import io.github.stbench.episodes.scorecard.ScorecardFigureFormat;
import io.github.stbench.episodes.scorecard.TrialGrid;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TopDownPlan;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.PairedVerdict;
import io.github.stbench.report.viewer.PageAssembler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the page of a run. It holds all but the camera's pictures, which stay in the trials' folders. */
public final class ReplayPage {
    private ReplayPage() {}

    private record Data(List<BrainColumn> brains, List<TaskTab> tasks) {}

    /** @param gain against the first brain; null for that one, as are {@code call} and {@code verdict} */
    private record BrainColumn(
            String name,
            String passed,
            int unscored,
            String p50,
            String p95,
            String cost,
            @Nullable String gain,
            PairedVerdict.@Nullable Winner call,
            @Nullable String verdict) {}

    /** @param replays by brain; null where it did not play */
    private record TaskTab(String label, String instruction, TopDownPlan plan, List<@Nullable TrialReplay> replays) {}

    public static void write(EpisodesConsoleSummary summary, Path page) {
        Path folder = requireNonNull(Disk.real(page).getParent());
        TrialGrid grid = summary.grid();
        Data data = new Data(
                summary.card().brains().stream()
                        .map(score -> brain(score, summary.card()))
                        .toList(),
                grid.rows().stream()
                        .map(row -> task(row, grid.brains(), folder))
                        .toList());
        Disk.write(
                page,
                PageAssembler.page(
                        PageAssembler.resources(PageAssembler.class, List.of("base.css", "case.css"))
                                + PageAssembler.resources(ReplayPage.class, List.of("replay.css")),
                        PageAssembler.resources(PageAssembler.class, List.of("dom.js", "route.js", "map.js", "keys.js"))
                                + PageAssembler.resources(ReplayPage.class, List.of("plan.js", "replay.js", "main.js")),
                        data));
    }

    private static BrainColumn brain(BrainScore score, EpisodesScorecard card) {
        Optional<PairedPassRateDifference> paired = card.paired().stream()
                .filter(one -> one.brain().equals(score.brain()))
                .findFirst();
        return new BrainColumn(
                score.brain(),
                ScorecardFigureFormat.withInterval(score.passed()),
                score.unscored(),
                ScorecardFigureFormat.seconds(score.thinkingP50S()),
                ScorecardFigureFormat.seconds(score.thinkingP95S()),
                FigureFormat.dollars(score.costUsd()),
                paired.map(one -> ScorecardFigureFormat.gain(one.gain())).orElse(null),
                paired.map(one -> one.verdict().call()).orElse(null),
                paired.map(one -> one.verdict().text()).orElse(null));
    }

    private static TaskTab task(TrialGrid.TaskRow row, List<String> brains, Path pageFolder) {
        StoredTrial any = row.trials().get(0);
        List<@Nullable TrialReplay> replays = new ArrayList<>();
        brains.forEach(brain -> replays.add(
                row.of(brain).map(trial -> TrialReplay.of(trial, pageFolder)).orElse(null)));
        return new TaskTab(row.label(), any.config().instruction(), any.plan(), replays);
    }
}
