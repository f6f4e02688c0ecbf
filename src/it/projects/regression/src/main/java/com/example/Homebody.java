package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Question;

/** Only questions about the past ask for a place on the map. */
public final class Homebody implements Agent {

    @Override
    public void observe(Frame frame) {}

    @Override
    public Answer answer(Question question) {
        return question.answerType() == AnswerType.POSITION ? recall() : Answer.unknown();
    }

    private Answer recall() {
        return Answer.unknown();
    }
}
