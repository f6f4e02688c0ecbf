package io.github.stbench.core.gate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.scoring.NowOrMemory;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Limits that must hold in each place, over some of a run's questions.
 *
 * @param onInterval whether the worse end of the 95% interval is judged, rather than the estimate
 */
public record ScoreGate(
        CaseSelection cases,
        Optional<NowOrMemory> column,
        Optional<String> family,
        Optional<AgeBand> age,
        List<GateLimit> limits,
        boolean onInterval) {
    private static final String WHICH = "under this gate";

    public ScoreGate {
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
        age.ifPresent(band -> where.add("age " + band.word()));
        return limits.stream()
                        .map(limit -> limit.measure().label() + " " + limit.bound())
                        .collect(joining(", ")) + " in " + where + (onInterval ? ", over the whole 95% interval" : "");
    }

    /** A family's figure or an age's is a plain mean, as in the reports; anything wider is a headline. */
    boolean isPlainMean() {
        return family.isPresent() || age.isPresent();
    }

    /**
     * Judges a run.
     *
     * @param run with every case the gate may fall on, finished or not
     * @param faultsFail whether a question that the agent broke on fails the gate outright. If not, it scores -1 and, where
     *     it could have done harm, counts as a catastrophe, so that breaking is no way round a limit.
     */
    public GateVerdict judge(ScoredRun run, boolean faultsFail) {
        try {
            List<GradedQuestion> all = finishedQuestions(run);
            family.ifPresent(name -> OptionValueParser.pick(
                    "question of the family",
                    name,
                    all,
                    question -> question.row().family()));
            List<GradedQuestion> questions = among(all);
            if (questions.isEmpty()) {
                throw new BadInputException("no question falls under this gate; widen it");
            }
            if (limits.stream().anyMatch(limit -> limit.measure().countsHarm()) && !canHarm(questions)) {
                throw new BadInputException(
                        "no question under this gate can be a catastrophe; drop that limit or widen the gate");
            }
            return verdict(run, questions, faultsFail);
        } catch (BadInputException cannotBeJudged) {
            return GateVerdict.failed(text(), requireNonNull(cannotBeJudged.getMessage()));
        }
    }

    /** The same for some of the gate's places. Empty if nothing in them could miss a limit; the other places still may. */
    public Optional<GateVerdict> judgePart(ScoredRun run, boolean faultsFail) {
        try {
            List<GradedQuestion> questions = among(finishedQuestions(run));
            if (questions.isEmpty()) {
                family.ifPresent(name -> OptionValueParser.pick("family", name, FamilyAbility.names()));
                return Optional.empty();
            }
            boolean couldMiss = canHarm(questions)
                    || limits.stream().anyMatch(limit -> !limit.measure().countsHarm());
            return Optional.of(verdict(run, questions, faultsFail))
                    .filter(verdict -> couldMiss || verdict.status() == GateVerdict.VerdictStatus.FAILED);
        } catch (BadInputException cannotBeJudged) {
            return Optional.of(GateVerdict.failed(text(), requireNonNull(cannotBeJudged.getMessage())));
        }
    }

    private GateVerdict verdict(ScoredRun run, List<GradedQuestion> questions, boolean faultsFail) {
        Optional<GateVerdict> broken = faultsFail ? run.agentFailure(text(), questions, WHICH) : Optional.empty();
        return broken.orElseGet(() -> new GateEvaluator(this, run).of(questions));
    }

    private List<GradedQuestion> finishedQuestions(ScoredRun run) {
        return run.only(cases.from(run.infos())).finishedQuestions(WHICH);
    }

    private List<GradedQuestion> among(List<GradedQuestion> questions) {
        return questions.stream()
                .filter(question ->
                        column.isEmpty() || column.get() == question.row().scope())
                .filter(question -> family.isEmpty()
                        || family.get().strip().equalsIgnoreCase(question.row().family()))
                .filter(question ->
                        age.isEmpty() || age.get().word().equals(question.row().ageBand()))
                .toList();
    }

    private static boolean canHarm(List<GradedQuestion> questions) {
        return questions.stream().anyMatch(question -> question.row().canHarm());
    }
}
