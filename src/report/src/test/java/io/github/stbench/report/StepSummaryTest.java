package io.github.stbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepSummaryTest {
    @Test
    void aRunReplacesItsOwnBlockAndKeepsEverythingElse(@TempDir Path temp) throws IOException {
        Path file = Files.writeString(temp.resolve("summary.md"), "Déjà vu");

        StepSummary.put(file, "one", "first try\n");
        StepSummary.put(file, "two", "another run\n");
        StepSummary.put(file, "one", "with latency\n");

        assertThat(file)
                .content(UTF_8)
                .startsWith("Déjà vu\n")
                .containsSubsequence("another run", "with latency")
                .doesNotContain("first try");
    }

    @Test
    void foreignTextCannotEndABlockOrBecomeALink() {
        assertThat(MarkdownDocument.escape("<!-- /stbench --> https://example.org WWW.example.org ![a](b)"))
                .isEqualTo("\\<!-- /stbench --\\> https\\://example.org WWW\\.example.org ![a]\\(b)");
    }
}
