package io.github.stbench.jmh;

import java.nio.file.Path;
import java.util.List;

/** Why a fork replays cases. */
enum ForkPurpose {
    TIMING("jmh"),

    /** With {@link CalibrationWork} after each frame. */
    CALIBRATED_COST("baseline"),

    PROFILE("profile", "-XX:FlightRecorderOptions=stackdepth=512");

    private final String fileName;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<String> jvmArgs;

    ForkPurpose(String fileName, String... jvmArgs) {
        this.fileName = fileName;
        this.jvmArgs = List.of(jvmArgs);
    }

    Path file(Path folder, String extension) {
        return folder.resolve(fileName + "." + extension);
    }

    List<String> jvmArgs() {
        return jvmArgs;
    }
}
