package io.github.stbench.core.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Answer;
import io.github.stbench.core.json.LocatedJson;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One row of {@code gold.jsonl}: a question's right answer, and how other answers are graded. */
public final class Gold {
    /** What reports split results by. None of it bears on a grade. */
    public record Labels(
            String family,
            NowOrMemory scope,
            Answerability slice,
            boolean critical,
            @Nullable String reference,
            @Nullable String answerClass,
            @Nullable Double rangeM,
            @Nullable String ageBand) {}

    private final GoldLine line;
    private final Answer answer;

    private final ScoringRule rubric;

    private Gold(LocatedJson row) {
        answer = answer(row.get("gold"));
        line = row.bindExactly(GoldLine.class);
        Answerability slice = answer instanceof Answer.Unknown ? Answerability.UNKNOWN : Answerability.ANSWERABLE;
        row.get("slice").expect(line.slice() == slice, slice.word() + " for this gold");

        rubric = slice == Answerability.UNKNOWN
                ? new ScoringRule.Unanswerable()
                : new ScoringRuleReader(row, row.get("tolerances")).read(answer);
    }

    /**
     * Reads and checks a row.
     *
     * @throws BadInputException if it could not grade every answer
     */
    public static Gold read(LocatedJson row) {
        return new Gold(row);
    }

    /** The line as stored, for the keys that do not affect a grade. */
    public GoldLine line() {
        return line;
    }

    public String qid() {
        return line.qid();
    }

    public Answer answer() {
        return answer;
    }

    public Labels labels() {
        return new Labels(
                line.family(),
                line.scope(),
                line.slice(),
                line.critical(),
                line.reference(),
                line.answerClass(),
                line.rangeM(),
                line.ageBand());
    }

    /** Grades any JSON value. A malformed one is simply wrong. */
    public Grade grade(JsonNode given) {
        return AnswerJson.read(given).map(this::grade).orElse(ScoringRule.WRONG);
    }

    public Grade grade(Answer given) {
        return rubric.grade(given);
    }

    /** Empty where no error is measured: the gold or the answer is unknown, or their types differ. */
    public Optional<CreditBreakdown> explain(Answer given) {
        return rubric.explain(given);
    }

    private static Answer answer(LocatedJson gold) {
        ObjectNode plain = gold.asObject().node().deepCopy();
        plain.remove("dont_care");
        return AnswerJson.read(plain).orElseThrow(() -> gold.problem("is not a well-formed answer"));
    }
}
