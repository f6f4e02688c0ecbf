package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.Answerability;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.scoring.Grade;
import io.github.stbench.core.scoring.JobAbilityScopeKey;
import io.github.stbench.core.scoring.NowOrMemory;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One line of {@code rows.jsonl}: a graded question, with everything that results are split by.
 *
 * @param repeats the grade of each repeat, of which the credit and scores are then the means; empty without repeats
 */
@JsonPropertyOrder("case")
public record ScoreRow(
        @JsonProperty("case") String caseId,
        String script,
        String qid,
        String family,
        QuestionTiming when,
        NowOrMemory scope,
        @Nullable String reference,
        boolean critical,
        Answerability slice,
        @Nullable String answerClass,
        @Nullable Double rangeM,
        @Nullable String ageBand,
        double s,
        double score,
        double scoreGate,
        boolean catastrophe,
        AnswerCorrectness outcome,
        String layout,
        String robot,
        String job,
        String length,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean textOnly,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Grade> repeats) {

    /** A row that was stored without repeats lacks the key. */
    public ScoreRow {
        repeats = requireNonNullElse(repeats, List.of());
    }

    public static ScoreRow of(CaseInfo info, QuestionTiming when, Gold gold, Grade grade) {
        Gold.Labels labels = gold.labels();
        return new ScoreRow(
                info.id(),
                info.shiftId(),
                gold.qid(),
                labels.family(),
                when,
                labels.scope(),
                labels.reference(),
                labels.critical(),
                labels.slice(),
                labels.answerClass(),
                labels.rangeM(),
                labels.ageBand(),
                grade.s(),
                grade.score(),
                grade.scoreGate(),
                grade.catastrophe(),
                grade.outcome(),
                info.layout(),
                info.robot(),
                info.job(),
                info.length(),
                false,
                List.of());
    }

    /** Reads a stored row. The Python tool's older ones lack three of the keys. */
    public static ScoreRow read(LocatedJson row) {
        return new ScoreRow(
                row.get("case").id(),
                row.get("script").id(),
                row.get("qid").id(),
                row.get("family").text(),
                row.get("when").oneOf(QuestionTiming.class),
                row.get("scope").oneOf(NowOrMemory.class),
                row.get("reference").nullable().map(LocatedJson::text).orElse(null),
                row.get("critical").bool(),
                row.get("slice").oneOf(Answerability.class),
                row.get("answer_class").nullable().map(LocatedJson::text).orElse(null),
                row.get("range_m").nullable().map(LocatedJson::number).orElse(null),
                row.find("age_band").map(LocatedJson::text).orElse(null),
                row.get("s").number(),
                row.get("score").number(),
                row.find("score_gate").orElse(row.get("score")).number(),
                row.find("catastrophe").map(LocatedJson::bool).orElse(false),
                row.get("outcome").oneOf(AnswerCorrectness.class),
                row.get("layout").text(),
                row.get("robot").text(),
                row.get("job").text(),
                row.get("length").text(),
                row.find("text_only").map(LocatedJson::bool).orElse(false),
                row.listOrEmpty("repeats", ScoreRow::readGrade));
    }

    public Grade grade() {
        return new Grade(s, score, scoreGate, catastrophe, outcome);
    }

    /** This row with the mean grade of some repeats of its question, and its own outcome. */
    public ScoreRow averaging(List<ScoreRow> plays) {
        Grade mean = new Grade(
                mean(plays, ScoreRow::s),
                mean(plays, ScoreRow::score),
                mean(plays, ScoreRow::scoreGate),
                plays.stream().anyMatch(ScoreRow::catastrophe),
                outcome);
        return with(mean, plays.stream().map(ScoreRow::grade).toList(), textOnly);
    }

    /** A row for each time the question was asked. */
    public List<ScoreRow> plays() {
        return repeats.isEmpty()
                ? List.of(this)
                : repeats.stream()
                        .map(grade -> with(grade, List.of(), textOnly))
                        .toList();
    }

    public int timesAsked() {
        return Math.max(1, repeats.size());
    }

    /** Names the question within a dataset: {@code <case>_<qid>}. */
    public String key() {
        return caseId + "_" + qid;
    }

    public String ability() {
        return FamilyAbility.named(family).ability();
    }

    public String kind() {
        return FamilyAbility.named(family).kind();
    }

    public JobAbilityScopeKey cell() {
        return new JobAbilityScopeKey(job, ability(), scope);
    }

    /** Whether the row counts towards the headline. */
    public boolean counted() {
        return !FamilyAbility.isDiagnostic(ability());
    }

    public boolean canHarm() {
        return FamilyAbility.named(family).canHarm();
    }

    public boolean unanswerable() {
        return slice == Answerability.UNKNOWN;
    }

    public boolean rightlyUnknown() {
        return unanswerable() && outcome == AnswerCorrectness.CORRECT;
    }

    public boolean saidUnknown() {
        return outcome == AnswerCorrectness.ABSTAINED || rightlyUnknown();
    }

    /** Whether the agent risked a catastrophe here. */
    public boolean atRisk() {
        return canHarm() && !saidUnknown();
    }

    /** What an agent that always says unknown scores here. */
    public double floor() {
        return unanswerable() ? 1 : 0;
    }

    public double lead() {
        return score - floor();
    }

    /** The score had the agent said unknown wherever its answer lost points and there was one to give. */
    public double boundedScore() {
        return unanswerable() ? score : Math.max(0, score);
    }

    public String relevance() {
        return unanswerable() ? "unknown" : critical ? "critical" : "situational";
    }

    public ScoreRow withGrade(Grade grade) {
        return with(grade, repeats, textOnly);
    }

    /** The same row, marked if its agent got no pictures. */
    public ScoreRow withTextOnly(boolean withoutPictures) {
        return with(grade(), repeats, withoutPictures);
    }

    private ScoreRow with(Grade grade, List<Grade> each, boolean withoutPictures) {
        return new ScoreRow(
                caseId,
                script,
                qid,
                family,
                when,
                scope,
                reference,
                critical,
                slice,
                answerClass,
                rangeM,
                ageBand,
                grade.s(),
                grade.score(),
                grade.scoreGate(),
                grade.catastrophe(),
                grade.outcome(),
                layout,
                robot,
                job,
                length,
                withoutPictures,
                each);
    }

    private static Grade readGrade(LocatedJson repeat) {
        return new Grade(
                repeat.get("s").number(),
                repeat.get("score").number(),
                repeat.get("score_gate").number(),
                repeat.get("catastrophe").bool(),
                repeat.get("outcome").oneOf(AnswerCorrectness.class));
    }

    /** Averaged around the first value, so that equal repeats give that value to the last bit. */
    private static double mean(List<ScoreRow> plays, ToDoubleFunction<ScoreRow> value) {
        double first = value.applyAsDouble(plays.get(0));
        return first
                + plays.stream()
                        .mapToDouble(play -> value.applyAsDouble(play) - first)
                        .average()
                        .orElseThrow();
    }
}
