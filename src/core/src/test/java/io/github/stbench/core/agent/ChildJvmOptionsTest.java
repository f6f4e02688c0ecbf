package io.github.stbench.core.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChildJvmOptionsTest {
    private static final List<String> OWN = List.of(
            "-Xmx2g",
            "-XX:MaxMetaspaceSize=300m",
            "-XX:-UseCompressedOops",
            "--enable-preview",
            "-Djdk.util.zip.disableZip64ExtraFieldValidation=true");
    private static final List<String> MODULES = List.of(
            "--module-path=/project/classes",
            "--add-modules=ALL-MODULE-PATH",
            "--add-reads=com.example=ALL-UNNAMED",
            "--add-opens=java.base/java.nio=com.example",
            "--enable-native-access=com.example",
            "-javaagent:/coverage-project/aspectjweaver.jar");
    private static final List<String> TOOLS = List.of(
            "-agentlib:jdwp=transport=dt_socket,server=y",
            "-javaagent:/m2/org.jacoco.agent-runtime.jar=destfile=/project/jacoco.exec",
            "-javaagent:/ide/lib/idea_rt.jar=4711:/ide/bin",
            "-XX:TieredStopAtLevel=1",
            "-Xlog:gc:file=gc.log",
            "-Djdk.http.proxyPassword=made-up",
            "-Dmodel=large");
    private static final List<String> ALL =
            Stream.of(OWN, MODULES, TOOLS).flatMap(List::stream).toList();

    @Test
    void aForkGetsAllButToolsAndSecrets() {
        assertThat(ChildJvmOptions.forFork(ALL))
                .isEqualTo(Stream.concat(OWN.stream(), MODULES.stream()).toList());
    }

    @Test
    void aSandboxGetsNoPathAndItsClassPathGetsWhatModulesWereGranted() {
        assertThat(ChildJvmOptions.forSandbox(ALL))
                .startsWith(OWN.toArray(String[]::new))
                .endsWith("--add-opens=java.base/java.nio=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED")
                .hasSize(OWN.size() + 2);
    }
}
