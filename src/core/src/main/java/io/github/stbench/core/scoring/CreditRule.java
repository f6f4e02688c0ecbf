package io.github.stbench.core.scoring;

import io.github.stbench.Answer;

/** How a question with a right answer grades answers of its type. */
sealed interface CreditRule<A extends Answer>
        permits HoursCredit,
                DistanceCreditRule,
                OffsetAnswerCreditRule,
                PositionCredit,
                ListCredit,
                OpenHeadingCredit,
                RouteHeadingCredit {

    CreditBreakdown explain(A answer);

    /** From 0 to 1. */
    default double of(A answer) {
        return explain(answer).quarters().credit();
    }
}
