package io.github.stbench.it;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spring Boot's parent replaces our Jackson with the version that it manages. */
@Tag("full")
class SpringBootIT {
    @TempDir
    Path folder;

    @Test
    void theReadmesProjectRunsOnTheOldestSupportedJackson() throws Exception {
        under("3.3.13").isGreen().printed("PASSED", "Latency by JMH");
    }

    @Test
    void andOnTheNext() throws Exception {
        under("3.4.12").isGreen().printed("PASSED", "Latency by JMH");
    }

    @Test
    void anOlderOneIsNamedWithItsRemedy() throws Exception {
        under("3.2.12").isRed().printed("needs Jackson 2.17 or later", "jackson-bom.version");
    }

    @Test
    void episodesNameItToo() throws Exception {
        withParent("episodes", "3.2.12").mvn("test").isRed().printed("needs Jackson 2.17 or later");
    }

    private Build under(String boot) throws Exception {
        Project project = withParent("readme", boot);
        project.edit("src/test/java/com/example/MyAgentTest.java", test -> """
                package com.example;

                import io.github.stbench.junit.*;

                @SpatiotemporalBench(agent = MyAgent.class, data = "data")
                @Gate(minScore = -1)
                @Latency(seconds = 0.1)
                class MyAgentTest {}
                """);
        return project.mvn("test");
    }

    private Project withParent(String name, String boot) throws IOException {
        Project project = Project.copy(name, folder);
        project.edit("pom.xml", pom -> pom.replace("</modelVersion>", """
                </modelVersion>
                <parent>
                  <groupId>org.springframework.boot</groupId>
                  <artifactId>spring-boot-starter-parent</artifactId>
                  <version>%s</version>
                  <relativePath/>
                </parent>""".formatted(boot)));
        return project;
    }
}
