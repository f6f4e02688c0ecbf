package io.github.stbench.jmh;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class ForkEnvironment {
    private static final String CLASS_PATH = "java.class.path";

    private ForkEnvironment() {}

    /** All system properties but those that describe this JVM's own modules. */
    static Map<String, String> properties() {
        Properties all = System.getProperties();
        return all.stringPropertyNames().stream()
                .filter(name -> !name.startsWith("jdk.module."))
                .collect(toMap(name -> name, name -> all.getProperty(name, "")));
    }

    /**
     * Runs JMH with everything the agent needs on the class path. JMH reads that from a system property, which lacks the
     * project when tests run inside Maven's own JVM.
     */
    static synchronized <T> T withClassPath(List<Path> agent, Supplier<T> jmh) {
        String before = System.getProperty(CLASS_PATH, "");
        Stream<String> loaders = Stream.iterate(
                        Thread.currentThread().getContextClassLoader(), Objects::nonNull, ClassLoader::getParent)
                .flatMap(loader ->
                        loader instanceof URLClassLoader urls ? Arrays.stream(urls.getURLs()) : Stream.empty())
                .flatMap(ForkEnvironment::file);
        String whole = Stream.of(loaders, Stream.of(before), agent.stream().map(Path::toString))
                .flatMap(entries -> entries)
                .filter(entry -> !entry.isEmpty())
                .collect(joining(File.pathSeparator));
        System.setProperty(CLASS_PATH, whole);
        try {
            return jmh.get();
        } finally {
            System.setProperty(CLASS_PATH, before);
        }
    }

    private static Stream<String> file(URL url) {
        try {
            return url.getProtocol().equals("file")
                    ? Stream.of(Path.of(url.toURI()).toString())
                    : Stream.empty();
        } catch (URISyntaxException unescaped) {
            return Stream.of(url.getPath());
        }
    }
}
