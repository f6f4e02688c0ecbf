package io.github.stbench.cli;

import io.github.stbench.core.robot.RobotFile;
import io.github.stbench.core.robot.RobotSpec;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class RobotOption {
    @Option(
            names = "--robot",
            paramLabel = "NAME|FILE",
            description = "Generates the suite for one robot: vacuum, helper, amr, or your own in a robot file.")
    private @Nullable String nameOrFile;

    boolean given() {
        return nameOrFile != null;
    }

    Optional<RobotSpec> load() {
        return Optional.ofNullable(nameOrFile).map(RobotFile::load);
    }
}
