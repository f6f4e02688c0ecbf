package io.github.stbench.core.gate;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.ViewerLinks;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A run as gates and baselines see it.
 *
 * @param cases finished or not
 * @param folder where its files are
 */
public record ScoredRun(List<CaseResult> cases, CellWeights weights, Path folder) {

    public List<CaseInfo> infos() {
        return cases.stream().map(CaseResult::info).toList();
    }

    /** Case by case, finished or not. */
    public List<GradedQuestion> questions() {
        return cases.stream().flatMap(result -> result.questions().stream()).toList();
    }

    /** For some questions of one place. */
    public PlaceScoreStatistics rowsOf(List<GradedQuestion> questions) {
        return new PlaceScoreStatistics(GradedQuestion.rows(questions), weights);
    }

    public ScoredRun only(List<CaseInfo> chosen) {
        Set<CaseInfo> kept = Set.copyOf(chosen);
        return new ScoredRun(
                cases.stream().filter(result -> kept.contains(result.info())).toList(), weights, folder);
    }

    /**
     * Every question.
     *
     * @param which such as "under this gate", for the message
     * @throws BadInputException if a case did not finish
     */
    public List<GradedQuestion> finishedQuestions(String which) {
        List<CaseResult> unfinished =
                cases.stream().filter(result -> !result.finished()).toList();
        if (!unfinished.isEmpty()) {
            CaseResult first = unfinished.get(0);
            throw new BadInputException(unfinished.size() + " of " + Text.count(cases.size(), "case") + " " + which
                    + " did not finish; " + first.info().id() + " " + Text.oneLine(first.status(), 1000));
        }
        return questions();
    }

    public Optional<GateVerdict> agentFailure(String subject, List<GradedQuestion> questions, String which) {
        List<GradedQuestion> broken = questions.stream()
                .filter(question -> question.fault().isPresent())
                .toList();
        return broken.stream()
                .findFirst()
                .map(first -> new GateVerdict(
                        GateVerdict.VerdictStatus.FAILED,
                        subject,
                        List.of("the agent broke on " + Text.count(broken.size(), "question") + " " + which + "; "
                                + first.row().key() + ": "
                                + Text.describe(first.fault().orElseThrow())),
                        describe(first, "")));
    }

    /** A question as a failure lists it: answer and gold with a remark, then its text, then its link. */
    public List<String> describe(GradedQuestion question, String remark) {
        return Stream.of(
                        "  " + question.row().key() + " " + question.line() + remark,
                        "    " + question.text(),
                        question.drawing()
                                .map(AgentDrawing::note)
                                .filter(note -> !note.isEmpty())
                                .map(note -> "    The agent's note: " + Text.oneLine(note, 300))
                                .orElse(""),
                        "    " + ViewerLinks.in(folder).link(question.row()))
                .filter(line -> !line.isBlank())
                .toList();
    }
}
