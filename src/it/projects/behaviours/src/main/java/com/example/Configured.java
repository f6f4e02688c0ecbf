package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

/** Needs its property and its heap size, in whichever JVM it runs. */
public final class Configured implements Agent {

    @Override
    public void observe(Frame frame) {
        if (!"large".equals(System.getProperty("model")) || Runtime.getRuntime().maxMemory() > 400 << 20) {
            throw new IllegalStateException("the property or the heap size is missing");
        }
    }

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
