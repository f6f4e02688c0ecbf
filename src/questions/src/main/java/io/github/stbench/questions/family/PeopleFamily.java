package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import java.util.Optional;

/** A family that asks how near a person comes. */
interface PeopleFamily extends Family {
    @Override
    default AnswerType answerType() {
        return AnswerType.NUMBER;
    }

    @Override
    default boolean isOfTheLayout() {
        return false;
    }

    @Override
    default Optional<String> answerClass(Gold gold) {
        return Optional.of(gold.answer().equals(Answer.number(People.CAP)) ? "no_one" : "person");
    }
}
