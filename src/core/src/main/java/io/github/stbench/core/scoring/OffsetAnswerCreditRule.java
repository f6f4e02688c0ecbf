package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.ErrorCreditCurve.EPS;

import io.github.stbench.Answer;

/** A place relative to the camera. */
record OffsetAnswerCreditRule(Answer.Offset gold, ErrorCreditCurve curve, boolean fartherHarms)
        implements CreditRule<Answer.Offset> {

    @Override
    public CreditBreakdown explain(Answer.Offset answer) {
        double error = Math.hypot(answer.ahead() - gold.ahead(), answer.left() - gold.left());
        var direction = new ErrorCreditCurve.DirectionTest(
                CreditBreakdown.CreditTest.BEARING, curve.need(), curve.withinNeed(error) || hasRightBearing(answer));
        return curve.judge(error, direction, fartherHarms && overshoot(answer) > 0, gold.length());
    }

    /** The part of the error along the line of sight; positive when the answer is too far away. */
    double overshoot(Answer.Offset answer) {
        double along = (answer.ahead() - gold.ahead()) * gold.ahead() + (answer.left() - gold.left()) * gold.left();
        return gold.length() < EPS ? 0 : along / gold.length();
    }

    private boolean hasRightBearing(Answer.Offset answer) {
        if (answer.length() < EPS || gold.length() < EPS) {
            return false;
        }
        // Bearings rather than a dot product, which a huge answer would overflow.
        double turn = Math.atan2(answer.left(), answer.ahead()) - Math.atan2(gold.left(), gold.ahead());
        return Math.abs(Math.IEEEremainder(Math.toDegrees(turn), 360)) <= CreditConstants.RIGHT_BEARING_DEG + EPS;
    }
}
