package io.github.stbench.importer.source.bag;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.image.RgbdCamera;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import io.github.stbench.importer.source.timing.MatchedFrame;
import io.github.stbench.importer.source.timing.OriginalFrameLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A ROS 1 bag, a ROS 2 bag's folder, or one of its storage files. */
public final class RosBag {
    private static final String METADATA = "metadata.yaml";
    private static final Pattern FILE = Pattern.compile("(.+)\\.(bag|mcap|db3)");

    private RosBag() {}

    public static boolean isAt(Path path) {
        return Files.isDirectory(path)
                ? Files.exists(path.resolve(METADATA))
                : FILE.matcher(String.valueOf(path.getFileName())).matches();
    }

    public static Recording read(Path bag, SourceOptions options, ProgressListener progress) {
        TempFolder scratch = TempFolder.create();
        // The extracted images may take gigabytes, which Ctrl-C should not leave behind.
        Thread atExit = new Thread(scratch::delete);
        Runtime.getRuntime().addShutdownHook(atExit);
        Runnable cleanUp = () -> {
            scratch.delete();
            Runtime.getRuntime().removeShutdownHook(atExit);
        };
        try (TransformLog links = new TransformLog(scratch.path().resolve("links"))) {
            BagReaderProcess script = new BagReaderProcess(bag, options.get(BagOption.PYTHON), scratch.path());
            BagContents contents = BagContents.read(bag, script);
            BagTopics topics = BagTopics.choose(contents, options);
            BagIndex index = BagIndex.read(bag, script, topics, links, progress);

            BagPoses poses = new BagPoses(contents, topics, options, links);
            DepthDecoder depthDecoder = new DepthDecoder(options.depthScale());
            RgbdCamera camera = new BagCalibration(contents, topics, index.infos(), options)
                    .camera(depthDecoder, poses.camerasCoincide());
            FrameAndPoseSynchroniser matcher =
                    new FrameAndPoseSynchroniser(index.pictures(), index.depths(), poses.find());
            FrameAndPoseSynchroniser.Thinned thinned = matcher.thin(bag);
            poses.requireOpticalAxes(thinned.kept().get(0));

            ExtractedImages images = new ExtractedImages(bag, script, topics, depthDecoder, scratch.path());
            images.extract(thinned.kept(), progress);
            Function<MatchedFrame, RecordedFrame> anyFrame = match -> {
                images.extract(List.of(match), ProgressListener.SILENT);
                return images.frame(match, camera);
            };
            return new Recording(
                    name(bag),
                    kind(bag),
                    camera.lenses(),
                    thinned.kept().stream()
                            .map(match -> images.frame(match, camera))
                            .toList(),
                    thinned.dropped(),
                    new OriginalFrameLookup(matcher, anyFrame, camera.colour()),
                    cleanUp);
        } catch (RuntimeException e) {
            cleanUp.run();
            throw e;
        }
    }

    private static String name(Path bag) {
        return FILE.matcher(String.valueOf(Disk.real(bag).getFileName())).replaceFirst("$1");
    }

    private static String kind(Path bag) {
        return bag.toString().endsWith(".bag") ? "ROS 1 bag" : "ROS 2 bag";
    }
}
