package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A client's executable, known to start. */
record Program(Path path, String version) {

    /** {@code npmPackage} is for telling the user how to get it. */
    static Program find(String name, String npmPackage) {
        Path path = Programs.find(name)
                .orElseThrow(() -> new BadInputException(name + (Programs.WINDOWS ? ".exe" : "")
                        + " is not on the PATH; install it, as with npm install -g " + npmPackage + ", and log in"));
        return new Program(path, Text.oneLine(new Program(path, "").output("--version"), 80));
    }

    /** What a short command prints. */
    String output(String... arguments) {
        CapturedCommand ran = CapturedCommand.run(
                new ProcessBuilder(command(List.of(arguments)))
                        .directory(Scratch.temporaryFolder().toFile()),
                "",
                Duration.ofMinutes(1));
        if (!ran.succeeded()) {
            throw new BadInputException(path.getFileName() + " " + String.join(" ", arguments) + " failed ("
                    + Text.oneLine(ran.stderr(), 300) + "); mend or reinstall it");
        }
        return ran.stdout();
    }

    List<String> command(List<String> arguments) {
        return Stream.concat(Stream.of(path.toString()), arguments.stream()).toList();
    }
}
