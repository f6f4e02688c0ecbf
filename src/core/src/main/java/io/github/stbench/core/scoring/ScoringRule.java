package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.ErrorCreditCurve.EPS;

import io.github.stbench.Answer;
import java.util.Optional;

sealed interface ScoringRule {
    Grade RIGHT = new Grade(1, 1, 1, false, AnswerCorrectness.CORRECT);
    Grade WRONG = new Grade(0, -1, -1, false, AnswerCorrectness.WRONG);
    Grade ABSTAINED = new Grade(0, 0, 0, false, AnswerCorrectness.ABSTAINED);

    Grade grade(Answer answer);

    default Optional<CreditBreakdown> explain(Answer answer) {
        return Optional.empty();
    }

    /** The frames do not hold the answer, so any guess is wrong. */
    record Unanswerable() implements ScoringRule {
        @Override
        public Grade grade(Answer answer) {
            return answer instanceof Answer.Unknown ? RIGHT : WRONG;
        }
    }

    record Answerable<A extends Answer>(Class<A> type, CreditRule<A> credit, Optional<CatastropheRule<A>> catastrophe)
            implements ScoringRule {
        @Override
        public Grade grade(Answer answer) {
            if (!type.isInstance(answer)) {
                return answer instanceof Answer.Unknown ? ABSTAINED : WRONG;
            }
            A given = type.cast(answer);
            double s = credit.of(given);
            double score = s - (1 - s);
            AnswerCorrectness outcome = s >= 1 - EPS
                    ? AnswerCorrectness.CORRECT
                    : s <= EPS ? AnswerCorrectness.WRONG : AnswerCorrectness.PARTIAL;
            return catastrophe
                    .filter(harm -> harm.rule().test(given))
                    .map(harm -> new Grade(s, -harm.weight(), score, true, outcome))
                    .orElse(new Grade(s, score, score, false, outcome));
        }

        @Override
        public Optional<CreditBreakdown> explain(Answer answer) {
            return Optional.of(answer).filter(type::isInstance).map(type::cast).map(credit::explain);
        }
    }
}
