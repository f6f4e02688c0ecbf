package io.github.stbench.importer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.importer.source.SourceOptions;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What the user says about an import.
 *
 * @param place the name under which the recordings are scored
 * @param cameraHeight roughly, over the floor; it picks the floor among several levels
 */
public record ImportOptions(
        RobotSpec robot, String place, SourceOptions source, Optional<Path> labels, Optional<Double> cameraHeight) {
    public static final String DEFAULT_PLACE = "recording";

    public ImportOptions {

        if (!place.matches("[a-z0-9][a-z0-9-]{0,39}")) {
            throw new BadInputException("--place takes up to 40 lower-case letters, digits and hyphens, not \""
                    + Text.oneLine(place, 60) + "\"");
        }
        if (cameraHeight.isPresent() && !(cameraHeight.get() > 0 && cameraHeight.get() < 10)) {
            throw new BadInputException(
                    "--camera-height takes metres above the floor, such as 1.2, not " + cameraHeight.get());
        }
    }

    public static ImportOptions of(RobotSpec robot, SourceOptions source) {
        return new ImportOptions(robot, DEFAULT_PLACE, source, Optional.empty(), Optional.empty());
    }

    public ImportOptions withLabels(Path file) {
        return new ImportOptions(robot, place, source, Optional.of(file), cameraHeight);
    }
}
