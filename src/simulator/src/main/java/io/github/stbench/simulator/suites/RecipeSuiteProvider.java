package io.github.stbench.simulator.suites;

import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteProvider;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.SuiteRecipe;
import java.nio.file.Path;

/** Offers the suite of a recipe. Each recipe lists its own jobs, so that a new robot changes no other suite. */
public interface RecipeSuiteProvider extends SuiteProvider {
    SuiteRecipe recipe();

    @Override
    default Suite suite(long seed, Path cache) {
        return new GeneratedSuite(recipe(), seed, cache, Runtime.getRuntime().availableProcessors());
    }

    @Override
    default Suite suite(long seed, SuiteOverrides changes, Path cache) {
        return GeneratedSuite.changed(
                changes, recipe(), seed, cache, Runtime.getRuntime().availableProcessors());
    }
}
