package io.github.stbench.core.baseline;

import io.github.stbench.core.results.GradedQuestion;

/**
 * One question, in the baseline and in the run.
 *
 * @param share how much of its place's headline it makes up
 */
record PairedQuestion(GradedQuestion question, double share, BaselineRow before, BaselineRow after) {

    double gain() {
        return after.mean() - before.mean();
    }

    double addedHarm() {
        return after.harm() - before.harm();
    }
}
