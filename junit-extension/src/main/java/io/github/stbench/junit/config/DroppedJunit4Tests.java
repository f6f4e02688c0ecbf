package io.github.stbench.junit.config;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testengine.OptionalAnnotationLookup;
import java.util.Optional;
import org.junit.platform.commons.support.ReflectionSupport;

/** Before 3.6, Surefire stops running JUnit 4 tests, without a word, once a project has an engine such as ours. */
public final class DroppedJunit4Tests {
    private static final OptionalAnnotationLookup TEST = new OptionalAnnotationLookup("org.junit.Test");

    private static final boolean NOTHING_RUNS_THEM = exists(TEST.name())
            && exists("org.apache.maven.surefire.junitplatform.JUnitPlatformProvider")
            && !exists("org.junit.vintage.engine.VintageTestEngine");

    private DroppedJunit4Tests() {}

    public static Optional<BadInputException> in(Class<?> type) {
        return NOTHING_RUNS_THEM && !TEST.methodsOf(type).isEmpty()
                ? Optional.of(new BadInputException("nothing runs the JUnit 4 tests of " + type.getName()
                        + ", since stbench makes Surefire use the JUnit Platform; use Surefire 3.6.1, or add"
                        + " org.junit.vintage:junit-vintage-engine in test scope"))
                : Optional.empty();
    }

    private static boolean exists(String className) {
        return ReflectionSupport.tryToLoadClass(className).toOptional().isPresent();
    }
}
