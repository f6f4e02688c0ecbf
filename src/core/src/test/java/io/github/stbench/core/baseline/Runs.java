package io.github.stbench.core.baseline;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.Answerability;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Made-up runs of four jobs in three places. Each shift is one case of 14 questions, whose weights differ as real ones do. */
final class Runs {
    static final RunIdentity IDENTITY = identity("00000000000000aa", "correct");

    private static final List<String> JOBS = List.of("vacuum", "helper", "amr", "drone");
    private static final List<String> LAYOUTS =
            List.of("apartment_gen", "apartment_gen", "warehouse_gen", "downtown_gen");
    private static final int NOW = 6;
    private static final List<String> FAMILIES = List.of(
            "clear_path",
            "clear_path",
            "closest_approach",
            "open_heading",
            "ego_now",
            "ego_now",
            "clear_path",
            "approach_mem",
            "ego_mem",
            "ego_mem",
            "way_to",
            "object_where",
            "task_things",
            "object_was");

    private Runs() {}

    /** Question {@code number} of a shift; shifts are numbered through all jobs. */
    record Slot(String layout, int shift, int number) {
        NowOrMemory column() {
            return number < NOW ? NowOrMemory.NOW : NowOrMemory.MEMORY;
        }

        String family() {
            return FAMILIES.get(number);
        }
    }

    /** A score under -1 is a catastrophe, and NaN is an agent that broke. */
    interface Scorer {
        double score(Slot slot, int repeat);
    }

    static RunIdentity identity(String fingerprint, String brief) {
        return new RunIdentity(
                new AgentIdentity("agent", Map.of(), null, "none"),
                new NonDefaultStreamSettings(Map.of("brief", brief)),
                new QuestionSetIdentity("smoke", 1L, fingerprint),
                null);
    }

    static ScoredRun of(int shiftsAJob, int repeats, Scorer scorer) {
        List<CaseResult> cases = new ArrayList<>();
        for (int shift = 0; shift < JOBS.size() * shiftsAJob; shift++) {
            String job = JOBS.get(shift / shiftsAJob);
            CaseInfo info =
                    new CaseInfo(id(shift), id(shift), LAYOUTS.get(shift / shiftsAJob), job, job + "/1", "long");
            List<GradedQuestion> questions = new ArrayList<>();
            for (int number = 0; number < FAMILIES.size(); number++) {
                Slot slot = new Slot(info.layout(), shift, number);
                List<GradedQuestion> plays = IntStream.range(0, repeats)
                        .mapToObj(repeat -> graded(info, slot, scorer.score(slot, repeat)))
                        .toList();
                questions.add(repeats == 1 ? plays.get(0) : GradedQuestion.meanOf(plays));
            }
            cases.add(new CaseResult.Listed(info, CaseSummary.COMPLETE, questions));
        }
        return new ScoredRun(cases, CellWeights.UNIFORM, Path.of("run"));
    }

    static String id(int number) {
        return HexFormat.of().toHexDigits((long) number);
    }

    private static GradedQuestion graded(CaseInfo info, Slot slot, double given) {
        double score = Double.isNaN(given) ? -1 : given;
        ScoreRow row = new ScoreRow(
                info.id(),
                info.shiftId(),
                id(slot.number()),
                slot.family(),
                QuestionTiming.DURING,
                slot.column(),
                null,
                false,
                Answerability.ANSWERABLE,
                null,
                null,
                null,
                0,
                score,
                score,
                score < -1,
                AnswerCorrectness.PARTIAL,
                info.layout(),
                info.robot(),
                info.job(),
                info.length(),
                false,
                List.of());
        return new GradedQuestion(
                row,
                Optional.empty(),
                Optional.empty(),
                Double.isNaN(given) ? Optional.of(new IllegalStateException("boom")) : Optional.empty());
    }
}
