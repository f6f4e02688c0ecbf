package io.github.stbench.core.suite;

import io.github.stbench.core.UserPath;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where suites are kept between runs. */
public final class CacheFolder {
    private CacheFolder() {}

    /** {@code STBENCH_CACHE}, else {@code stbench} in the platform's cache folder. */
    public static Path locate() {
        // The JVM's home is "?" for a user without an account, as in many containers.
        Path home = Path.of(System.getProperty("user.home"));
        return locate(System.getenv(), System.getProperty("os.name"), home.isAbsolute() ? home : UserPath.home());
    }

    static Path locate(Map<String, String> environment, String osName, Path home) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(UserPath::of);
        Path platform;
        if (osName.startsWith("Windows")) {
            platform = variable.apply("LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
        } else if (osName.startsWith("Mac")) {
            platform = home.resolve("Library/Caches");
        } else {
            platform = variable.apply("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
        }
        return variable.apply("STBENCH_CACHE").orElse(platform.resolve("stbench"));
    }
}
