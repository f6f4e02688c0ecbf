package io.github.stbench.jmh;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.lang.management.ManagementFactory;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a fork takes over from the JVM that starts it. */
final class ForkEnvironment {
    private static final String CLASS_PATH = "java.class.path";

    /** What the agent needs to run as it does in the build. Debuggers and coverage agents would distort its times. */
    private static final Pattern INHERITED = Pattern.compile(
            "-Xm[sxn].*|-Xss.*|-XX:(Max|Initial)(RAM|Heap|DirectMemory).*|-XX:\\+Use\\w+GC"
                    + "|--enable-preview|--enable-native-access=ALL-UNNAMED|--add-modules=jdk\\..*|--add-(opens|exports)=java\\..*=ALL-UNNAMED"
                    + "|-D(java\\.library\\.path|java\\.io\\.tmpdir|file\\.encoding|user\\.(language|country|timezone))=.*");

    private ForkEnvironment() {}

    static List<String> inheritedArguments() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(INHERITED.asMatchPredicate())
                .toList();
    }

    /** All system properties but those that describe this JVM's own modules. */
    static Map<String, String> properties() {
        Properties all = System.getProperties();
        return all.stringPropertyNames().stream()
                .filter(name -> !name.startsWith("jdk.module."))
                .collect(toMap(name -> name, name -> all.getProperty(name, "")));
    }

    /**
     * Runs JMH with everything the agent needs on the class path. JMH reads that from a system property, which lacks the
     * module path and, when tests run inside Maven's own JVM, the project.
     */
    static synchronized <T> T withClassPath(List<Path> agent, Supplier<T> jmh) {
        String before = System.getProperty(CLASS_PATH, "");
        Stream<String> loaders = Stream.iterate(
                        Thread.currentThread().getContextClassLoader(), Objects::nonNull, ClassLoader::getParent)
                .flatMap(loader ->
                        loader instanceof URLClassLoader urls ? Arrays.stream(urls.getURLs()) : Stream.empty())
                .flatMap(ForkEnvironment::file);
        String whole = Stream.of(
                        loaders,
                        Stream.of(before, System.getProperty("jdk.module.path", "")),
                        agent.stream().map(Path::toString))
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
