package io.github.stbench.questions.measured;

import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;

/** A question that a moment invites: one that is fair, or the reason why it is not. */
sealed interface QuestionCandidate {

    QuestionFamily family();

    record Fair(QuestionFamily family, QuestionWithGold question) implements QuestionCandidate {}

    record Dropped(QuestionFamily family, DropReason reason) implements QuestionCandidate {}
}
