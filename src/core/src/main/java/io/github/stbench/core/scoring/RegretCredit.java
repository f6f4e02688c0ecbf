package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.Kernel.EPS;

import io.github.stbench.Answer;

/**
 * A heading, judged by how much of the longest run it gives up.
 *
 * @param threshold the room the robot needs to move at all
 */
record RegretCredit(HeadingProfile runs, Kernel kernel, double threshold) implements Credit<Answer.Heading> {
    @Override
    public Breakdown explain(Answer.Heading answer) {
        double best = runs.best();
        double run = runs.at(answer).orElse(0);
        double room = Math.min(threshold, best - kernel.exactWithin());
        boolean hasRoom = run >= room - EPS;
        return kernel.judge(best - run, new Kernel.Direction(Breakdown.Test.FREE_RUN, room, hasRoom), !hasRoom, best);
    }
}
