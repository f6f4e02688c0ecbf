package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TrialResult;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class EpisodesIT {
    @Test
    void anInterruptedRunLeavesNothingRunningAndGoesOnWhereItStopped(@TempDir Path folder) throws Exception {
        Fixtures.needs("sh");
        Jar jar = new Jar(folder);
        jar.compile("Mine", """
                public class Mine implements io.github.stbench.episodes.Brain {
                    public void run(io.github.stbench.episodes.Robo robo) { robo.done("No."); }
                }""");
        Path pid = folder.resolve("pid");
        Disk.write(folder.resolve("brain.sh"), """
                #!/bin/sh
                [ -e "$NOTE" ] || { echo $$ > "$NOTE.new"; mv "$NOTE.new" "$NOTE"; exec sleep 600; }
                robo done "key: ${SERVICE_API_KEY:-none}"
                """);
        folder.resolve("brain.sh").toFile().setExecutable(true);
        jar.environment.put("NOTE", pid.toString());
        jar.environment.put("SERVICE_API_KEY", "made-up");
        String command =
                "episodes Mine exec:./brain.sh --classpath classes --env NOTE --tasks bakeoff --only 10 --no-recording --out out";

        Jar.Running first = jar.start(command);
        Jar.await("the script is waiting", () -> Files.exists(pid));
        first.process().destroy();

        assertThat(first.exit().with(ExitCode.PARTIAL).err()).contains("interrupted; repeat the command");
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                        .flatMap(process -> process.info().command()))
                .as("what still runs; an orphan may linger unreaped, without a command")
                .isEmpty();
        assertThat(Disk.list(folder.resolve("tmp"))).hasSize(1);
        StoredTrial kept = StoredTrial.readAll(folder.resolve("out")).get(0);
        assertThat(StoredTrial.readAll(folder.resolve("out")))
                .extracting(trial -> trial.result().status())
                .containsExactly(TrialResult.TrialStatus.COMPLETED, TrialResult.TrialStatus.CANCELLED);

        jar.run(command).with(ExitCode.DONE);

        assertThat(StoredTrial.readAll(folder.resolve("out")))
                .startsWith(kept)
                .allMatch(StoredTrial::passed)
                .extracting(trial -> trial.evidence().reply())
                .containsExactly("No.", "key: none");
    }

    @Test
    void aKeyThatABrainsErrorOrAVerifyCommandQuotesStaysOutOfTheResults(@TempDir Path folder) throws Exception {
        Fixtures.needs("sh");
        Jar jar = new Jar(folder);
        jar.compile("Mine", """
                public class Mine implements io.github.stbench.episodes.Brain {
                    public void run(io.github.stbench.episodes.Robo robo) {
                        throw new IllegalStateException("refused " + System.getenv("SERVICE_API_KEY"));
                    }
                }""");
        Disk.write(folder.resolve("task.json"), """
                {"format": 1, "instruction": "Wait.",
                 "checks": [{"check": "verify", "command": "echo refused $SERVICE_API_KEY; false"}]}""");
        jar.environment.put("SERVICE_API_KEY", "made-up-0123456789");

        jar.run("episodes Mine stop --classpath classes --tasks task.json --no-recording --out out")
                .with(ExitCode.DONE);

        assertThat(StoredTrial.readAll(folder.resolve("out")))
                .hasSize(2)
                .allMatch(trial -> trial.detail().endsWith("refused $SERVICE_API_KEY"));
    }
}
