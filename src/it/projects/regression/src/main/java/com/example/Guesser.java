package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Question;

public final class Guesser implements Agent {

    @Override
    public void observe(Frame frame) {
        frame.image();
    }

    @Override
    public Answer answer(Question question) {
        return question.answerType() == AnswerType.NUMBER ? Answer.number(1.5) : Answer.unknown();
    }
}
