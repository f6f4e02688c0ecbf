package io.github.stbench.junit.config;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testengine.JupiterOnlyFeatures;
import io.github.stbench.core.testengine.OptionalAnnotationLookup;
import io.github.stbench.core.testengine.TestClass;
import java.util.List;
import java.util.Optional;

/** Finds annotations that would be ignored where they stand: ours that nothing judges, and Jupiter's on our classes. */
public record MisplacedAnnotations(BenchmarkDeclaration declared) {
    /** By name, as it cannot be loaded without Jupiter. */
    private static final String BENCHMARK = "io.github.stbench.junit.jupiter.Benchmark";

    /** Whether the class keeps a {@code Benchmark} for Jupiter to run. */
    public static boolean registersBenchmark(Class<?> candidate) {
        return OptionalAnnotationLookup.jupiter("extension.RegisterExtension").fieldsOf(candidate).stream()
                .anyMatch(field -> field.getType().getName().equals(BENCHMARK));
    }

    /**
     * What is wrong, with the fix.
     *
     * @param selected whether the build tool has selected the class, or the one that it is an inner class of
     */
    public Optional<BadInputException> mistake(boolean selected) {
        return (declared.bench().isPresent() ? jupiterOnly() : unjudged(selected)).map(BadInputException::new);
    }

    /** Why the class's checks would be judged by nothing, though it has a {@code Benchmark}. */
    public String unreported() {
        return "nothing reports the " + String.join(" and ", declared.checks()) + " of " + name()
                + "; add a @TestFactory that returns the benchmark's tests()";
    }

    private Optional<String> jupiterOnly() {
        TestClass testClass = new TestClass(declared.testClass());
        List<String> features = JupiterOnlyFeatures.of(testClass, true);
        if (features.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("@SpatiotemporalBench on " + name() + " is not run by Jupiter, and would ignore "
                + String.join(", ", features) + "; give the benchmark a "
                + (testClass.scopes().size() > 1 ? "static or top-level " : "")
                + "class of its own, or register a Benchmark with @RegisterExtension in place of the annotation");
    }

    private Optional<String> unjudged(boolean selected) {
        if (declared.checks().isEmpty()) {
            return Optional.empty();
        }
        String checks = "the " + String.join(" and ", declared.checks()) + " of " + name();
        if (!registersBenchmark(declared.testClass())) {
            return Optional.of("nothing judges " + checks + ", as that class has no benchmark of its own; add"
                    + " @SpatiotemporalBench, move the annotations to the very class that has that or registers a"
                    + " Benchmark, or make the class abstract if it is only there to be extended");
        }
        if (OptionalAnnotationLookup.jupiter("TestFactory")
                .methodsOf(declared.testClass())
                .isEmpty()) {
            return Optional.of(unreported());
        }
        boolean reached = selected
                && new TestClass(declared.testClass())
                        .scopes().stream().skip(1).allMatch(OptionalAnnotationLookup.jupiter("Nested")::isOn);
        return reached
                ? Optional.empty()
                : Optional.of("nothing judges " + checks + ", as Jupiter does not run that class; make it a"
                        + " top-level class, or an inner class with @Nested");
    }

    private String name() {
        return declared.testClass().getName();
    }
}
