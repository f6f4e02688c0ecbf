package io.github.stbench.importer.source.bag;

import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.TransformLog.Edge;
import io.github.stbench.importer.source.timing.MatchedFrame;
import io.github.stbench.importer.source.timing.PoseLookup;
import io.github.stbench.importer.source.timing.RecordingPoses;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds where a bag's cameras and base were in its world, from its transforms or a pose topic. */
final class BagPoses {
    /** Best first: odometry drifts, and a map does not. */
    private static final List<String> WORLDS = List.of("map", "world", "odom", "odom_combined");

    private static final List<String> BASES = List.of("base_footprint", "base_link");
    private static final Vector3 Z = new Vector3(0, 0, 1);

    private final BagContents contents;
    private final BagTopics topics;
    private final SourceOptions options;
    private final TransformLog log;
    private final TransformFrameTree tree;
    private final String camera;
    private final String depthCamera;

    BagPoses(BagContents contents, BagTopics topics, SourceOptions options, TransformLog log) {
        this.contents = contents;
        this.topics = topics;
        this.options = options;
        this.log = log;
        this.tree = new TransformFrameTree(log, topics.transforms());
        this.camera = named(BagOption.COLOUR_FRAME).orElse(frameOf(topics.colour()));
        this.depthCamera = named(BagOption.DEPTH_FRAME)
                .orElse(frameOf(topics.depth()).equals(frameOf(topics.colour())) ? camera : frameOf(topics.depth()));
    }

    /** Whether the depth images are taken from the colour camera's place, as registered ones are. */
    boolean camerasCoincide() {
        return camera.equals(depthCamera);
    }

    RecordingPoses find() {
        PoseLookup colour = cameraInWorld();
        PoseLookup depth = tree.between(connected(depthCamera, camera, BagOption.DEPTH_FRAME), camera)
                .then(colour);
        Optional<PoseLookup> base = named(BagOption.BASE_FRAME)
                .map(name -> connected(name, camera, BagOption.BASE_FRAME))
                .or(() -> tree.find(camera, BASES))
                .filter(frame -> !frame.equals(camera) && !frame.equals(depthCamera))
                .map(frame -> tree.between(frame, camera).then(colour));
        return new RecordingPoses(colour, depth, base, Text.printable(log.coverage()));
    }

    /** Simulators often stamp images with the camera's body frame, whose z points up and not out of the lens. */
    void requireOpticalAxes(MatchedFrame frame) {
        frame.base().map(base -> base.turn(Z)).ifPresent(up -> {
            requireNotUpward(frame.colourPose(), up, camera, BagOption.COLOUR_FRAME);
            requireNotUpward(frame.depthPose(), up, depthCamera, BagOption.DEPTH_FRAME);
        });
    }

    private void requireNotUpward(RigidTransform pose, Vector3 up, String frame, BagOption option) {
        if (pose.turn(Z).dot(up) > Math.cos(Math.toRadians(50))) {
            throw error("the z axis of the images' frame \"" + frame + "\" points up, so it is not an optical frame (x"
                    + " right, y down, z forward); name that with " + option.flag() + ". " + framesAround(camera));
        }
    }

    private PoseLookup cameraInWorld() {
        if (options.get(BagOption.POSE_TOPIC).isEmpty()) {
            Optional<String> world = named(BagOption.WORLD_FRAME)
                    .or(() -> tree.find(camera, WORLDS))
                    .filter(frame -> tree.around(camera).contains(frame) && tree.moves(camera, frame));
            if (world.isPresent()) {
                return tree.between(camera, world.get());
            }
        }
        if (topics.poses().size() != 1) {
            String wanted = named(BagOption.WORLD_FRAME).orElse("map, world or odom");
            throw contents.missing(Text.printable("no moving transform leads from the camera's frame \"" + camera
                    + "\" to " + wanted + "; record /tf and /tf_static, or name a frame with "
                    + BagOption.WORLD_FRAME.flag() + " or a topic with " + BagOption.POSE_TOPIC.flag() + ". "
                    + framesAround(camera)));
        }
        return throughPoseTopic(topics.poses().get(0));
    }

    private PoseLookup throughPoseTopic(String topic) {
        List<Edge> edges =
                log.edges().stream().filter(edge -> edge.topic().equals(topic)).toList();
        if (edges.size() != 1) {
            throw error(topic + (edges.isEmpty() ? " holds no valid pose" : " holds poses in several frames")
                    + "; name another topic with " + BagOption.POSE_TOPIC.flag());
        }
        Edge edge = edges.get(0);
        String body = Optional.of(edge.child())
                .filter(child -> !child.isEmpty())
                .or(() -> named(BagOption.BASE_FRAME))
                .or(() -> tree.find(camera, List.of("base_link", "base_footprint")))
                .orElseThrow(() -> error(topic + " does not say what it is the pose of; name that frame with "
                        + BagOption.BASE_FRAME.flag() + ". " + framesAround(camera)));
        if (!tree.around(camera).contains(body)) {
            throw error(topic + " is the pose of \"" + body + "\", but no transform leads from there to the camera's"
                    + " frame \"" + camera + "\"; record /tf_static too. " + framesAround(camera));
        }
        String world = named(BagOption.WORLD_FRAME)
                .map(name -> connected(name, edge.parent(), BagOption.WORLD_FRAME))
                .or(() -> tree.find(edge.parent(), List.of("map")))
                .orElse(edge.parent());
        return tree.between(camera, body).then(log.poses(edge)).then(tree.between(edge.parent(), world));
    }

    private String connected(String frame, String other, BagOption option) {
        if (!tree.around(other).contains(frame)) {
            throw error("no transform leads from \"" + frame + "\" to \"" + other + "\"; record /tf and /tf_static, or"
                    + " name another frame with " + option.flag() + ". " + framesAround(other));
        }
        return frame;
    }

    private String framesAround(String frame) {
        Set<String> connected = tree.around(frame);
        List<String> others = tree.frames().stream()
                .filter(other -> !connected.contains(other))
                .toList();
        return "Connected frames: " + Text.oneLine(String.join(", ", connected), 600)
                + (others.isEmpty() ? "" : ". Other frames: " + Text.oneLine(String.join(", ", others), 600));
    }

    private Optional<String> named(BagOption option) {
        return options.get(option).map(TransformLog::frameName);
    }

    private static String frameOf(BagTopics.CameraTopics topics) {
        return TransformLog.frameName(topics.first().message().frame());
    }

    private BadInputException error(String problem) {
        return new BadInputException(contents.bag() + ": " + Text.printable(problem));
    }
}
