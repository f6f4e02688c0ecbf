package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScorecardTest {
    @Test
    void saysOfEachRunWhetherItBeatsTheFirst(@TempDir Path temp) throws IOException {
        Path floor = temp.resolve("floor");
        Path broken = temp.resolve("broken");
        eval("all_unknown", floor).with(ExitCode.DONE);
        eval(Runs.Unruly.class.getName(), broken).with(ExitCode.PARTIAL);
        Path theirs = Runs.asUpstream(Runs.perfect(temp.resolve("perfect")), temp.resolve("theirs"));

        String page = stbench("eval", "compare", floor, theirs, broken, floor)
                .with(ExitCode.DONE)
                .out();

        List<String> apartment = table(page, "apartment_a");
        assertThat(apartment.get(0))
                .isEqualTo(
                        "| apartment_a | score | catastrophes | frame p50 | frame p95 | cost | against A | verdict |");
        assertThat(apartment.get(2))
                .matches(
                        "\\| A: all_unknown \\| \\+0.096 \\[.*] \\| 0 of 0 \\| \\S+ ms \\| \\S+ ms \\| \\$0.0000 \\| - \\| base \\|");
        assertThat(apartment.get(3))
                .contains("| +1.000 [+1.000, +1.000] | 0 of 5 | n/a | n/a | $0.0000 | +0.904 [")
                .endsWith("| better (rough: 2 shifts) |");
        assertThat(apartment.get(4)).endsWith("| worse (rough: 2 shifts) |");
        assertThat(apartment.get(5)).endsWith("| too close to call (rough: 2 shifts) |");
        assertThat(table(page, "downtown_a").get(3)).endsWith("| too close to call (rough: 1 shift) |");
        assertThat(table(page, "downtown_a").get(4)).endsWith("| - | no questions in common (C is unfinished) |");
    }

    private static List<String> table(String page, String layout) {
        return page.lines()
                .dropWhile(line -> !line.startsWith("| " + layout))
                .takeWhile(line -> !line.isEmpty())
                .toList();
    }
}
