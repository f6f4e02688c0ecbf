package com.example;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;

public final class Rover implements Agent {
    private double radius;
    private Frame latest;

    @Override
    public void start(Robot robot) {
        radius = robot.body().width() / 2;
    }

    @Override
    public void observe(Frame frame) {
        latest = frame;
    }

    @Override
    public Answer answer(Question question) {
        if (question.query().orElse(null) instanceof Query.ClearPath path
                && path.direction() == Query.Direction.AHEAD
                && Floor.isInSight(latest)) {
            return Answer.number(freeRun(path.cap().orElseThrow()));
        }
        return Answer.unknown();
    }

    /** Slides the round front of the body forward until it leaves the floor. */
    private double freeRun(double cap) {
        // Offsets count from the camera, which sits ahead of the body's centre.
        double centre = latest.camera().offsetTo(latest.pose().position()).ahead();
        for (double run = 0; run < cap; run += 0.02) {
            for (double angle = -1.2; angle <= 1.2; angle += 0.3) {
                Point edge = latest.camera().pointAt(centre + run + radius * Math.cos(angle), radius * Math.sin(angle));
                if (Floor.isHiddenAt(edge, latest)) {
                    return run;
                }
            }
        }
        return cap;
    }
}
