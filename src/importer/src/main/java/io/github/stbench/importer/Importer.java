package io.github.stbench.importer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.labels.UserLabel;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.RosBag;
import io.github.stbench.importer.source.open.RecordingOpener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Imports recordings into a new dataset, a shift for each. Unless all of them succeed, it leaves nothing behind. */
public final class Importer {

    private Importer() {}

    /** A refusal names the recording and what is wrong with it. */
    public static List<ImportSummary> run(
            List<Path> paths, ImportOptions options, Path out, ProgressListener progress) {
        for (Path path : paths) {
            if (Disk.real(out).startsWith(Disk.real(path))) {
                throw new BadInputException(out + " lies inside the recording " + path + "; choose another folder");
            }
        }
        List<UserLabel> labels =
                options.labels().map(file -> UserLabel.readAll(file, paths)).orElse(List.of());
        try (DraftDataset draft = new DraftDataset(out)) {
            List<ImportSummary> summaries = new ArrayList<>();
            Set<String> names = new HashSet<>();
            for (Path path : paths) {
                try (Recording recording =
                        RecordingOpener.open(path, sourceOptions(path, paths, options.source()), progress)) {
                    if (!names.add(recording.name())) {
                        throw new BadInputException(
                                "two recordings are named " + recording.name() + "; leave one out, or rename it");
                    }
                    CalibratedRecording calibrated = calibrate(path, recording, options);
                    List<UserLabel> own = labels.stream()
                            .filter(label -> label.recording().equals(path))
                            .toList();
                    summaries.add(new RecordingShiftWriter(calibrated, own, options, draft.root()).run(progress));
                }
            }
            draft.publish();
            return summaries;
        }
    }

    /** Where folders and bags are imported together, the options of a bag are meant for the bags. */
    private static SourceOptions sourceOptions(Path path, List<Path> all, SourceOptions given) {
        return RosBag.isAt(path) || all.stream().noneMatch(RosBag::isAt)
                ? given
                : new SourceOptions(given.intrinsics(), given.distortion(), given.depthScale(), Map.of());
    }

    private static CalibratedRecording calibrate(Path path, Recording recording, ImportOptions options) {
        try {
            return CalibratedRecording.of(recording, options);
        } catch (BadInputException e) {
            throw String.valueOf(e.getMessage()).startsWith(path.toString())
                    ? e
                    : new BadInputException(path + ": " + e.getMessage(), e);
        }
    }
}
