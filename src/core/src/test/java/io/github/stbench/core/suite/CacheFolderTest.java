package io.github.stbench.core.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, OTHER, home/.cache/stbench",
        "Linux, XDG_CACHE_HOME, set/stbench",
        "Mac OS X, OTHER, home/Library/Caches/stbench",
        "Windows 11, LOCALAPPDATA, set/stbench",
        "Windows 11, STBENCH_CACHE, set"
    })
    void followsThePlatform(String os, String variable, Path expected) {
        assertThat(CacheFolder.locate(Map.of(variable, "set"), os, Path.of("home")))
                .isEqualTo(expected);
    }
}
