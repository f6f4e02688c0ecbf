package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.StoredRun;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Each run's answers in one case.
 *
 * @param results one for each run; empty where a run did not select the case
 */
record CaseAnswers(CaseInfo info, List<Optional<CaseResult>> results, List<CaseFolder> folders) {
    /** Every case of any of the runs, in id order. */
    static List<CaseAnswers> of(List<StoredRun> runs) {
        List<Map<String, CaseResult>> byId = runs.stream()
                .map(run -> run.cases().stream()
                        .collect(toMap(result -> result.info().id(), result -> result, (first, again) -> first)))
                .toList();
        SortedMap<String, CaseInfo> all = new TreeMap<>();
        byId.forEach(cases -> cases.forEach((id, result) -> all.putIfAbsent(id, result.info())));
        List<CaseAnswers> answers = new ArrayList<>();
        all.forEach((id, info) -> answers.add(new CaseAnswers(
                info,
                byId.stream().map(cases -> Optional.ofNullable(cases.get(id))).toList(),
                runs.stream().map(run -> run.caseFolder(id)).toList())));
        return answers;
    }

    /** The questions that any run answered, each as the first such run has it. */
    Collection<GradedQuestion> questions() {
        Map<String, GradedQuestion> byQid = new LinkedHashMap<>();
        results.stream()
                .flatMap(Optional::stream)
                .flatMap(result -> result.questions().stream())
                .forEach(question -> byQid.merge(
                        question.row().qid(),
                        question,
                        (first, later) -> first.asked().isPresent() ? first : later));
        return byQid.values();
    }

    List<Optional<GradedQuestion>> answersTo(String qid) {
        return results.stream()
                .map(result -> result.stream()
                        .flatMap(known -> known.questions().stream())
                        .filter(question -> question.row().qid().equals(qid))
                        .findFirst())
                .toList();
    }

    /** Each run's milliseconds over each frame, if it kept them. */
    List<List<Double>> frameTimes() {
        return results.stream()
                .map(result -> result.orElse(null) instanceof CaseResult.Played played
                        ? played.summary().millisByStep().stream()
                                .map(ms -> Text.round(ms, 3))
                                .toList()
                        : List.<Double>of())
                .toList();
    }

    List<List<JournalLine>> journalLines() {
        return folders.stream().map(CaseFolder::journal).map(JournalLine::of).toList();
    }

    /** For each run, the frame at which the case ended early; null if it did not, or had no frame yet. */
    List<@Nullable Integer> endings() {
        List<@Nullable Integer> steps = new ArrayList<>();
        for (int run = 0; run < results.size(); run++) {
            boolean endedEarly = results.get(run)
                    .filter(result -> result.status().startsWith("ended: "))
                    .isPresent();
            steps.add(endedEarly ? lastStepIn(folders.get(run)).orElse(null) : null);
        }
        return steps;
    }

    /** A frame that threw has no time. */
    private static Optional<Integer> lastStepIn(CaseFolder folder) {
        try {
            return folder.readSummary()
                    .map(summary ->
                            summary.millisByStep().size() - (summary.status().startsWith("ended: observe") ? 0 : 1))
                    .filter(step -> step >= 0);
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    OverviewData.CaseLine line() {
        return new OverviewData.CaseLine(
                info.id(),
                info.layout(),
                info.job(),
                info.length(),
                results.stream()
                        .map(result ->
                                Text.oneLine(result.map(CaseResult::status).orElse("not selected"), 400))
                        .toList());
    }
}
