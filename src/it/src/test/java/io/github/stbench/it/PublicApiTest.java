package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;

/** Holds the public types and the settings to what has been released. */
class PublicApiTest {
    private static final Path RELEASED = Path.of("public-api.txt").toAbsolutePath();
    private static final Path PRESENT = Path.of("target", "public-api.txt").toAbsolutePath();

    private final SortedSet<String> present = PublicApi.lines();

    @Test
    void nothingThatWasReleasedIsGone() throws IOException {
        assertThat(Files.readAllLines(RELEASED))
                .isNotEmpty()
                .filteredOn(line -> !present.contains(line))
                .as("what users' programs rely on and no longer holds; docs/compatibility.md says how the API may grow")
                .isEmpty();
    }

    @Test
    void nothingBecomesPublicUnnoticed() throws IOException {
        Files.write(PRESENT, present);
        List<String> released = Files.readAllLines(RELEASED);

        assertThat(present)
                .filteredOn(line -> !released.contains(line))
                .as("new public API; hide it or, to support it for ever, copy %s to %s", PRESENT, RELEASED)
                .isEmpty();
    }
}
