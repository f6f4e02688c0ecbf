package io.github.stbench.core.testengine;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps one value for each test class under each set of settings, for as long as the class is loaded.
 *
 * <p>Surefire reruns what failed and calls a pass on the second try a flake, with a green build. So the engines keep their
 * first results here, and a rerun gets those again.
 */
public final class PerClassCache<T> {
    private record CacheKey(String name, TestSettings settings) {}

    private final ClassValue<Map<CacheKey, T>> values = new ClassValue<>() {
        @Override
        protected Map<CacheKey, T> computeValue(Class<?> testClass) {
            return new ConcurrentHashMap<>();
        }
    };

    public T get(Class<?> testClass, String name, TestSettings settings, Supplier<T> first) {
        return values.get(testClass).computeIfAbsent(new CacheKey(name, settings), unused -> first.get());
    }
}
