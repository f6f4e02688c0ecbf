package io.github.stbench.junit.config;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.testengine.Key;
import io.github.stbench.core.testengine.TestSettings;
import java.util.List;
import java.util.Optional;

/** What one class may spend. */
public record Budget(TestSettings settings, Optional<Double> maxUsd, Optional<Double> caseUsd) {

    static Budget resolve(TestSettings settings) {
        return new Budget(settings, settings.dollars(Key.MAX_USD), settings.dollars(Key.CASE_USD));
    }

    /**
     * The cap on a run of these cases. One set for a whole build does not touch a system that has no known cost.
     *
     * @throws BadInputException if the system may bill and there is no cap, or one that cannot be kept
     */
    public Optional<SpendCap> cap(Configuration configuration, List<CaseInfo> cases) {
        SystemUnderTest system = configuration.system();
        boolean mayBill = system instanceof LanguageModel model && model.mayBill();
        if (mayBill) {
            settings.requireSpendCap(system.name());
        }
        if (caseUsd.isPresent()) {
            return maxUsd.map(total ->
                    new SpendCap(total, caseUsd.get() * configuration.options().repeats()));
        }
        return maxUsd.filter(total -> mayBill)
                .map(total -> SpendCap.forecast(
                        total,
                        system,
                        configuration.cases().suite(),
                        cases,
                        configuration.options().repeats(),
                        Key.CASE_USD.toString()));
    }
}
