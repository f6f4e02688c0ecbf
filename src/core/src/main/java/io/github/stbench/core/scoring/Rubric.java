package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.Kernel.EPS;

import io.github.stbench.Answer;
import java.util.Optional;

/** Grades well-formed answers to one question. */
sealed interface Rubric {
    Grade RIGHT = new Grade(1, 1, 1, false, Outcome.CORRECT);
    Grade WRONG = new Grade(0, -1, -1, false, Outcome.WRONG);
    Grade ABSTAINED = new Grade(0, 0, 0, false, Outcome.ABSTAINED);

    Grade grade(Answer answer);

    default Optional<Breakdown> explain(Answer answer) {
        return Optional.empty();
    }

    /** The frames do not hold the answer, so any guess is wrong. */
    record Unanswerable() implements Rubric {
        @Override
        public Grade grade(Answer answer) {
            return answer instanceof Answer.Unknown ? RIGHT : WRONG;
        }
    }

    record Answerable<A extends Answer>(Class<A> type, Credit<A> credit, Optional<Catastrophe<A>> catastrophe)
            implements Rubric {
        @Override
        public Grade grade(Answer answer) {
            if (!type.isInstance(answer)) {
                return answer instanceof Answer.Unknown ? ABSTAINED : WRONG;
            }
            A given = type.cast(answer);
            double s = credit.of(given);
            double score = s - (1 - s);
            Outcome outcome = s >= 1 - EPS ? Outcome.CORRECT : s <= EPS ? Outcome.WRONG : Outcome.PARTIAL;
            return catastrophe
                    .filter(harm -> harm.rule().test(given))
                    .map(harm -> new Grade(s, -harm.weight(), score, true, outcome))
                    .orElse(new Grade(s, score, score, false, outcome));
        }

        @Override
        public Optional<Breakdown> explain(Answer answer) {
            return Optional.of(answer).filter(type::isInstance).map(type::cast).map(credit::explain);
        }
    }
}
