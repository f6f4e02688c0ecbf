package io.github.stbench.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.results.OwnFileKind;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.viewer.ReplayPage;
import io.github.stbench.report.viewer.CaseJavaScriptWriter;
import io.github.stbench.report.viewer.DatasetSearch;
import io.github.stbench.report.viewer.PictureInclusionMode;
import io.github.stbench.report.viewer.ViewerWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = {
            "Writes a page that explains a run, or two side by side, and prints its path.",
            "The page needs no server or network. To move it, take its .files folder along."
        },
        footer = {
            "%nExamples:",
            "  stbench view runs/mine --frames all",
            "  stbench view runs/sonnet --data data",
            "  stbench view runs/before runs/after"
        })
final class ViewCommand extends Subcommand {
    @Parameters(
            paramLabel = "RUN",
            arity = "1..2",
            description = "A run's folder, its results.json, or a folder of episodes. Of two, the first is the base.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The run's dataset, if it is not where it was, above RUN or in the cache.")
    private @Nullable Path data;

    @Option(
            names = "--frames",
            paramLabel = "WHICH",
            description = "The pictures to carry: questions (those that questions need; the default), all or none.")
    private String frames = PictureInclusionMode.QUESTIONS.word();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "The page; RUN/view.html by default, compare.html in the second of two, or runs/NAME.html for a NAME.json.")
    private @Nullable Path out;

    @Override
    public Integer call() {
        PictureInclusionMode which = OptionValueParser.pick("value of --frames", frames, PictureInclusionMode.class);
        if (paths.stream().anyMatch(path -> Disk.list(path).stream().anyMatch(StoredTrial::isFinished))) {
            return replay();
        }
        List<StoredRun> runs = paths.stream().flatMap(ViewCommand::open).toList();
        refuseIf(
                runs.size() > 2,
                "a page shows one run or two, but these are " + runs.size() + "; name the folders of those to show");
        Path page = page(defaultPage(runs));
        Optional<Path> dataset =
                data != null ? Optional.of(DatasetSearch.require(data, runs)) : DatasetSearch.find(runs);
        if (dataset.isEmpty() && which != PictureInclusionMode.NONE && ViewerWriter.hasFrames(page)) {
            err().println(
                            "stbench view: the dataset was not found, so the page is left as it is, with the frames it has;"
                                    + " give --data or another --out to write a new one");
        } else {
            new ViewerWriter(runs)
                    .write(new CaseJavaScriptWriter(page, dataset.map(CaseReader::new), which))
                    .forEach(gap -> err().println("stbench view: " + Text.oneLine(gap, 400)));
        }
        err().flush();
        out().println(page);
        return ExitCode.DONE;
    }

    private int replay() {
        refuseIf(
                paths.size() > 1 || data != null,
                "a folder of episodes is viewed alone, without --data; to compare brains, play them into one folder");
        Path page = page(paths.get(0).resolve(RunFolder.VIEW));
        List<StoredTrial> asPlayed = StoredTrial.readAll(paths.get(0)).stream()
                .sorted(comparing(trial -> trial.config().startedAt()))
                .toList();
        ReplayPage.write(EpisodesConsoleSummary.of(asPlayed), page);
        out().println(page);
        return ExitCode.DONE;
    }

    private Path page(Path usual) {
        Path page = Disk.real(out != null ? out : usual);
        if (!page.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?") || Files.isDirectory(page)) {
            throw new BadInputException("--out takes a file whose name ends in .html, not " + page);
        }
        OwnFileKind.PAGE.requireReplaceable(page);
        return page;
    }

    /** A run, the single case of {@code run}, or the arms that the Python tool keeps one level down. */
    private static Stream<StoredRun> open(Path path) {
        if (!Files.isDirectory(path) || holdsResults(path)) {
            return Stream.of(StoredRun.open(path));
        }
        List<Path> arms =
                Disk.list(path).stream().filter(ViewCommand::holdsResults).toList();
        return arms.isEmpty()
                ? Stream.of(StoredRun.ofSingleCase(path).orElseGet(() -> StoredRun.open(path)))
                : arms.stream().map(StoredRun::open);
    }

    private static boolean holdsResults(Path folder) {
        return Files.exists(folder.resolve("results.json"));
    }

    private Path defaultPage(List<StoredRun> runs) {
        Path last = paths.get(paths.size() - 1);
        if (isBare(last)) {
            return Path.of("runs", paths.stream().map(ViewCommand::stem).collect(joining("-vs-")) + ".html");
        }
        Path folder = Files.isDirectory(last) ? last : runs.get(runs.size() - 1).folder();
        return folder.resolve(paths.size() == 1 ? RunFolder.VIEW : "compare.html");
    }

    /** A results file that is not in a run's own folder, such as one that a dataset ships. */
    private static boolean isBare(Path path) {
        return !Files.isDirectory(path)
                && (!path.endsWith("results.json") || Files.isDirectory(path.resolveSibling("private")));
    }

    private static String stem(Path path) {
        return String.valueOf(Disk.real(path).getFileName()).replaceFirst("\\.json$", "");
    }
}
