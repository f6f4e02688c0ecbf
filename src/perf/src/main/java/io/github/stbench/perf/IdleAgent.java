package io.github.stbench.perf;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

/** Takes no time, so that whatever is measured is the runner's. */
public final class IdleAgent implements Agent {
    @Override
    public void observe(Frame frame) {}

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
