package io.github.stbench.junit.config;

import io.github.stbench.core.Text;
import java.nio.file.Path;

/** What started this JVM. An IDE's own runner counts as Maven. */
public enum BuildTool {
    MAVEN,
    GRADLE;

    public static final BuildTool CURRENT = System.getProperty("org.gradle.test.worker") == null ? MAVEN : GRADLE;

    Path output() {
        return Path.of(this == GRADLE ? "build" : "target");
    }

    /** The command that runs one class's tests. */
    String command(Class<?> testClass) {
        String name = testClass.getName();
        return this == GRADLE
                ? "gradle test --tests " + Text.quoted(name)
                : "mvn test " + Text.quoted("-Dtest=" + name);
    }
}
