package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Params;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Sensor;

public final class Finder implements Agent {
    private final Memory memory;

    public Finder(Params params) {
        memory = new Memory((int) params.number("capacity", 100));
    }

    @Override
    public void observe(Frame frame) {
        if (frame.has(Sensor.DETECTIONS)) {
            frame.detections()
                    .forEach(found -> memory.saw(found.thing(), found.centre().onFloor()));
        } else {
            Spotter.look(frame).forEach(memory::saw);
        }
    }

    @Override
    public Answer answer(Question question) {
        if (question.query().orElse(null) instanceof Query.ObjectWhere where) {
            return memory.where(where.thing())
                    .or(() -> memory.where(Spotter.anyOf(where.thing().colour())))
                    .map(Answer::position)
                    .orElse(Answer.unknown());
        }
        return Answer.unknown();
    }

    @Override
    public void draw(Question question, Drawing drawing) {
        memory.draw(drawing);
    }
}
