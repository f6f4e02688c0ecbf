package io.github.stbench.cli;

import io.github.stbench.core.Text;
import io.github.stbench.core.robot.CustomRobotOverridesFile;
import io.github.stbench.importer.ImportOptions;
import io.github.stbench.importer.ImportSummary;
import io.github.stbench.importer.Importer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Turns recordings of a camera with depth and pose into a dataset, a shift for each.",
            "A recording is a TUM RGB-D folder, a folder with three files for each frame, or a ROS bag."
        },
        footer = {
            "%nExamples:",
            "  stbench import patrol.mcap --robot robot.json --out data",
            "  stbench import fr3_cabinet --robot helper --intrinsics 535.4,539.2,320.1,247.6 --out data"
        })
final class ImportCommand extends Subcommand {

    @Parameters(paramLabel = "RECORDING", arity = "1..*", description = "A folder, or a .bag, .mcap or .db3 file.")
    private List<Path> recordings = new ArrayList<>();

    @Option(
            names = "--robot",
            required = true,
            paramLabel = "NAME|FILE",
            description = "Whose body and margins the questions are about: vacuum, helper, amr or a robot file.")
    private String robot = "";

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "A new or empty folder.")
    private Path out = Path.of("");

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "Names things by a box in one frame each, so that they are asked about too.")
    private @Nullable Path labels;

    @Option(
            names = "--place",
            paramLabel = "NAME",
            description = "Where they were all made, to score them together; else each is scored alone.")
    private @Nullable String place;

    @Option(
            names = "--camera-height",
            paramLabel = "METRES",
            description = "Roughly, over the floor, if the importer cannot tell the floor from a table.")
    private @Nullable Double cameraHeight;

    @Mixin
    private final RecordingOptions reading = new RecordingOptions();

    @Override
    public Integer call() {
        ImportOptions options = new ImportOptions(
                CustomRobotOverridesFile.load(robot),
                Optional.ofNullable(place).map(name -> name.strip().toLowerCase(Locale.ROOT)),
                reading.source(),
                Optional.ofNullable(labels),
                Optional.ofNullable(cameraHeight));
        List<ImportSummary> summaries;
        try (ProgressConsole console = console()) {
            summaries = Importer.run(recordings, options, out, console);
        }
        summaries.forEach(summary -> summary.lines().forEach(out()::println));
        int cases = summaries.stream().mapToInt(ImportSummary::cases).sum();
        out().println(Text.count(cases, "case") + " in " + out + ". To see the floor, the obstacles and the golds:");
        out().println("  stbench eval sample --data " + Text.quoted(out) + " --out runs/recording");
        out().println("  stbench view runs/recording --frames all");
        out().println("In mvn test, give the folder to @SpatiotemporalBench as data.");
        return ExitCode.DONE;
    }
}
