package io.github.stbench.importer.source.bag;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.BagMessage.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The topics of a bag that have messages.
 *
 * @param firstImages of each image topic
 */
record BagContents(Path bag, List<Topic> topics, List<ImagePayload> firstImages) {
    private static final int LISTED = 40;

    static BagContents read(Path bag, BagReaderProcess script) {
        List<Topic> topics = new ArrayList<>();
        List<ImagePayload> images = new ArrayList<>();
        script.run("topics", List.of(), (message, data) -> {
            if (message instanceof Topic topic) {
                topics.add(topic);
            } else if (message instanceof BagMessage.Image image) {
                images.add(new ImagePayload(bag, image, data));
            }
        });
        return new BagContents(bag, topics, images);
    }

    /** The names of the topics of some types, such as {@code Odometry}. */
    List<String> ofType(Set<String> shortTypes) {
        return topics.stream()
                .filter(topic -> shortTypes.contains(topic.shortType()))
                .map(Topic::name)
                .toList();
    }

    /** The topic that an option names, which must be among those that suit it. */
    Optional<String> named(SourceOptions options, BagOption option, List<String> suitable) {
        return options.get(option)
                .map(given -> suitable.stream()
                        .filter(name -> name.equals(given) || name.equals("/" + given) || given.equals("/" + name))
                        .findFirst()
                        .orElseThrow(() -> missing(option.flag() + " names " + Text.oneLine(given, 200)
                                + ", which has no messages of that kind" + OptionValueParser.hint(given, suitable))));
    }

    BadInputException missing(String problem) {
        String listed = topics.stream()
                .limit(LISTED)
                .map(topic -> Text.oneLine(topic.name() + " (" + topic.shortType() + ")", 200))
                .collect(joining(", ", "", topics.size() > LISTED ? ", ..." : ""));
        return new BadInputException(
                bag + ": " + problem + ". The bag has " + (topics.isEmpty() ? "no messages" : listed) + ".");
    }
}
