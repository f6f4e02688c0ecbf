package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import java.util.function.Function;

/** Has no constructor without parameters. */
public final class Narrator implements Agent {
    private final Function<Question, Answer> model;

    public Narrator(Function<Question, Answer> model) {
        this.model = model;
    }

    @Override
    public void observe(Frame frame) {}

    @Override
    public Answer answer(Question question) {
        return model.apply(question);
    }
}
