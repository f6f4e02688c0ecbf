package io.github.stbench.questions.measured;

import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Question;

/** A question that a moment invites: one that is fair, or the reason why it is not. */
sealed interface Candidate {

    Family family();

    record Fair(Family family, Question question) implements Candidate {}

    record Dropped(Family family, Unfair reason) implements Candidate {}
}
