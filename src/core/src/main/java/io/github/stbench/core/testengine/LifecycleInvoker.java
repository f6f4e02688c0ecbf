package io.github.stbench.core.testengine;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

public final class LifecycleInvoker {
    public static final OptionalAnnotationLookup BEFORE_ALL = OptionalAnnotationLookup.jupiter("BeforeAll");
    public static final OptionalAnnotationLookup AFTER_ALL = OptionalAnnotationLookup.jupiter("AfterAll");

    private final List<Class<?>> scopes;
    private final List<Class<?>> entered = new ArrayList<>();
    private final Map<Class<?>, Object> instances = new HashMap<>();

    public LifecycleInvoker(TestClass testClass) {
        this.scopes = testClass.scopes();
    }

    /** Stops at the first that throws, and returns what it threw. */
    public Optional<Throwable> before() {
        for (Class<?> scope : scopes) {
            entered.add(scope);
            for (Method method : BEFORE_ALL.methodsOf(scope)) {
                Optional<Throwable> thrown = call(scope, method);
                if (thrown.isPresent()) {
                    return thrown;
                }
            }
        }
        return Optional.empty();
    }

    /** Calls all those of the classes that {@link #before} has reached, and returns what the first to fail threw. */
    public Optional<Throwable> after() {
        List<Throwable> thrown = new ArrayList<>();
        Collections.reverse(entered);
        for (Class<?> scope : entered) {
            AFTER_ALL
                    .methodsOf(scope, HierarchyTraversalMode.BOTTOM_UP)
                    .forEach(method -> call(scope, method).ifPresent(thrown::add));
        }
        entered.clear();
        return thrown.stream().findFirst();
    }

    /** A method need not be static under {@code @TestInstance(PER_CLASS)}, as is usual in Kotlin. */
    private Optional<Throwable> call(Class<?> scope, Method method) {
        try {
            ReflectionSupport.invokeMethod(
                    method,
                    Modifier.isStatic(method.getModifiers())
                            ? null
                            : instances.computeIfAbsent(scope, ReflectionSupport::newInstance));
            return Optional.empty();
        } catch (Throwable thrown) {
            return Optional.of(thrown);
        }
    }
}
