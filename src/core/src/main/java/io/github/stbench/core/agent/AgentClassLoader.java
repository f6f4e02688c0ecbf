package io.github.stbench.core.agent;

import io.github.stbench.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads an agent from a class path that the user gave, whose libraries win over ours. Only the JDK and the API are shared.
 * What the path lacks comes from our jars, but is defined here, so that {@code ChatAgent} links to the user's LangChain4j.
 */
final class AgentClassLoader extends URLClassLoader {
    private static final Set<String> API = Set.of("io.github.stbench", "io.github.stbench.episodes");
    private static final String SERVICES = "META-INF/services/";

    static {
        registerAsParallelCapable();
    }

    private final List<Path> entries;
    private final Map<String, Boolean> ownPackages = new ConcurrentHashMap<>();

    AgentClassLoader(List<Path> entries, ClassLoader parent) {
        super(entries.stream().map(AgentClassLoader::url).toArray(URL[]::new), parent);
        this.entries = entries;
    }

    List<Path> entries() {
        return entries;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String inPackage = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        if (ChildJvmOptions.isJdkPackage(inPackage) || API.contains(inPackage)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name);
            } catch (ClassNotFoundException absent) {
                return borrow(name, inPackage);
            }
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null || isOwnService(name) ? own : getParent().getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(findResources(name));
        if (!isOwnService(name)) {
            found.addAll(Collections.list(getParent().getResources(name)));
        }
        return Collections.enumeration(found);
    }

    /** Our providers would compete with the user's, as our silent logger does, or not fit their version of the library. */
    private boolean isOwnService(String resource) {
        return resource.startsWith(SERVICES)
                && (findResource(resource) != null
                        || findResource(fileOf(resource.substring(SERVICES.length()))) != null);
    }

    /** Never into a package of the user's: libraries look for a class to tell which version of another they have. */
    private Class<?> borrow(String name, String inPackage) throws ClassNotFoundException {
        try (InputStream ours = getParent().getResourceAsStream(fileOf(name))) {
            if (ours == null || ownPackages.computeIfAbsent(inPackage, this::isInOwnJar)) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = ours.readAllBytes();
            return defineClass(
                    name, code, 0, code.length, getParent().loadClass(name).getProtectionDomain());
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private boolean isInOwnJar(String inPackage) {
        Predicate<String> isMember = Pattern.compile(Pattern.quote(inPackage.replace('.', '/')) + "/[^/]+\\.class")
                .asMatchPredicate();
        return entries.stream().filter(Files::isRegularFile).anyMatch(entry -> {
            try (ZipFile jar = new ZipFile(entry.toFile())) {
                return jar.stream().map(ZipEntry::getName).anyMatch(isMember);
            } catch (IOException noJar) {
                return false;
            }
        });
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    private static URL url(Path entry) {
        if (!Files.exists(entry)) {
            throw new BadInputException(entry + ": this class path entry does not exist");
        }
        try {
            return entry.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
