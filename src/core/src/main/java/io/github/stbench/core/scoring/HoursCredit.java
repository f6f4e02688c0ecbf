package io.github.stbench.core.scoring;

import io.github.stbench.Answer;

/** A length of time. It has no harmful side, and the right direction from half the gold to double. */
record HoursCredit(double gold, ErrorCreditCurve curve) implements CreditRule<Answer.Hours> {
    @Override
    public CreditBreakdown explain(Answer.Hours answer) {
        double said = answer.hours();
        var direction = new ErrorCreditCurve.DirectionTest(
                CreditBreakdown.CreditTest.TIME, gold, gold / 2 <= said && said <= 2 * gold);
        return curve.judge(said - gold, direction, false, gold);
    }
}
