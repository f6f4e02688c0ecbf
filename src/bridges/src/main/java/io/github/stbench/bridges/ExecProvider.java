package io.github.stbench.bridges;

import io.github.stbench.bridges.process.Launch;
import io.github.stbench.bridges.process.ProcessSession;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.system.CodeHash;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code exec:COMMAND}: any program that speaks the JSON lines, started by the system's shell in the current folder. */
public final class ExecProvider implements SystemProvider {
    private static final String PREFIX = "exec:";

    @Override
    public String form() {
        return PREFIX + "COMMAND";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        if (!spec.text().startsWith(PREFIX)) {
            return Optional.empty();
        }
        String command = spec.text().substring(PREFIX.length()).strip();
        if (command.isEmpty()) {
            throw new BadInputException("exec: needs a command, such as \"exec:node agent.js\"");
        }
        return Optional.of(new Command(spec, command));
    }

    private record Command(SystemSpec spec, String command) implements SystemUnderTest {
        private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

        @Override
        public String name() {
            return spec.text();
        }

        @Override
        public Kind kind() {
            return Kind.EXTERNAL;
        }

        @Override
        public String sandbox() {
            return Sandbox.NONE.word();
        }

        /** All we know of its code is the files that the command names. */
        @Override
        public String code() {
            List<Path> named = WORD.matcher(command)
                    .results()
                    .map(word -> new File(word.group().replaceAll("^[\"']|[\"']$", "")))
                    .filter(File::isFile)
                    .map(File::toPath)
                    .toList();
            return CodeHash.of(named, file -> true);
        }

        @Override
        public Launched launch(Surroundings surroundings) {
            List<String> shell = Programs.WINDOWS ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", command);
            return played -> ProcessSession.open(
                    played, workspace -> Launch.local(shell, Path.of("").toAbsolutePath(), spec.mounts(), workspace));
        }
    }
}
