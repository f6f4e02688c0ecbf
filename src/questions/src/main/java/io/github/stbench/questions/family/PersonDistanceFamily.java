package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionFamily;
import java.util.Optional;

interface PersonDistanceFamily extends QuestionFamily {
    @Override
    default AnswerType answerType() {
        return AnswerType.NUMBER;
    }

    @Override
    default boolean isOfTheLayout() {
        return false;
    }

    @Override
    default Optional<String> answerClass(ComputedGold gold) {
        return Optional.of(gold.answer().equals(Answer.number(PersonDistances.CAP)) ? "no_one" : "person");
    }
}
