package io.github.stbench.cli;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.simulator.export.CocoExport;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description =
                "Writes a generated suite as training data: pictures, boxes, masks, floor masks, depth and poses.",
        footer = {
            "%nExample:",
            "  stbench export --format coco --suite standard --seed 101 --conditions camera --every 4 --out train"
        })
final class ExportCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "NAME", description = "coco, the default.")
    private String format = "coco";

    @Mixin
    private final CaseSourceOptions data = new CaseSourceOptions();

    @Option(
            names = "--conditions",
            paramLabel = "KIND",
            description = "clean, the default; camera; localisation; or field.")
    private String conditions = Conditions.CLEAN.word();

    @Option(names = "--every", paramLabel = "N", description = "Keeps one frame in N; 1 by default.")
    private int every = 1;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new or empty folder.")
    private Path out = Path.of("");

    @Override
    public Integer call() {
        OptionValueParser.pick("format", format, List.of("coco"));
        refuseIf(every < 1, "--every takes 1 or more, not " + every);
        CocoExport export = new CocoExport(Conditions.named(conditions), every, out);
        Suite suite = data.suite();
        Dataset.requireOutside(suite.folder(), out);
        try (ProgressConsole console = console()) {
            int pictures = export.write(suite, data.cases(suite), console);
            console.println(Text.count(pictures, "picture") + " in " + out.resolve(CocoExport.ANNOTATIONS));
        }
        return ExitCode.DONE;
    }
}
