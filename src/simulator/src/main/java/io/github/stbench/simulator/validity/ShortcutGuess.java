package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;

/**
 * A shortcut's two answers to a question.
 *
 * @param inPool the one that did best on the other shifts
 * @param heldOut the same if it beat unknown there beyond doubt, else unknown
 */
record ShortcutGuess(Answer inPool, Answer heldOut) {
    static final ShortcutGuess UNKNOWN = of(Answer.unknown());

    /** For an agent that learns nothing. */
    static ShortcutGuess of(Answer answer) {
        return new ShortcutGuess(answer, answer);
    }
}
