package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

public final class MyAgent implements Agent {
    @Override
    public void observe(Frame frame) {
        // frame.image(), frame.pose(), frame.camera().floorPoint(pixel), ...
    }

    @Override
    public Answer answer(Question question) {
        // question.text(), or question.query() for what it asks
        return Answer.unknown();
    }
}
