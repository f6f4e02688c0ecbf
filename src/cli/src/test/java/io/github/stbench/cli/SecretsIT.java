package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.trial.StoredTrial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every key here is made up. None may be in any file's name or content, or be printed. */
class SecretsIT {
    private static final String TYPED = "typed0MadeUp1Value2";
    private static final String INHERITED = "inherited3MadeUp4Value";

    private Jar jar;

    @BeforeEach
    void copy(@TempDir Path folder) {
        needs("sh");
        jar = new Jar(folder);
        jar.environment.putAll(Map.of("SERVICE_API_KEY", INHERITED, "GITHUB_STEP_SUMMARY", "summary.md"));
    }

    @Test
    void keysInAnAgentsCommandAndInItsComplaintsReachNoOutput() throws Exception {
        Disk.write(jar.folder.resolve("agent.sh"), "echo \"denied: $TOKEN $SERVICE_API_KEY\" >&2; exit 3");

        jar.run("eval exec:TOKEN=" + TYPED + "\tsh\tagent.sh\t" + INHERITED + " --data data --cases " + CASE)
                .with(ExitCode.PARTIAL);

        assertThat(jar.folder.resolve("summary.md")).content().contains("hidden-");
        assertThat(Disk.list(jar.folder.resolve("runs")).get(0).resolve("cases/" + CASE + "/agent.log"))
                .content()
                .containsPattern("denied: \\[hidden-...] \\$SERVICE_API_KEY");
        assertNoKeyIsLeft();
    }

    @Test
    void aRunWithAKeyInItsCommandIsResumed() throws Exception {
        needs("python3");
        Disk.write(jar.folder.resolve("agent.py"), """
                import json, sys
                for line in sys.stdin:
                    asked = json.loads(line).get("questions", [])
                    print(json.dumps({"ok": True, "usage": {}, "answers": [{"qid": q["qid"], "answer": {"type": "unknown"}} for q in asked]}), flush=True)
                """);
        String command = "eval exec:python3\tagent.py\t--api-key=" + TYPED + " --data data --cases " + CASE;
        jar.run(command).with(ExitCode.DONE);

        assertThat(jar.run(command + ",c708cb2305fc7e19").with(ExitCode.DONE).out())
                .contains("keeping 1 finished case");
        assertNoKeyIsLeft();
    }

    @Test
    void keysThatABrainPrintsOrSaysReachNoTrial() throws Exception {
        Disk.write(
                jar.folder.resolve("brain.sh"),
                "echo \"out $SERVICE_API_KEY\"; printf \"err $TOKEN\" >&2; robo done \"I used $TOKEN\"");

        jar.run("episodes exec:TOKEN=" + TYPED
                        + "\tsh\tbrain.sh --env SERVICE_API_KEY --tasks bakeoff --only 1 --no-recording --out trials")
                .with(ExitCode.DONE);

        Path trial = StoredTrial.readAll(jar.folder.resolve("trials")).get(0).folder();
        assertThat(trial.resolve("agent/stdout.jsonl")).content().contains("out $SERVICE_API_KEY");
        assertThat(trial.resolve("agent/stderr.txt")).content().contains("err [hidden-");
        assertThat(trial.resolve("episode/trace.jsonl")).content().contains("I used [hidden-");
        assertNoKeyIsLeft();
    }

    @Test
    void aKeyAmongTheForksArgumentsReachesNoneOfJmhsFiles() throws Exception {
        jar.run("latency all_unknown --data data --seconds 0.2 --out timed --jvm-arg=-Dservice.token=" + TYPED)
                .with(ExitCode.DONE);

        assertThat(jar.folder.resolve("timed/jmh/jmh.log")).content().contains("service.token=[hidden-");
        assertNoKeyIsLeft();
    }

    private void assertNoKeyIsLeft() throws IOException {
        for (Path file : Runs.files(jar.folder)) {
            assertThat(file + Files.readString(file, ISO_8859_1)).as("%s", file).doesNotContain(TYPED, INHERITED);
        }
    }
}
