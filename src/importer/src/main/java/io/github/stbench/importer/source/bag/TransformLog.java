package io.github.stbench.importer.source.bag;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Disk;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.timing.PoseLookup;
import io.github.stbench.importer.source.timing.Trajectory;
import io.github.stbench.importer.source.timing.Trajectory.TimedPose;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The poses that a bag holds, kept on disk. Which of them lead to the camera is known only at the end, and hours of a
 * robot's joints would not fit in memory.
 */
final class TransformLog implements AutoCloseable {

    /** The poses of one frame in another that one topic gives. Frames' names have no leading slash, as in tf2. */
    record Edge(String topic, String parent, String child) {
        boolean isFixed() {
            return topic.endsWith("tf_static");
        }
    }

    private final Path file;
    private final DataOutputStream output;
    private final Map<Edge, Integer> numbers = new LinkedHashMap<>();
    private final Map<Edge, RigidTransform> fixed = new HashMap<>();
    private final Map<Edge, Trajectory> loaded = new HashMap<>();
    private long count;

    TransformLog(Path file) {
        this.file = file;
        try {
            output = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    static String frameName(String name) {
        return name.startsWith("/") ? name.substring(1) : name;
    }

    void add(BagMessage.Link link) {
        Edge edge = new Edge(link.topic(), frameName(link.parent()), frameName(link.child()));
        link.pose().ifPresent(pose -> {
            int number = numbers.computeIfAbsent(edge, unseen -> numbers.size());
            if (edge.isFixed()) {
                fixed.put(edge, pose);
            } else {
                write(number, TimedPose.of(link.time(), pose));
            }
        });
    }

    List<Edge> edges() {
        return List.copyOf(numbers.keySet());
    }

    /** From the child frame to the parent. Call this once all has been added. */
    PoseLookup poses(Edge edge) {
        return edge.isFixed()
                ? PoseLookup.fixed(requireNonNull(fixed.get(edge)))
                : loaded.computeIfAbsent(edge, this::read);
    }

    /** The times that the moving edges asked for so far cover, in words. */
    String coverage() {
        return loaded.entrySet().stream()
                .map(each -> each.getKey().topic() + " has " + each.getKey().child() + " in "
                        + each.getKey().parent() + " for " + each.getValue().span())
                .sorted()
                .collect(joining(", "));
    }

    @Override
    public void close() {
        try {
            output.close();
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    private void write(int number, TimedPose sample) {
        try {
            output.writeInt(number);
            for (double value : new double[] {sample.time(), sample.x(), sample.y(), sample.z()}) {
                output.writeDouble(value);
            }
            for (float value : new float[] {sample.qx(), sample.qy(), sample.qz(), sample.qw()}) {
                output.writeFloat(value);
            }
            count++;
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    private Trajectory read(Edge edge) {
        int wanted = requireNonNull(numbers.get(edge));
        List<TimedPose> samples = new ArrayList<>();
        byte[] entry = new byte[Integer.BYTES + 4 * Double.BYTES + 4 * Float.BYTES];
        try (var input = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            output.flush();
            for (long index = 0; index < count; index++) {
                input.readFully(entry);
                ByteBuffer values = ByteBuffer.wrap(entry);
                if (values.getInt() == wanted) {
                    samples.add(new TimedPose(
                            values.getDouble(),
                            values.getDouble(),
                            values.getDouble(),
                            values.getDouble(),
                            values.getFloat(),
                            values.getFloat(),
                            values.getFloat(),
                            values.getFloat()));
                }
            }
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        return new Trajectory(samples);
    }
}
