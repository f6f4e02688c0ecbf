package io.github.stbench.junit.jupiter;

/**
 * AssertJ assertions whose failures give the figure, the limit and the questions that cost most.
 *
 * <pre>
 * import static io.github.stbench.junit.jupiter.BenchmarkAssertions.assertThat;
 *
 * assertThat(run).hasLeadAtLeast(0.10).hasNoCatastrophes();
 * assertThat(run.place("apartment")).hasScoreAtLeast(Column.MEMORY, 0.30);
 * assertThat(run.question("23af9172c0de4b18_9aefcd2855a366bf")).hasScoreAtLeast(0.5);
 * </pre>
 *
 * <p>The import can stand beside that of AssertJ's own {@code assertThat}.
 */
public final class BenchmarkAssertions {
    private BenchmarkAssertions() {}

    /** Limits that must hold in each place of a run, on its own. */
    public static ScoreAssert<RunResult> assertThat(RunResult run) {
        return new ScoreAssert<>(run, RunResult::scored);
    }

    /** Limits that must hold in one place. */
    public static ScoreAssert<PlaceResult> assertThat(PlaceResult place) {
        return new ScoreAssert<>(place, PlaceResult::scored);
    }

    /** What must hold of one question. */
    public static QuestionAssert assertThat(QuestionResult question) {
        return new QuestionAssert(question);
    }
}
