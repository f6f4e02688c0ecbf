package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import java.util.OptionalDouble;

/** A heading, judged by the progress it makes towards a thing over {@code step} metres of driving. */
record RouteHeadingCredit(RunLengthsByAngle progress, ErrorCreditCurve curve, double step)
        implements CreditRule<Answer.Heading> {
    @Override
    public CreditBreakdown explain(Answer.Heading answer) {
        OptionalDouble made = progress.at(answer);
        var direction = new ErrorCreditCurve.DirectionTest(CreditBreakdown.CreditTest.OPEN_WAY, step, made.isPresent());
        return curve.judge(progress.best() - made.orElse(-step), direction, made.isEmpty(), step);
    }
}
