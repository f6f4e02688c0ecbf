package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.LocatedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a JVM of its own can show. */
class HardshipIT {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void copy() throws IOException {
        project = Project.copy("behaviours", folder.resolve("mon répertoire"));
    }

    @Test
    void anAgentThatExitsTheJvmIsRed() throws Exception {
        project.mvn("test", "-Dtest=UngatedTest", "-Dstbench.system=com.example.Quitter")
                .isRed()
                .printed("Process Exit Code: 1");
        assertThat(project.results("UngatedTest").get("partial").bool()).isTrue();
    }

    @Test
    void anAgentThatSpinsForeverIsRedAndTheBuildEnds() throws Exception {
        Build build = project.mvn(
                "test",
                "-Dtest=UngatedTest",
                "-Dstbench.system=com.example.Spinner",
                "-Dstbench.timeout=1",
                "-Dstbench.job=drone");
        assertThat(build.isRed()
                        .printed("did not return within 1 s", "com.example.Spinner.observe(")
                        .failures("UngatedTest"))
                .hasSize(2);
    }

    @Test
    void withTheVariableCiAGateThatIsJudgedNowhereIsRed() throws Exception {
        Build build = project.mvn("test", "-Dtest=SerialTest", "-Dstbench.job=helper");
        assertThat(build.isRed().printed("on CI that fails").failures("SerialTest"))
                .containsExactly("gate_1");
    }

    @Test
    void junit4TestsAreNeverDroppedInSilence() throws Exception {
        project.edit("pom.xml", pom -> pom.replaceFirst("\n  <dependencies>", """
                <dependencies>
                  <dependency>
                    <groupId>junit</groupId>
                    <artifactId>junit</artifactId>
                    <version>4.13.2</version>
                    <scope>test</scope>
                  </dependency>"""));
        Files.writeString(project.folder().resolve("src/test/java/com/example/OldTest.java"), """
                package com.example;

                public class OldTest {
                    @org.junit.Test
                    public void holds() {}
                }
                """);

        project.mvn("test", "-Dtest=OldTest,PlainTest", "-Dsurefire.version=3.5.3")
                .isRed()
                .printed("nothing runs the JUnit 4 tests of com.example.OldTest");
        project.mvn("test", "-Dtest=OldTest,PlainTest").isGreen().printed("Tests run: 2, Failures: 0");
    }

    @Test
    @Tag("full")
    void aTurkishJvmScoresADatasetFromWindowsAlike() throws Exception {
        project.mvn("test", "-Dtest=SerialTest").isGreen();
        String clean = scores();
        try (Stream<Path> files = Files.walk(project.folder().resolve("data"))) {
            for (Path file :
                    files.filter(path -> path.toString().contains(".json")).toList()) {
                project.edit(file.toString(), text -> "\uFEFF" + text.replace("\n", "\r\n\r\n"));
            }
        }

        project.mvn(
                        "test",
                        "-Dtest=SerialTest",
                        "-Dstbench.length=SHORT,MEDIUM",
                        "-DargLine=-Duser.language=tr -Duser.country=TR")
                .isGreen()
                .printed("score at least -1.000");

        assertThat(scores()).isEqualTo(clean);
    }

    @Test
    @Tag("full")
    void unrelatedTestsCostNoBenchmarkWork() throws Exception {
        String plain = Files.readString(project.folder().resolve("src/test/java/com/example/PlainTest.java"));
        for (int i = 0; i < 200; i++) {
            Files.writeString(
                    project.folder().resolve("src/test/java/com/example/Plain" + i + "Test.java"),
                    plain.replace("PlainTest", "Plain" + i + "Test"));
        }

        project.mvn("test", "-DexcludedGroups=stbench", "-Dstbench.suite=smoke")
                .isGreen()
                .printed("Tests run: 201, Failures: 0, Errors: 0, Skipped: 0");

        assertThat(project.folder().resolve("target/stbench")).doesNotExist();
        assertThat(project.folder().resolve("cache")).doesNotExist();
    }

    @Test
    @Tag("full")
    void aRuntimeWithoutJpegSaysSo() throws Exception {
        Path runtime = folder.resolve("runtime");
        int linked = ToolProvider.findFirst("jlink")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "--add-modules=java.se,jdk.management",
                        "--exclude-files=**javajpeg*",
                        "--output=" + runtime);
        assertThat(linked).isZero();
        String jvm = "-Djvm=" + runtime.resolve("bin/java");

        project.mvn("test", "-Dtest=UngatedTest", jvm).isRed().printed("this Java runtime cannot decode JPEG");
        project.mvn("test", "-Dtest=UngatedTest", "-Dstbench.suite=smoke", jvm)
                .isRed()
                .printed("JPEG");
    }

    private String scores() {
        LocatedJson results = project.results("SerialTest");
        return Json.line(List.of(
                results.get("rows").node(),
                results.get("layouts").node(),
                results.get("dataset").node()));
    }
}
