package io.github.stbench.sample;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Robot;

/** The sample agent with its memory wiped every frame: each question goes to a new one that sees only the latest. */
public final class Amnesiac implements Agent {
    private Robot robot;
    private Frame latest;

    @Override
    public void start(Robot robot) {
        this.robot = robot;
    }

    @Override
    public void observe(Frame frame) {
        latest = frame;
    }

    @Override
    public Answer answer(Question question) {
        SampleAgent newborn = new SampleAgent();
        newborn.start(robot);
        newborn.observe(latest);
        return newborn.answer(question);
    }
}
