package io.github.stbench.core.agent;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** What an agent in a build's JVM can load beside its own jar or folder: the project's other modules and its libraries. */
final class BuildClassPath {
    /** Tests hold gates, which may change without making another agent. */
    private static final Pattern TESTS = Pattern.compile(".*[/\\\\](test-classes|test)");

    private BuildClassPath() {}

    static List<Path> besides(List<Path> own) {
        Stream<Path> classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path", ""))
                .filter(entry -> !entry.isEmpty() && new File(entry).exists())
                .map(Path::of);
        return Stream.concat(ChildJvmOptions.modulePath().stream(), classPath)
                .map(Disk::real)
                .filter(entry ->
                        !own.contains(entry) && !TESTS.matcher(entry.toString()).matches())
                .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("surefirebooter"))
                .distinct()
                .toList();
    }

    static String hash(List<Path> entries) {
        return Sha256.id(entries.stream()
                .map(entry -> Files.isDirectory(entry) ? CodeHash.of(List.of(entry), file -> true) : hashOfJar(entry))
                .toArray());
    }

    /** From the checksums in its index, which is quick, and the same when the jar is built again. */
    private static String hashOfJar(Path file) {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return Long.toHexString(jar.stream()
                    .filter(entry -> !entry.getName().equals(JarFile.MANIFEST_NAME)
                            && !entry.getName().startsWith("META-INF/maven/"))
                    .mapToLong(entry -> entry.getCrc() * (entry.getName().hashCode() | 1))
                    .sum());
        } catch (IOException noJar) {
            return CodeHash.of(List.of(file), any -> true);
        }
    }
}
