package io.github.stbench.episodes.viewer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.scorecard.Duel;
import io.github.stbench.episodes.scorecard.Grid;
import io.github.stbench.episodes.scorecard.Rates;
import io.github.stbench.episodes.scorecard.Score;
import io.github.stbench.episodes.scorecard.Scorecard;
import io.github.stbench.episodes.scorecard.Summary;
import io.github.stbench.episodes.trial.Plan;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.report.text.Figures;
import io.github.stbench.report.text.PairedVerdict;
import io.github.stbench.report.viewer.Html;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the page of a run. It holds all but the camera's pictures, which stay in the trials' folders. */
public final class ReplayPage {
    private ReplayPage() {}

    private record Data(List<Brain> brains, List<Task> tasks) {}

    /** @param gain against the first brain; null for that one, as are {@code call} and {@code verdict} */
    private record Brain(
            String name,
            String passed,
            int unscored,
            String p50,
            String p95,
            String cost,
            @Nullable String gain,
            PairedVerdict.@Nullable Call call,
            @Nullable String verdict) {}

    /** @param replays by brain; null where it did not play */
    private record Task(String label, String instruction, Plan plan, List<@Nullable Replay> replays) {}

    public static void write(Summary summary, Path page) {
        Path folder = requireNonNull(Disk.real(page).getParent());
        Grid grid = summary.grid();
        Data data = new Data(
                summary.card().brains().stream()
                        .map(score -> brain(score, summary.card()))
                        .toList(),
                grid.rows().stream()
                        .map(row -> task(row, grid.brains(), folder))
                        .toList());
        Disk.write(
                page,
                Html.page(
                        Html.resources(Html.class, List.of("base.css", "case.css"))
                                + Html.resources(ReplayPage.class, List.of("replay.css")),
                        Html.resources(Html.class, List.of("dom.js", "route.js", "map.js"))
                                + Html.resources(ReplayPage.class, List.of("plan.js", "replay.js", "main.js")),
                        data));
    }

    private static Brain brain(Score score, Scorecard card) {
        Optional<Duel> duel = card.paired().stream()
                .filter(one -> one.brain().equals(score.brain()))
                .findFirst();
        return new Brain(
                score.brain(),
                Rates.withInterval(score.passed()),
                score.unscored(),
                Rates.seconds(score.thinkingP50S()),
                Rates.seconds(score.thinkingP95S()),
                Figures.dollars(score.costUsd()),
                duel.map(one -> Rates.gain(one.gain())).orElse(null),
                duel.map(one -> one.verdict().call()).orElse(null),
                duel.map(one -> one.verdict().text()).orElse(null));
    }

    private static Task task(Grid.Row row, List<String> brains, Path pageFolder) {
        Trial any = row.trials().get(0);
        List<@Nullable Replay> replays = new ArrayList<>();
        brains.forEach(brain -> replays.add(
                row.of(brain).map(trial -> Replay.of(trial, pageFolder)).orElse(null)));
        return new Task(row.label(), any.config().instruction(), any.plan(), replays);
    }
}
