package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;

/**
 * A shortcut's two answers to a question.
 *
 * @param inPool the one that did best on the other shifts
 * @param heldOut the same if it beat unknown there beyond doubt, else unknown
 */
record Guess(Answer inPool, Answer heldOut) {
    static final Guess UNKNOWN = of(Answer.unknown());

    /** For a system that learns nothing. */
    static Guess of(Answer answer) {
        return new Guess(answer, answer);
    }
}
