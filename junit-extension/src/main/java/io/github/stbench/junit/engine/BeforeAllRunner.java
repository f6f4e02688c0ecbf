package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testengine.LifecycleInvoker;
import io.github.stbench.core.testengine.TestClass;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import java.util.Optional;

/** An annotated class's {@code @BeforeAll} and {@code @AfterAll}. With a builder, Jupiter calls them. */
final class BeforeAllRunner {
    private final Optional<LifecycleInvoker> lifecycle;

    BeforeAllRunner(BenchmarkDeclaration declaration) {
        lifecycle = declaration.supplied().isPresent()
                ? Optional.empty()
                : Optional.of(new LifecycleInvoker(new TestClass(declaration.testClass())));
    }

    /** What keeps the cases from running. */
    Optional<Throwable> before() {
        TestSettings earlier = TestSettings.fromSystemProperties();
        Optional<Throwable> thrown = lifecycle.flatMap(LifecycleInvoker::before);
        if (lifecycle.isEmpty() || thrown.isPresent() || earlier.equals(TestSettings.fromSystemProperties())) {
            return thrown;
        }
        return Optional.of(new BadInputException("@BeforeAll has changed a stbench setting, but settings are"
                + " read before that; set it in the annotation, the POM or junit-platform.properties"));
    }

    Optional<Throwable> after() {
        return lifecycle.flatMap(LifecycleInvoker::after);
    }
}
