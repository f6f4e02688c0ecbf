package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "download",
        description = {
            "Downloads what the selected cases need of the official dataset (CC BY 4.0), without depth.",
            "Sizes and hashes are checked, of files that are already there too, and repeating the command goes on where it stopped."
                    + " It reads HF_TOKEN or the login that hf auth login saved, HF_HUB_OFFLINE, HF_ENDPOINT, HTTPS_PROXY, HTTP_PROXY and NO_PROXY."
        },
        footer = {"%nExamples:", "  stbench download", "  stbench download --select length=short --out data"})
final class DownloadCommand extends Subcommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where it goes. By default the cache, where --suite official finds it.")
    private @Nullable Path out;

    @Option(
            names = "--revision",
            paramLabel = "TAG",
            description = "The release; " + OfficialSuite.REVISION + " by default.")
    private String revision = OfficialSuite.REVISION;

    @Mixin
    private final SelectionOptions selection = new SelectionOptions();

    @Override
    public Integer call() {
        Path folder = (out != null ? out : OfficialSuite.folderIn(CacheFolder.locate(), revision)).toAbsolutePath();
        if (out != null) {
            OfficialSuite.requireOwn(folder);
        }
        Suite suite = new OfficialSuite(folder, revision, System.getenv());
        List<CaseInfo> cases = selection.from(suite.cases());
        try (ProgressConsole console = console()) {
            suite.prepare(cases, console);
        } catch (BadInputException e) {
            err().println("stbench download: " + e.getMessage());
            return ExitCode.PARTIAL;
        }
        out().println(Text.count(cases.size(), "case") + " ready in " + folder);
        return ExitCode.DONE;
    }
}
