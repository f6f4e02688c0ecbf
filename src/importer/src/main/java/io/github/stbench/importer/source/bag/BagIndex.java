package io.github.stbench.importer.source.bag;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.timing.TimedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one pass over a bag finds besides its poses: when each image was taken, and the cameras' calibration. */
record BagIndex(List<TimedImage> pictures, List<TimedImage> depths, CameraInfoCollector infos) {

    static BagIndex read(
            Path bag, BagReaderProcess script, BagTopics topics, TransformLog links, ProgressListener progress) {
        BagIndex index = new BagIndex(new ArrayList<>(), new ArrayList<>(), new CameraInfoCollector(bag));
        script.run("index", topics.all(), (message, data) -> {
            if (message instanceof BagMessage.Link link) {
                links.add(link);
            } else if (message instanceof BagMessage.CameraInfo info) {
                index.infos.add(info);
            } else if (message instanceof BagMessage.Image image) {
                if (image.topic().equals(topics.colour().images())) {
                    index.pictures.add(timed(image, topics.colour().first()));
                    progress.report(
                            "reading " + bag.getFileName(),
                            index.pictures.size(),
                            ProgressListener.UNKNOWN,
                            "pictures");
                } else {
                    index.depths.add(timed(image, topics.depth().first()));
                }
            }
        });
        requireStamps(index.pictures, topics.colour().first());
        requireStamps(index.depths, topics.depth().first());
        return index;
    }

    private static TimedImage timed(BagMessage.Image image, ImagePayload first) {
        if (!form(image).equals(form(first.message()))) {
            throw new BadInputException(ImagePayload.origin(first.bag(), image.topic(), image.key())
                    + ": the images change from " + form(first.message()) + " to " + form(image)
                    + "; split the bag there");
        }
        return new TimedImage(image.time(), image.key());
    }

    private static String form(BagMessage.Image image) {
        String size = image.compressed() ? "" : image.width() + " by " + image.height() + " ";
        return Text.printable(size + image.encoding() + " in the frame \"" + image.frame() + "\"");
    }

    private static void requireStamps(List<TimedImage> images, ImagePayload first) {
        if (images.size() > 1
                && images.stream()
                        .allMatch(image -> image.time() == first.message().time())) {
            throw first.error("every image has this stamp, so none can be matched to a pose; set header.stamp");
        }
    }
}
