package io.github.stbench;

import java.util.Optional;

/** A question about the robot's surroundings, as of the latest frame. */
public interface Question {

    /** The question in plain words. */
    String text();

    /** The shape of answer it wants. */
    AnswerType answerType();

    /** Whether it comes after the job rather than during it. */
    boolean afterJob();

    /** What the text asks, for an agent that does not read English; empty if the wording is not one we know. */
    default Optional<Query> query() {
        return Query.parse(text(), answerType());
    }

    /** Builds a question for an agent's own unit tests. */
    static QuestionBuilder builder(AnswerType answerType, String text) {
        return new QuestionBuilder(answerType, text);
    }
}
