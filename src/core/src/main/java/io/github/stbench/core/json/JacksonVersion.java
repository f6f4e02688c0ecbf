package io.github.stbench.core.json;

import com.fasterxml.jackson.core.Version;
import io.github.stbench.core.BadInputException;
import java.util.List;

/** The Jackson in use. A project that manages versions, as Spring Boot's parent does, replaces ours with its own. */
public final class JacksonVersion {
    private static final int OLDEST_MINOR = 17;
    private static final Version CORE = com.fasterxml.jackson.core.json.PackageVersion.VERSION;
    private static final Version DATABIND = com.fasterxml.jackson.databind.cfg.PackageVersion.VERSION;

    private JacksonVersion() {}

    /** Call it before {@link Json} is first used, which would fail with a missing method. */
    public static void requireSupported() {
        for (Version found : List.of(CORE, DATABIND)) {
            if (found.getMinorVersion() < OLDEST_MINOR) {
                throw new BadInputException("stbench needs Jackson 2." + OLDEST_MINOR
                        + " or later, but this project has "
                        + found.getArtifactId() + " " + found + "; import a later com.fasterxml.jackson:jackson-bom,"
                        + " or under Spring Boot set the property jackson-bom.version");
            }
        }
    }

    static boolean countsTokens() {
        return CORE.getMinorVersion() >= 18;
    }
}
