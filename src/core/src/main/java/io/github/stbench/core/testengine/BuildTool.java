package io.github.stbench.core.testengine;

import io.github.stbench.core.Text;
import java.nio.file.Path;

/** What started this JVM. An IDE's own runner counts as Maven. */
public enum BuildTool {
    MAVEN,
    GRADLE;

    public static final BuildTool CURRENT = System.getProperty("org.gradle.test.worker") == null ? MAVEN : GRADLE;

    public Path output() {
        return Path.of(this == GRADLE ? "build" : "target");
    }

    /** The command that runs one class's tests. */
    public String command(Class<?> testClass) {
        String name = testClass.getName();
        return this == GRADLE
                ? "gradle test --tests " + Text.quoted(name)
                : "mvn test " + Text.quoted("-Dtest=" + name);
    }
}
