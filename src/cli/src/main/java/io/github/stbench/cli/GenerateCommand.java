package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.hub.OfficialSuite;
import io.github.stbench.core.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description =
                "Generates a suite into the cache and, with --out, writes it as a dataset folder in the official layout.",
        footer = {
            "%nExamples:",
            "  stbench generate --suite smoke --seed 7 --out data",
            "  stbench generate --robot my-robot.json"
        })
final class GenerateCommand extends Action {
    @Mixin
    private final SuiteOptions named = new SuiteOptions();

    @Mixin
    private final RobotOption robot = new RobotOption();

    @Option(names = "--out", paramLabel = "DIR", description = "A new or empty folder.")
    private @Nullable Path out;

    @Option(
            names = "--depth",
            description = "Also writes the depth images, which check --data and the detections channel need.")
    private boolean depth;

    @Override
    public Integer call() {
        Suite suite = named.suite(robot.load());
        if (suite instanceof OfficialSuite) {
            throw new BadInputException("the official dataset is not generated; use stbench download");
        }
        if (out != null && !Disk.list(out).isEmpty()) {
            throw new BadInputException(out + " is not empty; choose a new folder");
        }
        List<CaseInfo> cases = suite.cases();
        try (Screen screen = screen()) {
            suite.prepare(cases, screen);
            if (depth) {
                suite.prepareDepth(cases, screen);
            }
        }
        if (out != null) {
            copy(suite.folder(), out.toAbsolutePath().normalize());
        }
        out().println(Text.count(cases.size(), "case") + " in " + requireNonNullElse(out, suite.folder()));
        return Exit.DONE;
    }

    /** The index is moved in last and whole, so that a copy that is cut short is no dataset at all. */
    private void copy(Path from, Path to) {
        Path index = Path.of("private", "index");
        Path draft = to.resolve(".index");
        Disk.copy(
                from,
                to,
                file -> !from.relativize(file).toString().startsWith(".")
                        && !file.startsWith(from.resolve(index))
                        && (depth || !isDepth(from.relativize(file))));
        Disk.copy(from.resolve(index), draft, file -> true);
        try {
            Files.move(draft, to.resolve(index));
        } catch (IOException e) {
            throw Disk.unwritable(to, e);
        }
    }

    /** The cache may hold depth images that another command needed. */
    private static boolean isDepth(Path relative) {
        return relative.getNameCount() > 2 && relative.getName(2).toString().equals("depth");
    }
}
