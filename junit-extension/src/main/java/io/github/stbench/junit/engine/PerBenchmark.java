package io.github.stbench.junit.engine;

import io.github.stbench.junit.config.Declaration;
import io.github.stbench.junit.config.Settings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps one value for each benchmark under each set of settings, for as long as its class is loaded. */
final class PerBenchmark<T> {
    private record Key(String name, Settings settings) {}

    private final ClassValue<Map<Key, T>> values = new ClassValue<>() {
        @Override
        protected Map<Key, T> computeValue(Class<?> testClass) {
            return new ConcurrentHashMap<>();
        }
    };

    T get(Declaration declaration, Settings settings, Supplier<T> first) {
        return values.get(declaration.testClass())
                .computeIfAbsent(new Key(declaration.name(), settings), unused -> first.get());
    }
}
