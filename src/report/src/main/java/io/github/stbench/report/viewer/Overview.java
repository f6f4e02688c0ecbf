package io.github.stbench.report.viewer;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.RunComparison;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.report.text.FigureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the page itself holds: each run's and place's figures, and a line for each case and question. */
record Overview(
        String data,
        List<String> notes,
        List<RunCard> runs,
        List<PlaceCard> places,
        List<CaseLine> cases,
        List<ListedQuestion> questions) {

    record CaseLine(String id, String layout, String job, String length, List<String> statuses) {}

    /** @param replies one for each run; null where a run has no answer to it */
    record ListedQuestion(
            String caseId,
            String qid,
            String family,
            NowOrMemory scope,
            String gold,
            List<@Nullable ReplyLine> replies) {}

    record ReplyLine(String answer, double score, String scoreText, boolean catastrophe) {}

    static Overview of(
            List<RunResults> runs,
            Optional<RunComparison> comparison,
            String revision,
            List<String> gaps,
            List<CaseLine> cases,
            List<ListedQuestion> questions) {
        List<String> notes = new ArrayList<>(gaps);
        if (comparison.filter(RunComparison::endOnly).isPresent()) {
            notes.add(
                    "Only one of these runs was asked questions during the job, so the figures are of the end questions alone.");
        }
        RunResults described = runs.stream()
                .filter(run -> run.identity().dataset() != null)
                .findFirst()
                .orElse(runs.get(0));
        return new Overview(
                Text.oneLine(FigureFormat.data(described), 400),
                notes,
                runs.stream().map(RunCard::of).toList(),
                runs.stream()
                        .flatMap(run -> run.layouts().keySet().stream())
                        .distinct()
                        .sorted()
                        .map(layout -> PlaceCard.of(layout, runs, comparison, revision))
                        .toList(),
                cases,
                questions);
    }
}
