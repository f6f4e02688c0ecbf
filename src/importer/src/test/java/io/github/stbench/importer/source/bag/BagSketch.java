package io.github.stbench.importer.source.bag;

import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.BagMessage.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A bag's topics as the script would list them, for tests that need no Python. */
final class BagSketch {
    static final Path BAG = Path.of("run.bag");

    private final List<Topic> topics = new ArrayList<>();
    private final List<ImagePayload> images = new ArrayList<>();

    BagSketch topic(String name, String type) {
        topics.add(new Topic(name, "msgs/msg/" + type));
        return this;
    }

    /** Of 64 by 48 pixels. */
    BagSketch images(String topic, String encoding, String frame) {
        boolean compressed = encoding.contains(";");
        var message = new BagMessage.Image(topic, "1/1.0", 1, frame, compressed, encoding, false, 64, 48, 256);
        images.add(new ImagePayload(BAG, message, new byte[256 * 48]));
        return topic(topic, compressed ? "CompressedImage" : "Image");
    }

    BagContents contents() {
        return new BagContents(BAG, topics, images);
    }

    BagTopics choose(SourceOptions options) {
        return BagTopics.choose(contents(), options);
    }
}
