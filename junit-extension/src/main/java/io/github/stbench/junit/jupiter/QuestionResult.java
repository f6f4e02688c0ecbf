package io.github.stbench.junit.jupiter;

import io.github.stbench.Answer;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.junit.Column;
import java.util.List;
import java.util.Optional;

/** One question with its answer and score. With repeats, the score is their mean and the answer is one of theirs. */
public final class QuestionResult {
    private final GradedQuestion graded;
    private final ScoredRun run;

    private QuestionResult(GradedQuestion graded, ScoredRun run) {
        this.graded = graded;
        this.run = run;
    }

    static List<QuestionResult> allOf(ScoredRun run) {
        return run.questions().stream()
                .map(graded -> new QuestionResult(graded, run))
                .toList();
    }

    /** {@code <case>_<question>}, as failures and baselines name it. */
    public String name() {
        return graded.row().key();
    }

    /** Such as {@code clear_path}. */
    public String family() {
        return graded.row().family();
    }

    /** {@link Column#NOW} or {@link Column#MEMORY}. */
    public Column column() {
        return graded.row().scope() == NowOrMemory.NOW ? Column.NOW : Column.MEMORY;
    }

    /** What the agent was asked. */
    public String text() {
        return graded.asked().orElseThrow().text();
    }

    /** What it said; empty if it broke instead. */
    public Optional<Answer> answer() {
        return graded.answer().flatMap(AnswerJson::read);
    }

    /** What it should have said. */
    public Answer gold() {
        return AnswerJson.read(graded.asked().orElseThrow().gold()).orElseThrow();
    }

    /** From -1 to +1, or -2 or -3 for a catastrophe. */
    public double score() {
        return graded.row().score();
    }

    /** Whether the answer, in any repeat, would have made the robot do harm. */
    public boolean isCatastrophe() {
        return graded.row().catastrophe();
    }

    /** What the agent {@linkplain io.github.stbench.Drawing#note noted} beside its answer; empty if nothing. */
    public String note() {
        return graded.drawing().map(AgentDrawing::note).orElse("");
    }

    GradedQuestion graded() {
        return graded;
    }

    /** With its text and its link, on lines of their own. */
    String story() {
        return String.join("\n", run.describe(graded, ""));
    }

    @Override
    public String toString() {
        return name() + " " + graded.line();
    }
}
