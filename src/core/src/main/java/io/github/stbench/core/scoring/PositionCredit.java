package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import io.github.stbench.Point;

/** A place on the map. It has no harmful side. */
record PositionCredit(Point gold, ErrorCreditCurve curve) implements CreditRule<Answer.Position> {
    @Override
    public CreditBreakdown explain(Answer.Position answer) {
        return curve.judgePlace(answer.place().distanceTo(gold));
    }
}
