package io.github.stbench.junit.jupiter;

import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.config.MisplacedAnnotations;
import io.github.stbench.junit.engine.RecordedExecution;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/** Follows a class's test factories, of which one must return the tests of its gates. */
final class UnreportedGateCheck {
    private static final ExtensionContext.Namespace STORE =
            ExtensionContext.Namespace.create(UnreportedGateCheck.class);

    /** Those that ran without returning them. It outlasts an execution, so that a rerun of the last fails again. */
    private static final ClassValue<Set<Method>> UNRELATED = new ClassValue<>() {
        @Override
        protected Set<Method> computeValue(Class<?> testClass) {
            return ConcurrentHashMap.newKeySet();
        }
    };

    private UnreportedGateCheck() {}

    static List<Method> of(Class<?> testClass) {
        return AnnotationSupport.findAnnotatedMethods(testClass, TestFactory.class, HierarchyTraversalMode.TOP_DOWN);
    }

    static void reporting(ExtensionContext factory, RecordedExecution recording) {
        factory.getStore(STORE).put(RecordedExecution.class, recording);
    }

    /** Any test method has ended, with its dynamic tests. */
    static void ended(ExtensionContext test) {
        Optional<RecordedExecution> reported =
                Optional.ofNullable(test.getStore(STORE).get(RecordedExecution.class, RecordedExecution.class));
        reported.ifPresent(RecordedExecution::printRemainingOutput);

        Class<?> testClass = test.getRequiredTestClass();
        BenchmarkDeclaration declaration = BenchmarkDeclaration.of(testClass);
        List<Method> all = of(testClass);
        if (reported.isPresent()
                || test.getExecutionException().isPresent()
                || declaration.checks().isEmpty()
                || !all.contains(test.getRequiredTestMethod())) {
            return;
        }
        UNRELATED.get(testClass).add(test.getRequiredTestMethod());
        if (UNRELATED.get(testClass).containsAll(all)) {
            throw new ExtensionConfigurationException(new MisplacedAnnotations(declaration).unreported());
        }
    }
}
