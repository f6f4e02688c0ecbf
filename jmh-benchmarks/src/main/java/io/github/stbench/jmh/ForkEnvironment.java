package io.github.stbench.jmh;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.Text;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

final class ForkEnvironment {
    private static final String CLASS_PATH = "java.class.path";

    /** Windows allows a command 32,767 characters, and the fork has other arguments too. */
    private static final int LONGEST_CLASS_PATH = 24_000;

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
    static synchronized <T> T withClassPath(List<Path> agent, Path scratch, Supplier<T> jmh) {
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
        System.setProperty(
                CLASS_PATH,
                whole.length() > LONGEST_CLASS_PATH ? jarListing(whole, scratch).toString() : whole);
        try {
            return jmh.get();
        } finally {
            System.setProperty(CLASS_PATH, before);
        }
    }

    /** JMH can make such a jar itself, but gives up on an entry that is missing or on another drive. */
    private static Path jarListing(String classPath, Path folder) {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Arrays.stream(classPath.split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toASCIIString())
                                .collect(joining(" ")));
        Path jar = folder.resolve("class-path.jar");
        try (OutputStream out = Files.newOutputStream(jar)) {
            new JarOutputStream(out, manifest).close();
        } catch (IOException e) {
            throw new LatencyFailure(Text.describe(e));
        }
        return jar;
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
