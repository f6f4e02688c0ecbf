package io.github.stbench.report.viewer;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.report.text.FigureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the page itself holds: each run's and place's figures, and a line for each case and question. */
record OverviewData(
        String data,
        List<String> notes,
        List<RunCardData> runs,
        List<PlaceCardData> places,
        List<CaseLine> cases,
        List<ListedQuestion> questions) {

    record CaseLine(String id, String layout, String job, String length, List<String> statuses) {}

    /** @param replies one for each run; null where a run has no answer to it */
    record ListedQuestion(
            String caseId,
            String qid,
            String family,
            NowOrMemory scope,
            @Nullable String age,
            String gist,
            String gold,
            List<@Nullable ReplyLine> replies) {}

    record ReplyLine(String answer, double score, String scoreText, boolean catastrophe) {}

    static OverviewData of(
            List<RunResults> runs,
            List<String> names,
            Optional<ComparableRuns> comparison,
            String revision,
            List<String> gaps,
            List<CaseLine> cases,
            List<ListedQuestion> questions) {
        List<String> notes = new ArrayList<>(gaps);
        if (comparison.filter(ComparableRuns::endOnly).isPresent()) {
            notes.add(
                    "Only one of these runs was asked questions during the job, so the figures are of the end questions alone.");
        }
        RunResults described = runs.stream()
                .filter(run -> run.identity().dataset() != null)
                .findFirst()
                .orElse(runs.get(0));
        return new OverviewData(
                Text.oneLine(FigureFormat.data(described), 400),
                notes,
                IntStream.range(0, runs.size())
                        .mapToObj(run -> RunCardData.of(runs.get(run), names.get(run)))
                        .toList(),
                runs.stream()
                        .flatMap(run -> run.layouts().keySet().stream())
                        .distinct()
                        .sorted()
                        .map(layout -> PlaceCardData.of(layout, runs, comparison, revision))
                        .toList(),
                cases,
                questions);
    }
}
