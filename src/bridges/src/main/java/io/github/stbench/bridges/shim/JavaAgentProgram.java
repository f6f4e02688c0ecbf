package io.github.stbench.bridges.shim;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Agent;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentPropertyFilter;
import io.github.stbench.core.agent.ChildJvmOptions;
import io.github.stbench.core.agent.CodeHash;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Provides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Java agent in a JVM of its own, under {@link JavaShim}. Only sandboxes need this, so paths are Linux's. */
public record JavaAgentProgram(InProcessAgent agent, List<Path> classPath) implements ShimHostedAgentCode {
    private static final String PROPERTIES = "properties.json";
    private static final String SERVICES = "services";

    @Override
    public Installation installation() {
        Path home = Disk.real(Path.of(System.getProperty("java.home")));
        // Linux distributions keep a JDK's settings in /etc and link to them.
        try (Stream<Path> tree = Files.walk(home)) {
            Stream<Path> linked = tree.filter(path -> Files.isSymbolicLink(path) && Files.isRegularFile(path))
                    .map(Disk::real);
            return new Installation(
                    home.resolve("bin/java"),
                    Stream.concat(Stream.of(home), linked).toList(),
                    Map.of());
        } catch (IOException e) {
            throw Disk.unreadable(home, e);
        }
    }

    @Override
    public String image() {
        return "eclipse-temurin:" + Runtime.version().feature() + "-jre";
    }

    @Override
    public String program() {
        return "java";
    }

    @Override
    public List<Path> code() {
        return Stream.of(agent.classPath(), classPath, ChildJvmOptions.modulePath())
                .flatMap(List::stream)
                .map(Disk::real)
                .distinct()
                .toList();
    }

    @Override
    public String codeHash() {
        return CodeHash.of(code(), file -> true);
    }

    @Override
    public AgentDependencyCollector inputs(SandboxKind sandbox) {
        return AgentDependencyCollector.ofCode(code())
                .properties(AgentPropertyFilter.properties(code()))
                .background("java", Runtime.version() + " " + ChildJvmOptions.forSandbox());
    }

    @Override
    public void writeShim(Path folder) {
        List<Path> shimCode = shimCode();
        IntStream.range(0, shimCode.size())
                .forEach(i -> Disk.copy(shimCode.get(i), folder.resolve(String.valueOf(i)), file -> true));
        // In a file, since anyone can read a command line.
        Disk.write(folder.resolve(PROPERTIES), Json.line(AgentPropertyFilter.properties(code())));
        declareServices(folder.resolve(SERVICES).resolve("META-INF/services"));
    }

    @Override
    public List<String> arguments(String shimFolder, List<String> code) {
        Stream<String> shimCode = IntStream.range(0, shimCode().size()).mapToObj(i -> shimFolder + "/" + i);
        return Stream.of(
                        ChildJvmOptions.forSandbox(),
                        List.of(
                                "-XX:-UsePerfData",
                                "-Djava.awt.headless=true",
                                "-Duser.home=/tmp",
                                "-cp",
                                shimCode.collect(joining(":")),
                                JavaShim.class.getName(),
                                agent.type().getName(),
                                shimFolder + "/" + PROPERTIES),
                        code,
                        List.of(shimFolder + "/" + SERVICES))
                .flatMap(List::stream)
                .toList();
    }

    /** On a class path, what a module provides has to be listed in files. */
    private static void declareServices(Path folder) {
        Disk.write(folder.resolveSibling("MANIFEST.MF"), "");
        ChildJvmOptions.ownModules()
                .flatMap(module -> module.reference().descriptor().provides().stream())
                .collect(Collectors.toMap(
                        Provides::service, one -> String.join("\n", one.providers()) + "\n", String::concat))
                .forEach((service, providers) -> Disk.write(folder.resolve(service), providers));
    }

    /** The jars or folders that the shim runs on; a single one when stbench is one jar. */
    private static List<Path> shimCode() {
        return Stream.of(JavaShim.class, Json.class, Agent.class, JsonNode.class, JsonFactory.class, JsonValue.class)
                .flatMap(type -> CodeHash.sourceOf(type).stream())
                .distinct()
                .toList();
    }
}
