package io.github.stbench.questions.asking;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.questions.visibility.FrameViewpoint;
import java.util.Optional;

/**
 * A question in its place in a case.
 *
 * @param after the last frame before it
 * @param atEnd whether it comes after the job rather than during it
 */
public record ScheduledQuestion(
        String qid, QuestionFamily family, QuestionWithGold question, FrameViewpoint after, boolean atEnd) {

    /** Whether the frame just shown is enough to answer it. */
    public boolean isNow() {
        return !atEnd
                && oldestEvidence().filter(oldest -> oldest.k() == after.k()).isPresent();
    }

    /** Seconds since the oldest evidence; empty if the gold is unknown. */
    public Optional<Double> ageS() {
        return oldestEvidence().map(this::secondsSince);
    }

    public Optional<AgeBand> ageBand() {
        return oldestEvidence()
                .map(oldest -> isNow() ? AgeBand.NOW : AgeBand.of(secondsSince(oldest), oldest.task() == after.task()));
    }

    private Optional<FrameViewpoint> oldestEvidence() {
        return question.gold().evidence().stream().findFirst();
    }

    private double secondsSince(FrameViewpoint earlier) {
        return Decimals.round(after.frame().t() - earlier.frame().t(), 3);
    }
}
