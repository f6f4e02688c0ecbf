package io.github.stbench.importer.source.bag;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import java.util.List;
import java.util.Optional;

/** What {@code bag_messages.py} sends. Times are header stamps, in seconds. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = BagMessage.Topic.class, name = "topic"),
    @JsonSubTypes.Type(value = BagMessage.Image.class, name = "image"),
    @JsonSubTypes.Type(value = BagMessage.CameraInfo.class, name = "camera_info"),
    @JsonSubTypes.Type(value = BagMessage.Link.class, name = "link")
})
sealed interface BagMessage {

    record Topic(String name, String type) implements BagMessage {
        /** Up to and including the last slash. */
        static String namespace(String topic) {
            return topic.substring(0, topic.lastIndexOf('/') + 1);
        }

        /** Such as {@code Odometry}. */
        String shortType() {
            return type.substring(type.lastIndexOf('/') + 1);
        }
    }

    /**
     * A raw or a compressed image, without its data.
     *
     * @param key the time of logging, a slash and the stamp
     * @param encoding a compressed image's format
     */
    record Image(
            String topic,
            String key,
            double time,
            String frame,
            boolean compressed,
            String encoding,
            boolean bigEndian,
            int width,
            int height,
            int step)
            implements BagMessage {

        static String stamp(String key) {
            return key.substring(key.indexOf('/') + 1);
        }

        /** The encoding that a compressed image had before, where its format says so. */
        String rawEncoding() {
            return encoding.split(";", -1)[0].strip();
        }

        String rawTopic() {
            return topic.replaceFirst("/compressed(Depth)?$", "");
        }
    }

    /**
     * A {@code sensor_msgs/CameraInfo}.
     *
     * @param region the left, top, width and height of the part of the sensor that is read out
     */
    record CameraInfo(
            String topic,
            int width,
            int height,
            String model,
            List<Integer> binning,
            List<Integer> region,
            List<Double> d,
            List<Double> k,
            List<Double> p)
            implements BagMessage {}

    /**
     * A frame's pose in its parent frame.
     *
     * @param child empty for a pose message, which does not say what it is the pose of
     */
    record Link(String topic, double time, String parent, String child, List<Double> position, List<Double> rotation)
            implements BagMessage {

        /** None where the numbers are no pose, as from a tracker that is lost. */
        Optional<RigidTransform> pose() {
            Vector3 origin = new Vector3(position.get(0), position.get(1), position.get(2));
            try {
                return Optional.of(RigidTransform.ofQuaternion(
                                origin, rotation.get(0), rotation.get(1), rotation.get(2), rotation.get(3)))
                        .filter(pose -> Double.isFinite(origin.length()));
            } catch (IllegalArgumentException notARotation) {
                return Optional.empty();
            }
        }
    }
}
