package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import java.util.concurrent.atomic.AtomicBoolean;

/** Breaks on its first frame and on its first question, and never again. */
public final class Flaky implements Agent {
    private static final AtomicBoolean SEEING = new AtomicBoolean(true);
    private static final AtomicBoolean ANSWERING = new AtomicBoolean(true);

    @Override
    public void observe(Frame frame) {
        if (SEEING.getAndSet(false)) {
            throw new IllegalStateException("broke once");
        }
    }

    @Override
    public Answer answer(Question question) {
        return ANSWERING.getAndSet(false) ? null : Answer.unknown();
    }
}
