package io.github.stbench.llm.memory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.stream.SensorChoice;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.mcp.ToolServer;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A memory, as its JSON file describes it.
 *
 * @param serve the command of its MCP server
 * @param sense the command of its sensor feed, if it has one
 * @param guide what the model is told of it
 * @param carry whether the model's record of a frame goes to the feed with the next pull
 */
public record MemorySpec(
        String name,
        List<String> serve,
        @Nullable List<String> sense,
        String guide,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean carry) {
    private static final String STORE = "{store}";
    private static final int LONGEST_GUIDE = 30_000;

    /** The memory that the options name, if any. */
    public static Optional<MemorySpec> of(ModelOptions options) {
        if (options.memory() != null && options.textOnly()) {
            throw new BadInputException("a memory is fed pictures; leave it or text only out");
        }
        return Optional.ofNullable(options.memory()).map(UserPath::of).map(MemorySpec::read);
    }

    private static MemorySpec read(Path path) {
        LocatedJson file =
                JsonFiles.typedDocument(path).allowOnly(List.of("name", "serve", "prompt", "sense", "carry"));
        String name = file.get("name").text();
        file.get("name")
                .expect(
                        name.matches("[a-z][a-z0-9_-]{0,31}")
                                && !Set.of(ToolServer.NAME, "codex").contains(name),
                        "up to 32 small letters, digits, _ and -, a letter first, and neither stbench nor codex");
        List<String> serve = command(file.get("serve"));
        file.get("serve")
                .require(
                        serve.stream().anyMatch(word -> word.contains(STORE)),
                        "must name " + STORE + ", the folder that the memory keeps its state in");
        List<String> sense = file.find("sense")
                .flatMap(LocatedJson::nullable)
                .map(MemorySpec::command)
                .orElse(null);
        boolean carry = file.find("carry").map(LocatedJson::bool).orElse(false);
        file.require(!carry || sense != null, "has carry, whose records go to the sensor feed; add sense");
        return new MemorySpec(name, serve, sense, guide(file.get("prompt"), path), carry);
    }

    private static List<String> command(LocatedJson words) {
        List<String> command = words.list(LocatedJson::text);
        words.expect(
                !command.isEmpty() && command.stream().allMatch(word -> word.matches("[^'\\r\\n]+")),
                "a command as a list of words, none of them empty or with ' or a line break");
        return command;
    }

    private static String guide(LocatedJson prompt, Path spec) {
        Path file = spec.resolveSibling(prompt.text());
        prompt.require(
                file.toFile().length() < 4L * LONGEST_GUIDE,
                "names a guide of over " + LONGEST_GUIDE + " characters; shorten it");
        try {
            String guide = Files.readString(file)
                    .replace("\uFEFF", "")
                    .replace("\r\n", "\n")
                    .strip();
            prompt.require(
                    !guide.isEmpty() && guide.length() < LONGEST_GUIDE,
                    "must name a guide of 1 to " + LONGEST_GUIDE + " characters");
            return guide;
        } catch (CharacterCodingException e) {
            throw new BadInputException(file + " is not UTF-8; save it as that");
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    static List<String> filled(List<String> command, Path store, String model) {
        return command.stream()
                .map(word -> word.replace(STORE, store.toString()).replace("{model}", model))
                .toList();
    }

    /** Adds this description, and the sources beside each file that its commands name. */
    public AgentDependencyCollector addTo(AgentDependencyCollector inputs) {
        Stream.of(serve, requireNonNullElse(sense, List.<String>of()))
                .flatMap(command -> command.stream().skip(1))
                .map(File::new)
                .filter(File::isFile)
                .map(file -> Disk.real(file.toPath()))
                .distinct()
                .forEach(file ->
                        inputs.sourcesIn("the memory's " + file.getFileName(), requireNonNull(file.getParent())));
        return inputs.value("the memory's description", toString());
    }

    public static Optional<String> refusalOf(Optional<MemorySpec> memory, StreamWrappers stream) {
        return memory.filter(spec -> !stream.sensors().equals(SensorChoice.PICTURE_ONLY))
                .map(spec -> "has a memory, which is fed pictures alone; leave the other sensors out");
    }
}
