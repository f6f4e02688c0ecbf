package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fork must find the agent, and run as the build's JVM does, however Maven was set up. */
class LatencyIT {
    private static final String HEAP = "-Xmx300m";

    @TempDir
    Path folder;

    @Test
    void theForkGetsHeapAndPropertiesButNeitherJacocoNorTheDebugger() throws Exception {
        Project project = Project.copy("behaviours", folder);
        String debugger = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0";

        project.mvn(
                        "org.jacoco:jacoco-maven-plugin:0.8.16:prepare-agent",
                        "test",
                        "-Dtest=LatencyTest",
                        "-Dmodel=large",
                        "-DargLine=" + HEAP + " " + debugger)
                .isGreen()
                .printed("-javaagent:", "Latency by JMH");

        JsonNode jmh = Json.MAPPER.readTree(folder.resolve("target/stbench/com.example.LatencyTest/jmh/jmh.json")
                .toFile());
        assertThat(jmh.at("/0/jvmArgs").toString()).contains(HEAP).doesNotContain("javaagent", "jdwp", "large");
    }

    @Test
    void costsThatAreLateRememberedPutOffHandedOffOrKeptAreAllSeen() throws Exception {
        Build build = Project.copy("behaviours", folder)
                .mvn("test", "-Dtest=HiddenCostsTest")
                .isRed();

        assertThat(build.failuresCounted()).isEqualTo(5);
        assertThat(build.log())
                .containsPattern("frame p95 1\\d\\d ms MISSED")
                .containsPattern("% com.example.HiddenCostsTest\\$Grows.observe, waiting")
                .containsPattern("% com.example.HiddenCostsTest\\$HandsOff.lambda")
                .containsPattern("early ones [\\d.]+ MISSED")
                .containsPattern("processes [\\d.]+ MISSED")
                .containsPattern("retained a frame \\d+ MISSED")
                .containsPattern("allocated a frame \\d+ MISSED");
    }

    @Test
    @Tag("full")
    void insideMavensOwnJvm() throws Exception {
        Project.copy("behaviours", folder)
                .mvn("test", "-Dtest=LatencyTest", "-DforkCount=0", "-Dstbench.system=com.example.Guesser")
                .isGreen()
                .printed("Latency by JMH");
    }

    @Test
    void inANamedModuleWithoutJupiter() throws Exception {
        Project.copy("modular", folder).mvn("test").isGreen().printed("Latency by JMH");
    }

    @Test
    @Tag("full")
    void inAReactorWithoutJarsAndWithSettingsInThePom() throws Exception {
        Project.copy("reactor", folder).mvn("test").isGreen().printed("dataset folder", "Latency by JMH");
    }

    @Test
    @Tag("full")
    void twoBuildsAtOnceTakeTurns() throws Exception {
        List<Callable<Build>> builds = new ArrayList<>();
        for (String name : List.of("one", "two")) {
            Project project = Project.copy("modular", folder.resolve(name));
            builds.add(() -> project.mvn("test", "-Dstbench.latency.seconds=20"));
        }
        ExecutorService pool = Executors.newFixedThreadPool(builds.size());
        StringBuilder logs = new StringBuilder();
        for (Future<Build> build : pool.invokeAll(builds)) {
            logs.append(build.get().isGreen().printed("Latency by JMH").log());
        }
        pool.shutdown();
        assertThat(logs).containsOnlyOnce("waiting for another JMH run");
    }
}
