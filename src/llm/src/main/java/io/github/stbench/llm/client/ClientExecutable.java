package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** @param launcher the program, or Node.js and the script */
record ClientExecutable(List<String> launcher, String version) {
    static ClientExecutable find(String name, String npmPackage) {
        List<String> launcher = ExternalPrograms.find(name)
                .map(path -> List.of(path.toString()))
                .or(() -> ExternalPrograms.findFile(name + ".cmd").map(shim -> behindShim(shim, name, npmPackage)))
                .orElseThrow(() -> new BadInputException(name
                        + " is not on the PATH; install it, as with npm install -g " + npmPackage + ", and log in"));
        return new ClientExecutable(launcher, Text.oneLine(new ClientExecutable(launcher, "").output("--version"), 80));
    }

    /** What npm's batch file on Windows runs. The file itself would pass our arguments through cmd.exe, which rewrites them. */
    static List<String> behindShim(Path shim, String name, String npmPackage) {
        Path folder = shim.resolveSibling("node_modules").resolve(npmPackage);
        String program = folder.resolve(JsonFiles.document(folder.resolve("package.json"))
                        .get("bin")
                        .get(name)
                        .text())
                .normalize()
                .toString();
        return program.endsWith(".exe") ? List.of(program) : List.of("node", program);
    }

    /** What a short command prints. */
    String output(String... arguments) {
        List<String> command = command(List.of(arguments));
        CapturedCommand ran = CapturedCommand.run(
                new ProcessBuilder(command)
                        .directory(TempFolder.temporaryFolder().toFile()),
                "",
                Duration.ofMinutes(1));
        if (!ran.succeeded()) {
            throw new BadInputException(String.join(" ", command) + " failed (" + Text.oneLine(ran.stderr(), 300)
                    + "); mend or reinstall it");
        }
        return ran.stdout();
    }

    List<String> command(List<String> arguments) {
        return Stream.concat(launcher.stream(), arguments.stream()).toList();
    }
}
