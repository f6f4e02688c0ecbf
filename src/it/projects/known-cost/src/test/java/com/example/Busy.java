package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

/** An agent whose cost is known, to hold the latency report against. */
abstract class Busy implements Agent {
    static final String DATA = "../../../core/src/test/resources/conformance/official-layout";

    abstract long nanosAt(int step);

    @Override
    public void observe(Frame frame) {
        long done = System.nanoTime() + nanosAt(frame.k());
        while (System.nanoTime() - done < 0) {
            Thread.onSpinWait();
        }
    }

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
