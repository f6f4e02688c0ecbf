package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

record ClientExecutable(Path path, String version) {

    static ClientExecutable find(String name, String npmPackage) {
        Path path = ExternalPrograms.find(name)
                .orElseThrow(() -> new BadInputException(name + (ExternalPrograms.WINDOWS ? ".exe" : "")
                        + " is not on the PATH; install it, as with npm install -g " + npmPackage + ", and log in"));
        return new ClientExecutable(path, Text.oneLine(new ClientExecutable(path, "").output("--version"), 80));
    }

    /** What a short command prints. */
    String output(String... arguments) {
        CapturedCommand ran = CapturedCommand.run(
                new ProcessBuilder(command(List.of(arguments)))
                        .directory(TempFolder.temporaryFolder().toFile()),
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
