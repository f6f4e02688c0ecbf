package io.github.stbench.cli;

import io.github.stbench.core.robot.CustomRobotOverridesFile;
import io.github.stbench.core.suite.SuiteOverrides;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a user may change about a generated suite. */
final class SuiteOverrideOptions {
    @Option(
            names = "--robot",
            paramLabel = "NAME|FILE",
            description = "Generates the suite for one robot: vacuum, helper, amr, or your own in a robot file.")
    private @Nullable String robot;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "The tasks of each shift: up to 100 in week, at four a day, and up to 6 elsewhere.")
    private @Nullable Integer tasks;

    @Option(
            names = "--moving",
            paramLabel = "SHARE",
            description = "The share of things, 0 to 1, that move between two tasks.")
    private @Nullable Double moving;

    boolean given() {
        return robot != null || tasks != null || moving != null;
    }

    SuiteOverrides load() {
        return new SuiteOverrides(
                Optional.ofNullable(robot).map(CustomRobotOverridesFile::load),
                Optional.ofNullable(tasks),
                Optional.ofNullable(moving));
    }
}
