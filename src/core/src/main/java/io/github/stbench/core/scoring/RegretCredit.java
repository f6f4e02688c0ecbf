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
    public double of(Answer.Heading answer) {
        double best = runs.best();
        double run = runs.at(answer).orElse(0);
        boolean hasRoom = run >= Math.min(threshold, best - kernel.exactWithin()) - EPS;
        return kernel.credit(best - run, hasRoom, !hasRoom, best);
    }
}
