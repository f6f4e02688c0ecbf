package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;

/**
 * A limit on a run's cost. A running case is never cut off, so a case that costs more than expected can pass the total.
 *
 * @param perCaseUsd what to set aside for each case before it starts, and to charge for one that cannot be priced
 */
public record SpendCap(double totalUsd, double perCaseUsd) {
    public SpendCap {
        if (!(totalUsd > 0 && perCaseUsd > 0 && Double.isFinite(totalUsd + perCaseUsd))) {
            throw new BadInputException(
                    "a spend cap takes two amounts above 0, not " + totalUsd + " and " + perCaseUsd);
        }
    }
}
