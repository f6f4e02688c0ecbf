package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.cli.Fixtures.Exited;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    @TempDir
    Path temp;

    @Test
    void printsTheGatesAndDoesNotPassASuiteTooSmallToLearnFrom() {
        Path report = temp.resolve("check.json");

        Exited check = stbench(
                        "check", "--select", "robot=amr", "--verdict", "Evidence", "--workers", 8, "--out", report)
                .with(ExitCode.PARTIAL);

        assertThat(check.out())
                .containsPattern("amr/1 +ego_mem +3 ")
                .contains("unproved", "under the evidence reading");
        assertThat(check.err()).contains("BROKEN amr/1: too few shifts", "standard");
        assertThat(JsonFiles.document(report).get("groups").list())
                .map(group -> group.get("findings").list().get(0))
                .hasSize(6)
                .allMatch(finding -> finding.get("gate").text().equals("ceiling") && mean(finding) >= 0.95);
    }

    @Test
    void severalSeedsAreJudgedAloneAndTogether() {
        Path report = temp.resolve("check.json");

        Exited check = stbench("check", "--select", "robot=amr", "--seed", 1, "--seed", 2, "--out", report)
                .with(ExitCode.PARTIAL);

        assertThat(check.out())
                .contains("seed 1: ", "seed 2: ", "0 of 2 seeds pass alone")
                .containsPattern("amr/1 +ego_now +6 ");
        assertThat(JsonFiles.document(report).get("seeds").list())
                .map(seed -> seed.get("data").get("seed").integer())
                .containsExactly(1, 2);
    }

    @Test
    void refusesWhatItCannotDoBeforeAnyWork() {
        stbench("check", "--verdict", "evidance").isRefused("did you mean evidence?");
        stbench("check", "--workers", 0).isRefused("--workers takes 1");
        stbench("check", "--out", temp).isRefused("is a folder");
        stbench("check", "--reuse", temp).isRefused("not offered yet");
        stbench("check", "--data", Fixtures.DATASET).isRefused("needs a partner");
    }

    private static double mean(LocatedJson finding) {
        return finding.get("figure").get("mean").number();
    }
}
