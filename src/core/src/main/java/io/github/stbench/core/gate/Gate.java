package io.github.stbench.core.gate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.Scope;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Limits that must hold in each place, over some of a run's questions.
 *
 * @param onInterval whether the worse end of the 95% interval is judged, rather than the estimate
 */
public record Gate(
        Selection cases, Optional<Scope> column, Optional<String> family, List<Limit> limits, boolean onInterval) {

    public Gate {
        if (limits.isEmpty()) {
            throw new BadInputException(
                    "a gate without a limit could never fail; set a minimum score or lead, or a maximum of catastrophes");
        }
    }

    /** Such as "score at least +0.100 in apartment, memory column". */
    public String text() {
        StringJoiner where = new StringJoiner(", ");
        where.add(cases.places().isEmpty() ? "each place" : String.join(" and ", cases.places()));
        cases.jobs().forEach(job -> where.add("job " + job));
        column.ifPresent(scope -> where.add(scope.word() + " column"));
        family.ifPresent(name -> where.add("family " + name));
        return limits.stream()
                        .map(limit -> limit.measure().label() + " " + limit.bound())
                        .collect(joining(", ")) + " in " + where + (onInterval ? ", over the whole 95% interval" : "");
    }

    /**
     * Judges a run.
     *
     * @param results every case the gate may fall on, finished or not
     * @param faultsFail whether a question that the agent broke on fails the gate outright. If not, it scores -1 and, where
     *     it could have done harm, counts as a catastrophe, so that breaking is no way round a limit.
     */
    public Verdict judge(List<CaseResult> results, CellWeights weights, boolean faultsFail) {
        try {
            return new Judgement(this, weights).of(questionsUnder(results, faultsFail));
        } catch (BadInputException cannotBeJudged) {
            return Verdict.failed(text(), requireNonNull(cannotBeJudged.getMessage()));
        }
    }

    private List<GradedQuestion> questionsUnder(List<CaseResult> results, boolean faultsFail) {
        List<CaseInfo> chosen =
                cases.from(results.stream().map(CaseResult::info).toList());
        List<CaseResult> under = results.stream()
                .filter(result -> chosen.contains(result.info()))
                .toList();
        List<CaseResult> unfinished =
                under.stream().filter(result -> !result.finished()).toList();
        if (!unfinished.isEmpty()) {
            CaseResult first = unfinished.get(0);
            throw new BadInputException(unfinished.size() + " of " + Text.count(under.size(), "case")
                    + " under this gate did not finish; " + first.info().id() + " " + first.status());
        }
        List<GradedQuestion> all =
                under.stream().flatMap(result -> result.questions().stream()).toList();
        Optional<String> asked = family.map(name -> Choices.pick(
                        "question of the family",
                        name,
                        all,
                        question -> question.row().family())
                .row()
                .family());
        List<GradedQuestion> kept = all.stream()
                .filter(question -> column.map(question.row().scope()::equals).orElse(true))
                .filter(question -> asked.map(question.row().family()::equals).orElse(true))
                .toList();
        if (kept.isEmpty()) {
            throw new BadInputException("no question falls under this gate; widen it");
        }
        List<GradedQuestion> broken =
                kept.stream().filter(question -> question.fault().isPresent()).toList();
        if (faultsFail && !broken.isEmpty()) {
            throw new BadInputException("the agent broke on " + Text.count(broken.size(), "question")
                    + " under this gate; " + broken.get(0).row().key() + ": "
                    + Text.describe(broken.get(0).fault().orElseThrow()));
        }
        return kept;
    }
}
