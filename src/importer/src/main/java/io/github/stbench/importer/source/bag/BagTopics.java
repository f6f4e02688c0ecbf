package io.github.stbench.importer.source.bag;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.BagMessage.Topic;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The topics to read, as the user named them or as they were found.
 *
 * @param transforms {@code /tf} and {@code /tf_static}
 * @param poses the pose topic that the user named, or else every odometry topic
 */
record BagTopics(CameraTopics colour, CameraTopics depth, List<String> transforms, List<String> poses) {
    private static final Set<String> POSE_TYPES =
            Set.of("Odometry", "PoseStamped", "PoseWithCovarianceStamped", "TransformStamped");

    /** A camera's image topic, with its first image, and its {@code camera_info} topic. */
    record CameraTopics(ImagePayload first, Optional<String> info) {
        String images() {
            return first.message().topic();
        }
    }

    static BagTopics choose(BagContents contents, SourceOptions options) {
        ImagePayload colour = images(
                contents,
                options,
                BagOption.COLOUR_TOPIC,
                "pictures",
                image -> !DepthDecoder.isDepth(image),
                image -> !image.rawEncoding().matches("mono8|8UC1"));
        ImagePayload depth = images(
                contents,
                options,
                BagOption.DEPTH_TOPIC,
                "depth images",
                DepthDecoder::isDepth,
                image -> image.topic().contains("depth"));
        return new BagTopics(
                new CameraTopics(colour, info(contents, options, BagOption.COLOUR_INFO_TOPIC, colour)),
                new CameraTopics(depth, info(contents, options, BagOption.DEPTH_INFO_TOPIC, depth)),
                transforms(contents, colour.message().topic()),
                contents.named(options, BagOption.POSE_TOPIC, contents.ofType(POSE_TYPES))
                        .map(List::of)
                        .orElseGet(() -> contents.ofType(Set.of("Odometry"))));
    }

    List<String> all() {
        return Stream.of(
                        Stream.of(colour.images(), depth.images()),
                        colour.info().stream(),
                        depth.info().stream(),
                        transforms.stream(),
                        poses.stream())
                .flatMap(names -> names)
                .toList();
    }

    /** Among several topics that suit, takes a likely one if there is only one, and a raw one before its compressed twin. */
    private static ImagePayload images(
            BagContents contents,
            SourceOptions options,
            BagOption option,
            String what,
            Predicate<BagMessage.Image> suits,
            Predicate<BagMessage.Image> likely) {
        List<BagMessage.Image> suitable = contents.firstImages().stream()
                .map(ImagePayload::message)
                .filter(suits)
                .toList();
        String chosen = contents.named(options, option, names(suitable)).orElseGet(() -> {
            List<String> found = names(preferring(preferring(suitable, likely), image -> !isTwin(image, suitable)));
            if (found.isEmpty()) {
                throw contents.missing("no topic holds " + what + "; record one");
            }
            if (found.size() > 1) {
                throw new BadInputException(contents.bag() + ": several topics hold " + what + "; name one with "
                        + option.flag() + ": " + Text.printable(String.join(", ", found)));
            }
            return found.get(0);
        });
        return contents.firstImages().stream()
                .filter(image -> image.message().topic().equals(chosen))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isTwin(BagMessage.Image image, List<BagMessage.Image> all) {
        return !image.rawTopic().equals(image.topic()) && names(all).contains(image.rawTopic());
    }

    /** By ROS's convention, it is beside the raw image topic. */
    private static Optional<String> info(
            BagContents contents, SourceOptions options, BagOption option, ImagePayload image) {
        List<String> infos = contents.ofType(Set.of("CameraInfo"));
        String beside = Topic.namespace(image.message().rawTopic()) + "camera_info";
        return contents.named(options, option, infos)
                .or(() -> Optional.of(beside).filter(infos::contains));
    }

    /** Robots that share a bag use the same names for their frames, so only the camera's robot counts. */
    private static List<String> transforms(BagContents contents, String cameraTopic) {
        List<String> all = preferring(
                contents.ofType(Set.of("TFMessage", "tfMessage")), name -> name.matches("(.*/)?tf(_static)?"));
        return preferring(all, name -> cameraTopic.startsWith(Topic.namespace(name)));
    }

    /** Those that pass a test, or all if none does. */
    private static <T> List<T> preferring(List<T> all, Predicate<T> test) {
        return all.stream().anyMatch(test) ? all.stream().filter(test).toList() : all;
    }

    private static List<String> names(List<BagMessage.Image> images) {
        return images.stream().map(BagMessage.Image::topic).toList();
    }
}
