package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;

public final class Shouter implements Agent {

    @Override
    public void observe(Frame frame) {}

    @Override
    public Answer answer(Question question) {
        throw new IllegalStateException("</script></testcase>]]> **loud** \033[2J\0\uFFFF");
    }
}
