package io.github.stbench.junit.jupiter;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;

/** Jupiter can look a configuration parameter up but not list them, so a misspelt one is sought where it can be set. */
final class ConfiguredParameterNameFinder {
    private ConfiguredParameterNameFinder() {}

    /** Only the engine sees the POM's {@code configurationParameters}; it fails the class for a misspelt one. */
    static Set<String> of(Class<?> testClass) {
        Set<String> names = new HashSet<>(System.getProperties().stringPropertyNames());
        try (InputStream file = testClass.getClassLoader().getResourceAsStream("junit-platform.properties")) {
            if (file != null) {
                Properties properties = new Properties();
                properties.load(file);
                names.addAll(properties.stringPropertyNames());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names;
    }
}
