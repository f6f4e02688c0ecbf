package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.episodes.run.Settings;
import java.util.Optional;
import org.junit.platform.engine.ConfigurationParameters;

/** What a build lets one class spend on a language model, as it was typed. */
record Allowance(Optional<String> maxUsd) {
    private static final String KEY = "stbench.maxUsd";

    static Allowance of(ConfigurationParameters parameters) {
        return new Allowance(parameters.get(KEY).map(String::strip));
    }

    /** Each task gets an equal share. */
    Settings settingsFor(Lineup lineup) {
        Settings declared = lineup.settings();
        if (!lineup.brain().callsModel()) {
            return declared;
        }
        double total = maxUsd.filter(typed -> typed.matches("\\d*\\.?\\d+"))
                .map(Double::valueOf)
                .orElseThrow(() -> new BadInputException(
                        Text.oneLine(lineup.brain().name(), 80) + " costs money, so it runs only with a cap: pass -D"
                                + KEY + "=DOLLARS, such as 2.50, or exclude the tag llm"));

        return new Settings(declared.timeout(), total / lineup.tasks().size(), declared.record());
    }
}
