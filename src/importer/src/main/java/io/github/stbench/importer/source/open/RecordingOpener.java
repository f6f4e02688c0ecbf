package io.github.stbench.importer.source.open;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.RosBag;
import io.github.stbench.importer.source.folder.FilePerFrameFolder;
import io.github.stbench.importer.source.folder.TumFolder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a recording of any kind that can be imported. */
public final class RecordingOpener {
    private RecordingOpener() {}

    /** Matches and thins its frames. The caller closes it. */
    public static Recording open(Path path, SourceOptions options, ProgressListener progress) {
        if (!Files.exists(path)) {
            throw new BadInputException(path + ": there is no such file or folder");
        }
        if (TumFolder.isAt(path)) {
            refuseBagOptions(path, options);
            return TumFolder.read(path, options);
        }
        if (FilePerFrameFolder.isAt(path)) {
            refuseBagOptions(path, options);
            return FilePerFrameFolder.read(path, options, progress);
        }
        if (RosBag.isAt(path)) {
            return RosBag.read(path, options, progress);
        }
        throw new BadInputException(path + ": not a recording. Name a TUM RGB-D folder (with rgb.txt), a folder of"
                + " files such as frame-000000.color.png, a ROS 2 bag's folder (with metadata.yaml), or a .bag, .mcap"
                + " or .db3 file. Unpack an archive first.");
    }

    private static void refuseBagOptions(Path folder, SourceOptions options) {
        if (!options.bag().isEmpty()) {
            String flags = options.bag().keySet().stream()
                    .sorted()
                    .map(BagOption::flag)
                    .collect(joining(", "));
            throw new BadInputException(folder + ": a folder of images, not a bag; leave out " + flags);
        }
    }
}
