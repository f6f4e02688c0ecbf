package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.ReleaseManifest;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommandsTest {
    static Set<String> commands() {
        return Stbench.commandLine().getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithAnExample(String command) {
        assertThat(stbench(command, "-h").with(ExitCode.DONE).out()).contains("Usage: stbench " + command, "Example");
    }

    @Test
    void printsItsVersionAndACompletionScript() {
        assertThat(stbench("--version").with(ExitCode.DONE).out()).matches("stbench \\d+\\.\\d+\\.\\d+\\S*\\s+");
        assertThat(stbench("completion").with(ExitCode.DONE).out()).contains("complete -F", "--sandbox", "smoke");
    }

    @Test
    void aGeneratedFolderRunsAsItsSuiteDoes(@TempDir Path temp) {
        CaseInfo first = SuiteResolver.named("smoke", 1, temp).cases().get(0);
        stbench("eval", "all_unknown", "--channel", "detections", "--cases", first.id(), "--out", temp.resolve("depth"))
                .with(ExitCode.DONE);
        stbench("generate", "--suite", "Smoke", "--out", temp.resolve("data")).with(ExitCode.DONE);
        ShiftFiles files = new ShiftFiles(temp.resolve("data"), first.shiftId());
        assertThat(files.detections()).isNotEmptyFile();
        assertThat(files.depth(0))
                .as("depth that another run left in the cache")
                .doesNotExist();
        stbench("generate", "--out", temp.resolve("data")).isRefused("is not empty");
        interruptAndRepeat(files);

        stbench("eval", "all_unknown", "--data", temp.resolve("data"), "--out", temp.resolve("folder"))
                .with(ExitCode.DONE);
        stbench("eval", "all_unknown", "--out", temp.resolve("suite")).with(ExitCode.DONE);
        assertThat(Fixtures.scores(temp.resolve("folder"))).isEqualTo(Fixtures.scores(temp.resolve("suite")));

        Suite planned = SuiteResolver.named("smoke", 1, temp.resolve("empty"));
        assertThat(planned.frames(planned.cases()))
                .isEqualTo(SuiteResolver.inFolder(temp.resolve("data")).frames(planned.cases()));
    }

    @Test
    void aTerminalGetsABarWithTheTimeLeftAndALogGetsLines() {
        assertThat(show(true))
                .containsPattern("\rrunning +50% \\[=+>? +] +5/10 \\(\\d:\\d\\d:\\d\\d / ")
                .doesNotContain("stbench: ");
        assertThat(show(false).lines()).containsExactly("stbench: running: 0 of 10 frames");
    }

    /** Leaves what a kill would: no index, one file cut and one missing. */
    private static void interruptAndRepeat(ShiftFiles files) {
        Disk.delete(files.root().resolve("private/index"));
        Disk.delete(files.picture(1));
        Disk.write(files.poses(), "someone's own");
        stbench("generate", "--out", files.root()).isRefused("no unfinished copy of this suite");
        assertThat(files.poses()).hasContent("someone's own");

        Disk.write(files.poses(), "{");
        stbench("generate", "--out", files.root()).with(ExitCode.DONE);
        assertThat(ReleaseManifest.in(files.root()).orElseThrow().cases()).hasSameSizeAs(CaseIndex.read(files.root()));
    }

    private static String show(boolean terminal) {
        StringWriter text = new StringWriter();
        try (ProgressConsole console = new ProgressConsole(new PrintWriter(text), terminal)) {
            console.report("running", 0, 10, "frames");
            console.report("running", 5, 10, "frames");
        }
        return text.toString();
    }
}
