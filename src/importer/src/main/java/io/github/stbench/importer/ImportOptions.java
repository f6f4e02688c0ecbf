package io.github.stbench.importer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.importer.source.SourceOptions;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * What the user says about an import.
 *
 * @param place where all the recordings were made, which pools their scores
 * @param cameraHeight roughly, over the floor; it picks the floor among several levels
 */
public record ImportOptions(
        RobotSpec robot,
        Optional<String> place,
        SourceOptions source,
        Optional<Path> labels,
        Optional<Double> cameraHeight) {

    public ImportOptions {

        if (place.isPresent() && !place.get().matches("[a-z0-9][a-z0-9-]{0,39}")) {
            throw new BadInputException("--place takes up to 40 lower-case letters, digits and hyphens, not \""
                    + Text.oneLine(place.get(), 60) + "\"");
        }
        if (cameraHeight.isPresent() && !(cameraHeight.get() > 0 && cameraHeight.get() < 10)) {
            throw new BadInputException(
                    "--camera-height takes metres above the floor, such as 1.2, not " + cameraHeight.get());
        }
    }

    String placeOf(String recording) {
        return place.map(named -> named + "_recorded")
                .orElseGet(
                        () -> "recording_" + recording.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-"));
    }
}
