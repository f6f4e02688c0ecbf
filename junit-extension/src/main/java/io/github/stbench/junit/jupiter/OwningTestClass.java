package io.github.stbench.junit.jupiter;

import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.stream.SensorChoice;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.config.MisplacedAnnotations;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The class that a benchmark belongs to.
 *
 * @param name the class's, numbered if it is run once for each of several arguments
 */
record OwningTestClass(Class<?> testClass, String name) {
    private static final ExtensionContext.Namespace STORE = ExtensionContext.Namespace.create(OwningTestClass.class);
    private static final Pattern INVOCATION = Pattern.compile("\\[class-template-invocation:#(\\d+)]");
    private static final String INJECTED = "org.junit.jupiter.params.Parameter";
    private static final ThreadLocal<ExtensionContext> RUNNING = new ThreadLocal<>();

    /** The innermost class around a test that registers a benchmark, so that its nested classes share the run. */
    static OwningTestClass of(ExtensionContext test) {
        ExtensionContext owner = outwards(test)
                .filter(context -> context.getTestClass()
                        .filter(MisplacedAnnotations::registersBenchmark)
                        .isPresent())
                .findFirst()
                .orElse(test);
        // An inherited nested class is one class, but has another agent in each subclass around it.
        Deque<Class<?>> classes = new ArrayDeque<>();
        outwards(owner)
                .flatMap(context -> context.getTestClass().stream())
                .distinct()
                .forEach(classes::addFirst);
        StringBuilder name = new StringBuilder(classes.removeFirst().getName());
        classes.forEach(nested -> name.append('$').append(nested.getSimpleName()));
        INVOCATION
                .matcher(owner.getUniqueId())
                .results()
                .forEach(number -> name.append('-').append(number.group(1)));
        return new OwningTestClass(owner.getRequiredTestClass(), name.toString());
    }

    /** Notes the test that this thread is about to run. */
    static void enter(Benchmark benchmark, ExtensionContext test) {
        if (test.getStore(STORE).get(Benchmark.class) != null) {
            throw new ExtensionConfigurationException(
                    test.getRequiredTestClass().getName()
                            + " has two benchmarks; register each in a class of its own, such as two @Nested ones");
        }
        test.getStore(STORE).put(Benchmark.class, benchmark);
        RUNNING.set(test);
    }

    static void leave() {
        RUNNING.remove();
    }

    /** The test that this thread is running. */
    static ExtensionContext current(Benchmark benchmark) {
        ExtensionContext test = RUNNING.get();
        if (test == null || !benchmark.equals(test.getStore(STORE).get(Benchmark.class))) {
            throw new ExtensionConfigurationException("this benchmark is not registered; keep it, with all its options,"
                    + " in a field annotated @RegisterExtension, and return that field's tests() from a @TestFactory");
        }
        return test;
    }

    /** Refuses annotations that nothing would judge, or that the engine would judge too. */
    static void requireSound(BenchmarkDeclaration declaration) {
        Class<?> testClass = declaration.testClass();
        if (BenchmarkDeclaration.isBenchmark(testClass)) {
            throw new ExtensionConfigurationException(
                    testClass.getName() + " has both @SpatiotemporalBench and a Benchmark; keep one");
        }
        requireNoInjectedOption(declaration);
        boolean checked =
                !declaration.gates().isEmpty() || declaration.baseline().isPresent();
        if (checked && UnreportedGateCheck.of(testClass).isEmpty()) {
            throw new ExtensionConfigurationException(new MisplacedAnnotations(declaration).unreported());
        }
    }

    /**
     * Jupiter fills a {@code @Parameter} field after the benchmark beside it is built, so an option made from it would be 0 in every
     * run. A null fails by itself, except as a param.
     */
    private static void requireNoInjectedOption(BenchmarkDeclaration declaration) {
        TestSettings options = declaration.attributes();
        boolean hasParams = !options.sweep().equals(List.of(AgentParams.NONE));
        boolean hasNumbers = Stream.of(SettingKey.SEED, SettingKey.TASKS, SettingKey.MOVING, SettingKey.REPEATS)
                        .anyMatch(key -> options.text(key).isPresent())
                || options.decisive().containsKey(SensorChoice.NAME)
                || options.decisive().containsKey(RealTime.SLOWDOWN);
        ReflectionSupport.findFields(
                        declaration.testClass(),
                        field -> Arrays.stream(field.getAnnotations())
                                .anyMatch(annotation ->
                                        annotation.annotationType().getName().equals(INJECTED)),
                        HierarchyTraversalMode.TOP_DOWN)
                .stream()
                .filter(field -> hasParams || (hasNumbers && field.getType().isPrimitive()))
                .findFirst()
                .ifPresent(field -> {
                    throw new ExtensionConfigurationException(
                            "the @Parameter field " + field.getName() + " of "
                                    + declaration.testClass().getName()
                                    + " is still empty when its Benchmark is built; take the value as a parameter of the constructor, and build the Benchmark there");
                });
    }

    private static Stream<ExtensionContext> outwards(ExtensionContext context) {
        return Stream.concat(Stream.of(context), context.getParent().stream().flatMap(OwningTestClass::outwards));
    }
}
