package io.github.stbench.importer.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Writes ROS messages into a bag, with the rosbags library itself. */
public final class BagWriter {
    private static final String PYTHON = System.getenv().getOrDefault("STBENCH_TEST_PYTHON", "python3");
    private static final boolean AVAILABLE =
            CapturedCommand.run(List.of(PYTHON, "-c", "import rosbags")).succeeded();

    /** A recorder logs a message a while after its stamp, so a reader that takes the wrong time is found out. */
    private static final double LOGGING_DELAY_S = 0.25;

    public enum Storage {
        ROS1,
        SQLITE3,
        MCAP
    }

    private record Entry(String topic, String type, double time, Supplier<Map<String, Object>> fields) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Skips the test where rosbags is missing, unless {@code CI} is set. */
    public BagWriter() {
        assumeTrue(
                AVAILABLE || System.getenv("CI") != null,
                "needs the rosbags library in python3, or in the Python that STBENCH_TEST_PYTHON names");
    }

    /** The options that read a bag with the same Python. */
    public static SourceOptions options() {
        return Given.with(Given.NOTHING, BagOption.PYTHON, PYTHON);
    }

    /** Adds any message. Its fields are made when it is written; those left out are zero or empty. */
    public BagWriter add(String topic, String type, double time, Supplier<Map<String, Object>> fields) {
        entries.add(new Entry(topic, type.replace("/", "/msg/"), time, fields));
        return this;
    }

    public BagWriter remove(String topic) {
        entries.removeIf(entry -> entry.topic().equals(topic));
        return this;
    }

    public BagWriter transform(String topic, double time, String parent, String child, RigidTransform pose) {
        return add(
                topic,
                "tf2_msgs/TFMessage",
                time,
                () -> Map.of(
                        "transforms",
                        List.of(Map.of(
                                "header", RosFields.header(time, parent),
                                "child_frame_id", child,
                                "transform", RosFields.pose("translation", "rotation", pose)))));
    }

    public BagWriter odometry(String topic, double time, String parent, String child, RigidTransform pose) {
        return add(
                topic,
                "nav_msgs/Odometry",
                time,
                () -> Map.of(
                        "header", RosFields.header(time, parent),
                        "child_frame_id", child,
                        "pose", Map.of("pose", RosFields.pose("position", "orientation", pose))));
    }

    /** Adds a message that has a header, such as an image or a {@code CameraInfo}. */
    public BagWriter stamped(
            String topic, String type, double time, String frame, Supplier<Map<String, Object>> fields) {
        return add(topic, type, time, () -> RosFields.with(fields.get(), "header", RosFields.header(time, frame)));
    }

    /** Writes a bag into a folder, and gives its path. */
    public Path write(Storage storage, Path folder) throws IOException, InterruptedException {
        Path bag = Files.createDirectories(folder).resolve(storage == Storage.ROS1 ? "run.bag" : "run");
        Path messages = folder.resolve("messages.jsonl");
        Path script = folder.resolve("write_bag.py");
        try (var lines = Files.newBufferedWriter(messages);
                InputStream source = BagWriter.class.getResourceAsStream("write_bag.py")) {
            Files.copy(source, script);
            for (Entry entry :
                    entries.stream().sorted(comparingDouble(Entry::time)).toList()) {
                lines.write(Json.MAPPER.writeValueAsString(Map.of(
                        "topic", entry.topic(),
                        "type", entry.type(),
                        "logged", Math.round((entry.time() + LOGGING_DELAY_S) * 1e9),
                        "fields", entry.fields().get())));
                lines.newLine();
            }
        }
        String format = storage.name().toLowerCase(Locale.ROOT);
        Process writer = new ProcessBuilder(PYTHON, script.toString(), format, messages.toString(), bag.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(writer.getInputStream().readAllBytes(), UTF_8);
        assertThat(writer.waitFor()).as(output).isZero();
        Files.delete(messages);
        Files.delete(script);
        return bag;
    }
}
