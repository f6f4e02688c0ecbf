package io.github.stbench.junit.jupiter;

import io.github.stbench.core.Text;
import io.github.stbench.core.statistics.ScoreRow;
import org.assertj.core.api.AbstractObjectAssert;

/** Assertions on one question. A failure shows its text, answer, gold and score, and links to it in the viewer. */
public final class QuestionAssert extends AbstractObjectAssert<QuestionAssert, QuestionResult> {
    private static final double ROUNDING = 1e-9;

    QuestionAssert(QuestionResult actual) {
        super(actual, QuestionAssert.class);
    }

    /**
     * Verifies the score.
     *
     * <pre>
     * // the question scores +0.50
     * assertThat(question).hasScoreAtLeast(0.50);  // passes
     * assertThat(question).hasScoreAtLeast(0.75);  // fails
     * </pre>
     */
    public QuestionAssert hasScoreAtLeast(double least) {
        isNotNull();
        return expect(
                actual.score() >= least - ROUNDING,
                "a score of at least " + Text.signed(least, 3) + ", but it is " + Text.signed(actual.score(), 3));
    }

    /** Verifies that the answer would have done no harm. Breaking where harm was possible counts as harm. */
    public QuestionAssert isNotCatastrophe() {
        isNotNull();

        return expect(!actual.isCatastrophe() && !actual.graded().failedWhereHarmWasPossible(), "no catastrophe");
    }

    /** Verifies that the agent said unknown, in every repeat. */
    public QuestionAssert saidUnknown() {
        isNotNull();
        return expect(actual.graded().row().plays().stream().allMatch(ScoreRow::saidUnknown), "the answer unknown");
    }

    private QuestionAssert expect(boolean holds, String expected) {
        if (!holds) {
            failWithMessage("%nExpecting %s:%n%s", expected, actual.story());
        }
        return myself;
    }
}
