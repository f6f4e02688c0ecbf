package io.github.stbench.core.results;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import java.util.List;
import java.util.Optional;

public sealed interface CaseResult {

    CaseInfo info();

    String status();

    /** Only finished cases are scored. One with failed questions in it is still finished. */
    default boolean finished() {
        return status().equals(CaseSummary.COMPLETE);
    }

    default List<GradedQuestion> questions() {
        return List.of();
    }

    /** How many plays its scores are the means of. */
    default int repeats() {
        return questions().isEmpty() ? 1 : questions().get(0).row().timesAsked();
    }

    /** Not run yet. */
    record Pending(CaseInfo info) implements CaseResult {
        @Override
        public String status() {
            return "pending";
        }
    }

    /** Known from a run's results alone, without its own folder. */
    record Listed(CaseInfo info, String status, List<GradedQuestion> questions) implements CaseResult {}

    /** It could not be run: the data is at fault, or the run had to stop before it. */
    record Refused(CaseInfo info, Throwable cause) implements CaseResult {
        @Override
        public String status() {
            return "refused: " + (cause instanceof BadInputException ? cause.getMessage() : Text.describe(cause));
        }
    }

    /** A language model was given the case, and used or was sent something that it must not have. */
    record Invalid(CaseInfo info, Throwable cause) implements CaseResult {
        static final String STATUS = "invalid";

        @Override
        public String status() {
            return STATUS;
        }
    }

    /**
     * The agent was given the case.
     *
     * @param ending what stopped it short
     * @param reachedAQuestion whether it got as far as being asked anything
     */
    record Played(
            CaseInfo info,
            CaseSummary summary,
            List<GradedQuestion> questions,
            Optional<Throwable> ending,
            boolean reachedAQuestion)
            implements CaseResult {
        @Override
        public String status() {
            return summary.status();
        }
    }
}
