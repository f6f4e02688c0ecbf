package io.github.stbench.llm.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.io.IOException;
import java.nio.file.Files;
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
        return new Program(path, Text.oneLine(new String(new Program(path, "").output("--version"), UTF_8), 80));
    }

    /** What a short command prints. */
    byte[] output(String... arguments) {
        Scratch scratch = Scratch.create();
        String typed = path.getFileName() + " " + String.join(" ", arguments);
        try {
            Path out = scratch.path().resolve("out");
            Path err = scratch.path().resolve("err");
            ProcessTree tree = new ProcessTree(new ProcessBuilder(command(List.of(arguments)))
                    .directory(scratch.path().toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile()));
            boolean succeeded = Programs.endsWithin(tree.root(), Duration.ofMinutes(1))
                    && tree.root().exitValue() == 0;
            tree.kill();
            if (!succeeded) {
                throw new BadInputException(typed + " failed ("
                        + Text.oneLine(new String(Files.readAllBytes(err), UTF_8), 300) + "); mend or reinstall it");
            }
            return Files.readAllBytes(out);
        } catch (IOException e) {
            throw new BadInputException(typed + " cannot be run (" + Text.describe(e) + "); mend or reinstall it");
        } finally {
            scratch.delete();
        }
    }

    List<String> command(List<String> arguments) {
        return Stream.concat(Stream.of(path.toString()), arguments.stream()).toList();
    }
}
