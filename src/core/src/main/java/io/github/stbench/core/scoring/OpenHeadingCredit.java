package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.ErrorCreditCurve.EPS;

import io.github.stbench.Answer;

/**
 * A heading, judged by how much of the longest run it gives up.
 *
 * @param threshold the room the robot needs to move at all
 */
record OpenHeadingCredit(RunLengthsByAngle runs, ErrorCreditCurve curve, double threshold)
        implements CreditRule<Answer.Heading> {
    @Override
    public CreditBreakdown explain(Answer.Heading answer) {
        double best = runs.best();
        double run = runs.at(answer).orElse(0);
        double room = Math.min(threshold, best - curve.exactWithin());
        boolean hasRoom = run >= room - EPS;
        return curve.judge(
                best - run,
                new ErrorCreditCurve.DirectionTest(CreditBreakdown.CreditTest.FREE_RUN, room, hasRoom),
                !hasRoom,
                best);
    }
}
