package io.github.stbench.core.baseline;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.GradedQuestion;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Holds a run against a baseline, or records it as one. Both take a finished run of all the baseline's questions.
 *
 * @param recordCommand what the user types to record the file
 */
public record BaselineGate(BaselineFile file, BaselineTolerance tolerance, String recordCommand) {
    private static final String WHICH = "of this run";

    /**
     * Compares, place by place.
     *
     * @param faultsFail as for a {@link io.github.stbench.core.gate.ScoreGate}
     */
    public GateVerdict judge(ScoredRun run, RunIdentity identity, boolean faultsFail) {
        return judge(run, identity, faultsFail, Set.of());
    }

    /** The same for a run that is known to lack some places. It needs all the baseline's questions of the others. */
    public GateVerdict judge(ScoredRun run, RunIdentity identity, boolean faultsFail, Set<String> layoutsLeftOut) {
        try {
            List<GradedQuestion> questions = questionsOf(run);
            Optional<GateVerdict> broken =
                    faultsFail ? run.agentFailure(subject(), questions, WHICH) : Optional.empty();
            if (broken.isPresent()) {
                return broken.get();
            }
            RecordedBaseline before = file.read();
            RecordedBaseline after = RecordedBaseline.of(questions, identity);
            requireSameQuestions(before.without(layoutsLeftOut), after);
            return compare(PlaceScoreChange.of(run, before, after), before, run);
        } catch (BaselineFile.Unusable e) {
            return failed(
                    List.of(requireNonNull(e.getMessage())),
                    List.of(),
                    Files.exists(file.path()) ? "To replace the baseline:" : "To record the baseline:");
        } catch (BadInputException e) {
            return GateVerdict.failed(subject(), requireNonNull(e.getMessage()));
        }
    }

    /** Replaces the file, unless the run is unfinished, broken or narrower than it. */
    public GateVerdict record(ScoredRun run, RunIdentity identity) {
        String subject = "update of the " + subject();
        try {
            List<GradedQuestion> questions = questionsOf(run);
            Optional<GateVerdict> broken = run.agentFailure(subject, questions, WHICH + ", so nothing is written");
            if (broken.isPresent()) {
                return broken.get();
            }
            RecordedBaseline fresh = RecordedBaseline.of(questions, identity);
            requireCovered(file.questionsOf(fresh), fresh);
            List<String> findings = List.of("recorded " + Text.count(questions.size(), "question")
                    + (fresh.repeats() == 1 ? "" : " from " + fresh.repeats() + " repeats")
                    + replaced(fresh) + "; commit the file");
            file.write(fresh);
            return new GateVerdict(GateVerdict.VerdictStatus.RECORDED, subject, findings, List.of());
        } catch (BadInputException e) {
            return GateVerdict.failed(subject, "nothing is written: " + e.getMessage());
        }
    }

    private String subject() {
        return "baseline " + file.path();
    }

    private static List<GradedQuestion> questionsOf(ScoredRun run) {
        List<GradedQuestion> questions = run.finishedQuestions(WHICH);
        if (questions.stream().noneMatch(question -> question.row().counted())) {
            throw new BadInputException("no question of this run counts towards a score; widen the selection");
        }
        return questions;
    }

    private static void requireSameQuestions(RecordedBaseline before, RecordedBaseline after)
            throws BaselineFile.Unusable {
        Optional<String> difference = before.differenceFrom(after);
        if (difference.isPresent()) {
            throw new BaselineFile.Unusable(difference.get());
        }
        requireCovered(before.questions().keySet(), after);
        List<String> added = before.lacking(after.questions().keySet());
        if (!added.isEmpty()) {
            throw new BaselineFile.Unusable(
                    "it lacks " + Text.count(added.size(), "question") + " of this run, such as " + added.get(0));
        }
    }

    private static void requireCovered(Set<String> stored, RecordedBaseline run) {
        List<String> left = run.lacking(stored);
        if (!left.isEmpty()) {
            throw new BadInputException("this run leaves out " + left.size() + " of the baseline's "
                    + Text.count(stored.size(), "question") + ", such as " + Text.oneLine(left.get(0), 40)
                    + "; run them all or, if the selection is to stay this narrow, delete the file and record it anew");
        }
    }

    private GateVerdict compare(List<PlaceScoreChange> places, RecordedBaseline before, ScoredRun run) {
        Map<String, ChanceDropAllowance> noise = before.isRandom()
                ? ChanceDropAllowance.of(places, before.places().size())
                : Map.of();
        List<BaselinePlaceJudge> verdicts = places.stream()
                .map(place -> new BaselinePlaceJudge(place, tolerance, Optional.ofNullable(noise.get(place.layout()))))
                .toList();
        List<String> findings =
                verdicts.stream().flatMap(place -> place.findings().stream()).toList();
        List<String> evidence = verdicts.stream()
                .sorted(comparing(place -> !place.missed()))
                .flatMap(place -> place.evidence(run).stream())
                .toList();
        return verdicts.stream().anyMatch(BaselinePlaceJudge::missed)
                ? failed(findings, evidence, "If the change is intended, record it:")
                : new GateVerdict(GateVerdict.VerdictStatus.PASSED, subject(), findings, evidence);
    }

    private GateVerdict failed(List<String> findings, List<String> evidence, String advice) {
        List<String> lines = new ArrayList<>(evidence);
        lines.addAll(List.of(advice, "  " + recordCommand));
        return new GateVerdict(GateVerdict.VerdictStatus.FAILED, subject(), findings, lines);
    }

    /** Describes how recording changes the present file, so that the user is told. */
    private String replaced(RecordedBaseline fresh) {
        try {
            RecordedBaseline old = file.read();
            long changed = fresh.questions().values().stream()
                    .filter(scores -> !scores.equals(old.questions().get(scores.question())))
                    .count();
            Optional<String> difference = old.differenceFrom(fresh);
            boolean alike = difference.isEmpty() && old.repeats() == fresh.repeats();
            return alike
                    ? ", " + changed + " of them changed"
                    : ", in place of " + old.questions().size() + " from " + Text.count(old.repeats(), "repeat")
                            + difference.map(why -> " (" + why + ")").orElse("");
        } catch (BaselineFile.Unusable nothingToCompare) {
            return "";
        }
    }
}
