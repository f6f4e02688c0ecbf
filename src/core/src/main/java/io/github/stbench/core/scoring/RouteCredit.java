package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import java.util.OptionalDouble;

/** A heading, judged by the progress it makes towards a thing over {@code step} metres of driving. */
record RouteCredit(HeadingProfile progress, Kernel kernel, double step) implements Credit<Answer.Heading> {
    @Override
    public Breakdown explain(Answer.Heading answer) {
        OptionalDouble made = progress.at(answer);
        Kernel.Direction direction = new Kernel.Direction(Breakdown.Test.OPEN_WAY, step, made.isPresent());
        return kernel.judge(progress.best() - made.orElse(-step), direction, made.isEmpty(), step);
    }
}
