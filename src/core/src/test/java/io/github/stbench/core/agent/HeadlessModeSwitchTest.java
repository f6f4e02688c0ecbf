package io.github.stbench.core.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadlessModeSwitchTest {
    private static final String X11 = "libX11.so.6 libXext.so.6 libXi.so.6 libXrender.so.1 libXtst.so.6";

    @ParameterizedTest
    @CsvSource({
        "libawt_headless.so, " + X11 + ", true",
        "libawt_headless.so libawt_xawt.so, libX11.so.6, true",
        "libawt_headless.so libawt_xawt.so, " + X11 + ", false",
        "libawt_headless.so libawt_xawt.so, , false",
        "libawt_lwawt.dylib, libc.so.6, false"
    })
    void isHeadlessOnlyWhereWindowsAreKnownToBeImpossible(
            String runtime, String system, boolean headless, @TempDir Path temp) {
        Stream.of(runtime.split(" ")).forEach(library -> Disk.write(temp.resolve(library), ""));
        if (system != null) {
            Disk.write(temp.resolve("cache"), system);
        }
        assertThat(HeadlessModeSwitch.lacksX11(temp, temp.resolve("cache"))).isEqualTo(headless);
    }
}
