package io.github.stbench.core.agent;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class ChildJvmOptions {
    private static final Pattern OPTION =
            Pattern.compile("-X.*|--[a-z].*|-javaagent:.*|-D(java|jdk|sun|file|user)\\..*");

    /** Tools that would distort the agent's times, or compete with this JVM for a port or a file. */
    private static final Pattern TOOLING = Pattern.compile(
            "-X(runjdwp|debug|log|share).*|-XX:(TieredStopAtLevel|.*FlightRecord|.*Archive|Flags=|VMOptionsFile|.*Print).*"
                    + "|(?i)-javaagent:[^=]*(jacoco|jcov|cobertura|clover|kover|coverage|idea_rt|intellij|debugger|jmx)[^/\\\\=]*(=.*)?"
                    + "|-D(java\\.(class\\.path|security\\.manager)|jdk\\.module\\.|sun\\.java\\.).*");

    /** Command lines are public, and JMH copies its own into its result. */
    private static final Pattern SECRET = Pattern.compile("(?i)-D[^=]*(key|token|secret|password)[^=]*=.*");

    private static final Pattern GRANT =
            Pattern.compile("(--add-(?:opens|exports)=(?:java|jdk)\\.[^=]*|--enable-native-access)=.*");
    private static final Pattern LOCAL = Pattern.compile(
            "--(add-|patch-module|limit-modules|module-path|upgrade-module).*|-D(java\\.io\\.tmpdir|user\\.(home|dir|name))=.*|.*[/\\\\].*");

    private static final Set<String> JDK_PACKAGES =
            jdkModules().flatMap(module -> module.getPackages().stream()).collect(toSet());

    private ChildJvmOptions() {}

    /** For a JVM on this machine, which keeps named modules as they are here. */
    public static List<String> forFork() {
        return forFork(ManagementFactory.getRuntimeMXBean().getInputArguments());
    }

    /** For a JVM that sees none of this machine's files, and has the agent's modules on its class path. */
    public static List<String> forSandbox() {
        return forSandbox(ManagementFactory.getRuntimeMXBean().getInputArguments());
    }

    static List<String> forFork(List<String> given) {
        // The fork reads these variables itself, and an agent must not be attached twice.
        String inherited = System.getenv("JAVA_TOOL_OPTIONS") + " " + System.getenv("JDK_JAVA_OPTIONS");
        return Stream.concat(
                        bearingOnTheAgent(given)
                                .filter(option -> !(option.startsWith("-javaagent:") && inherited.contains(option))),
                        Stream.ofNullable(System.getProperty("jdk.module.main")).map(main -> "--add-modules=" + main))
                .toList();
    }

    static List<String> forSandbox(List<String> given) {
        Stream<String> options = bearingOnTheAgent(given).flatMap(option -> {
            Matcher grant = GRANT.matcher(option);
            if (grant.matches()) {
                return Stream.of(grant.group(1) + "=ALL-UNNAMED");
            }
            return option.startsWith("-Duser.timezone=")
                            || !LOCAL.matcher(option).matches()
                    ? Stream.of(option)
                    : Stream.empty();
        });
        // The only modules that a class path does not get by itself.
        Stream<String> incubating = jdkModules()
                .map(Module::getName)
                .filter(name -> name.startsWith("jdk.incubator."))
                .sorted()
                .map(name -> "--add-modules=" + name);
        return Stream.concat(options, incubating).distinct().toList();
    }

    /** This JVM's named modules beside the JDK's. */
    public static Stream<ResolvedModule> ownModules() {
        return ModuleLayer.boot().configuration().modules().stream()
                .filter(module -> !isOfTheJdk(module))
                .sorted(Comparator.comparing(ResolvedModule::name));
    }

    /** The jars and folders of this JVM's module path, with what a build has patched into its modules. */
    public static List<Path> modulePath() {
        Stream<Path> patches = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("--patch-module="))
                .flatMap(option -> Pattern.compile(File.pathSeparator).splitAsStream(option.split("=", 3)[2]))
                .map(Path::of);
        Stream<URI> modules = ownModules().flatMap(module -> module.reference().location().stream());
        return Stream.concat(patches, modules.map(Path::of))
                .filter(Files::exists)
                .toList();
    }

    static boolean isJdkPackage(String name) {
        return JDK_PACKAGES.contains(name);
    }

    private static Stream<Module> jdkModules() {
        ModuleLayer boot = ModuleLayer.boot();
        return boot.configuration().modules().stream()
                .filter(ChildJvmOptions::isOfTheJdk)
                .flatMap(module -> boot.findModule(module.name()).stream());
    }

    private static boolean isOfTheJdk(ResolvedModule module) {
        return module.reference()
                .location()
                .filter(place -> "jrt".equals(place.getScheme()))
                .isPresent();
    }

    private static Stream<String> bearingOnTheAgent(List<String> given) {
        return given.stream()
                .filter(OPTION.asMatchPredicate())
                .filter(TOOLING.asMatchPredicate().or(SECRET.asMatchPredicate()).negate());
    }
}
