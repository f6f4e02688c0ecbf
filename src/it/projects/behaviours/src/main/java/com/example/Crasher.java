package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

public final class Crasher implements Agent {

    @Override
    public void observe(Frame frame) {
        throw new IllegalStateException("lens cap on");
    }

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
