package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import java.util.ServiceLoader;
import jdk.incubator.vector.FloatVector;

/** Needs two things that only its module declares. */
public final class Idle implements Agent {

    @Override
    public void observe(Frame frame) {
        FloatVector.zero(FloatVector.SPECIES_PREFERRED);
        ServiceLoader.load(Agent.class).findFirst().orElseThrow();
    }

    @Override
    public Answer answer(Question question) {
        return Answer.unknown();
    }
}
