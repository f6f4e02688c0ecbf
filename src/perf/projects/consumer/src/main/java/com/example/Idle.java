package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

public final class Idle implements Agent {

    @Override
    public void observe(Frame frame) {}

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
