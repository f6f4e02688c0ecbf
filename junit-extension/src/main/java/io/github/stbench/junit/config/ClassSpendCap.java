package io.github.stbench.junit.config;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

public record ClassSpendCap(TestSettings settings, Optional<Double> maxUsd, Optional<Double> caseUsd) {

    static ClassSpendCap resolve(TestSettings settings) {
        return new ClassSpendCap(settings, settings.dollars(SettingKey.MAX_USD), settings.dollars(SettingKey.CASE_USD));
    }

    /**
     * The cap on a run of these cases. One set for a whole build holds back no agent that calls no model.
     *
     * @throws BadInputException if the agent may bill and there is no cap, or one that cannot be kept
     */
    public Optional<SpendCap> cap(BenchmarkConfiguration configuration, List<CaseInfo> cases) {
        AgentUnderTest agent = configuration.agent();
        boolean mayBill = agent instanceof LanguageModelAgent model && model.mayBill();
        if (mayBill) {
            settings.requireSpendCap(agent.name());
        }
        int repeats = configuration.options().repeats();
        if (caseUsd.isPresent()) {
            return maxUsd.map(total -> new SpendCap(total, caseUsd.get() * repeats));
        }
        Suite suite = configuration.cases().suite();
        return maxUsd.filter(total -> mayBill
                        || agent.kind() == AgentUnderTest.Hosting.IN_PROCESS
                        || agent.kind() == AgentUnderTest.Hosting.EXTERNAL)
                .map(total -> mayBill
                        ? SpendCap.forecast(total, agent, suite, cases, repeats, SettingKey.CASE_USD.toString())
                        : new SpendCap(total, OptionalDouble.empty()));
    }
}
