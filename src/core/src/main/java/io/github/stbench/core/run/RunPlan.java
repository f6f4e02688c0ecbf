package io.github.stbench.core.run;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.Stamp;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.List;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 */
public record RunPlan(
        SystemUnderTest system,
        Surroundings surroundings,
        Dataset dataset,
        List<CaseInfo> cases,
        CaseOptions options,
        Schedule schedule) {

    public int repeats() {
        return options.repeats();
    }

    Stamp stamp() {
        StreamOptions stream = options.stream();
        ModelOptions model = system instanceof LanguageModel language ? language.options() : ModelOptions.NONE;
        return new Stamp(
                system.name(),
                stream.channel().word(),
                stream.brief().word(),
                stream.during(),
                system.sandbox(),
                model.reasoning(),
                model.textOnly());
    }
}
