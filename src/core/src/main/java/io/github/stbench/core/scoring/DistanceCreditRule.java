package io.github.stbench.core.scoring;

import io.github.stbench.Answer;

/**
 * A distance.
 *
 * @param threshold the room the robot needs: an answer on the other side of it has the wrong direction
 */
record DistanceCreditRule(double gold, ErrorCreditCurve curve, double threshold, boolean overHarms)
        implements CreditRule<Answer.Distance> {
    @Override
    public CreditBreakdown explain(Answer.Distance answer) {
        double said = answer.metres();
        boolean rightDirection =
                gold < threshold ? said < threshold : said >= threshold && gold / 2 <= said && said <= 2 * gold;
        var direction = new ErrorCreditCurve.DirectionTest(CreditBreakdown.CreditTest.ROOM, threshold, rightDirection);
        return curve.judge(said - gold, direction, overHarms && said > gold, gold);
    }
}
