package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import java.util.OptionalDouble;

/** A heading, judged by the progress it makes towards a thing over {@code step} metres of driving. */
record RouteCredit(HeadingProfile progress, Kernel kernel, double step) implements Credit<Answer.Heading> {
    @Override
    public double of(Answer.Heading answer) {
        OptionalDouble made = progress.at(answer);
        return kernel.credit(progress.best() - made.orElse(-step), made.isPresent(), made.isEmpty(), step);
    }
}
