package io.github.stbench;

/**
 * Builds a {@link Question}.
 *
 * <pre>{@code
 * agent.answer(Question.builder(AnswerType.POSITION, "Where did you last see the red mug?").afterJob(true).build());
 * }</pre>
 */
public final class QuestionBuilder {
    private final AnswerType answerType;
    private final String text;
    private boolean afterJob;

    QuestionBuilder(AnswerType answerType, String text) {
        this.answerType = answerType;
        this.text = text;
    }

    /** Sets whether the question comes after the job; by default it comes during it. */
    public QuestionBuilder afterJob(boolean afterJob) {
        this.afterJob = afterJob;
        return this;
    }

    /** The question. */
    public Question build() {
        return new BuiltQuestion(text, answerType, afterJob);
    }

    private record BuiltQuestion(String text, AnswerType answerType, boolean afterJob) implements Question {}
}
