package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.suite.Suite;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A limit on a run's cost.
 *
 * @param perCaseUsd what to set aside for each case before it starts, and to charge for one that reports no cost; empty to learn it from the cases
 */
public record SpendCap(double totalUsd, OptionalDouble perCaseUsd) {
    public SpendCap {
        double each = perCaseUsd.orElse(totalUsd);
        if (!(totalUsd > 0 && each > 0 && Double.isFinite(totalUsd + each))) {
            throw new BadInputException("a spend cap takes two amounts above 0, not " + totalUsd + " and " + each);
        }
    }

    public SpendCap(double totalUsd, double perCaseUsd) {
        this(totalUsd, OptionalDouble.of(perCaseUsd));
    }

    /**
     * A cap that sets aside for each case what the dearest is forecast to cost.
     *
     * @param perCaseOption how the user would name an amount instead
     * @throws BadInputException if the agent has no price, or not even one case fits
     */
    public static SpendCap forecast(
            double totalUsd,
            AgentUnderTest agent,
            Suite suite,
            List<CaseInfo> cases,
            int repeats,
            String perCaseOption) {
        Optional<DoubleSummaryStatistics> usd = agent instanceof LanguageModelAgent model
                ? CostForecast.of(model, suite, cases).usd()
                : Optional.empty();
        if (usd.isEmpty()) {
            throw new BadInputException("no price is known for " + Text.oneLine(agent.name(), 80) + "; say with "
                    + perCaseOption + " what a case costs");
        }
        double dearest = repeats * usd.get().getMax();
        SpendCap cap = new SpendCap(totalUsd, dearest);
        if (dearest > totalUsd) {
            throw new BadInputException("the dearest case alone is forecast to cost $" + Text.fixed(dearest, 2)
                    + ", over the cap of $" + Text.fixed(totalUsd, 2) + "; raise the cap or select shorter cases");
        }
        return cap;
    }
}
