package io.github.stbench.importer.source.bag;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.bag.BagTopics.CameraTopics;
import io.github.stbench.importer.source.image.EncodedImage;
import io.github.stbench.importer.source.image.RgbdCamera;
import io.github.stbench.importer.source.timing.MatchedFrame;
import io.github.stbench.importer.source.timing.TimedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The images of some of a bag's frames, as files in a scratch folder, so that they can be read in any order. */
record ExtractedImages(Path bag, BagReaderProcess script, BagTopics topics, DepthDecoder depthDecoder, Path folder) {

    /** Reads the bag once, for those of the frames' images that have no file yet. */
    synchronized void extract(List<MatchedFrame> frames, ProgressListener progress) {
        Set<String> pictures = missing(topics.colour(), frames.stream().map(MatchedFrame::picture));
        Set<String> depths = missing(topics.depth(), frames.stream().map(MatchedFrame::depth));
        int total = pictures.size() + depths.size();
        if (total == 0) {
            return;
        }
        Map<String, Set<String>> wanted =
                Map.of(topics.colour().images(), pictures, topics.depth().images(), depths);
        script.run("images", wanted, (message, data) -> {
            if (message instanceof BagMessage.Image image) {
                ImagePayload payload = new ImagePayload(bag, image, data);
                boolean isPicture = image.topic().equals(topics.colour().images());
                if (isPicture && pictures.remove(image.key())) {
                    write(file(topics.colour(), image.key()), PictureDecoder.toFile(payload));
                } else if (!isPicture && depths.remove(image.key())) {
                    write(file(topics.depth(), image.key()), depthDecoder.toFile(payload));
                }
                progress.report(
                        "extracting from " + bag.getFileName(),
                        total - pictures.size() - depths.size(),
                        total,
                        "images");
            }
        });
        if (!pictures.isEmpty() || !depths.isEmpty()) {
            throw new BadInputException(
                    bag + ": the bag's index is damaged, or it changed while it was read; copy it again");
        }
    }

    RecordedFrame frame(MatchedFrame match, RgbdCamera camera) {
        return match.frame(
                BagMessage.Image.stamp(match.picture().key()),
                camera.images(() -> read(topics.colour(), match.picture()), () -> read(topics.depth(), match.depth())));
    }

    private Set<String> missing(CameraTopics camera, Stream<TimedImage> images) {
        return images.map(TimedImage::key)
                .filter(key -> !Files.exists(file(camera, key)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private EncodedImage read(CameraTopics camera, TimedImage image) {
        return EncodedImage.read(file(camera, image.key()), ImagePayload.origin(bag, camera.images(), image.key()));
    }

    private Path file(CameraTopics camera, String key) {
        boolean isPicture = camera.images().equals(topics.colour().images());
        return folder.resolve(key.replace('/', '-') + (isPicture ? ".picture" : ".depth"));
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }
}
