package io.github.stbench.cli;

import io.github.stbench.core.UserPath;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.SourceOptions;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class RecordingOptions {

    @Option(
            names = "--intrinsics",
            paramLabel = "FX,FY,CX,CY",
            description = "The colour camera's, in pixels, where the recording has none.")
    private @Nullable String intrinsics;

    @Option(
            names = "--distortion",
            paramLabel = "K1,K2,P1,P2[,K3]",
            description = "That lens's distortion, as OpenCV states it.")
    private @Nullable String distortion;

    @Option(
            names = "--depth-scale",
            paramLabel = "UNITS",
            description = "Depth units in a metre; 5000 for TUM and 1000 for the others by default.")
    private @Nullable Double depthScale;

    @Option(
            names = "--colour-topic",
            paramLabel = "TOPIC",
            description = "A bag's pictures, if it has several such topics.")
    private @Nullable String colourTopic;

    @Option(names = "--depth-topic", paramLabel = "TOPIC", description = "A bag's depth images, likewise.")
    private @Nullable String depthTopic;

    @Option(
            names = "--colour-info-topic",
            paramLabel = "TOPIC",
            description = "The pictures' camera_info, if it is not beside them.")
    private @Nullable String colourInfoTopic;

    @Option(
            names = "--depth-info-topic",
            paramLabel = "TOPIC",
            description = "The depth images' camera_info, likewise.")
    private @Nullable String depthInfoTopic;

    @Option(
            names = "--pose-topic",
            paramLabel = "TOPIC",
            description = "Poses or odometry, for a bag whose /tf does not reach the world.")
    private @Nullable String poseTopic;

    @Option(
            names = "--world-frame",
            paramLabel = "FRAME",
            description = "The fixed frame of /tf; map, else odom, by default.")
    private @Nullable String worldFrame;

    @Option(
            names = "--base-frame",
            paramLabel = "FRAME",
            description = "The robot's frame; base_footprint, else base_link, by default.")
    private @Nullable String baseFrame;

    @Option(
            names = "--colour-frame",
            paramLabel = "FRAME",
            description = "The pictures' optical frame, if their frame_id is another.")
    private @Nullable String colourFrame;

    @Option(names = "--depth-frame", paramLabel = "FRAME", description = "The depth images' optical frame, likewise.")
    private @Nullable String depthFrame;

    @Option(names = "--python", paramLabel = "PROGRAM", description = "A Python that has rosbags; python3 by default.")
    private @Nullable String python;

    SourceOptions source() {
        Map<BagOption, @Nullable String> bag = new EnumMap<>(BagOption.class);
        bag.put(BagOption.COLOUR_TOPIC, colourTopic);
        bag.put(BagOption.DEPTH_TOPIC, depthTopic);
        bag.put(BagOption.COLOUR_INFO_TOPIC, colourInfoTopic);
        bag.put(BagOption.DEPTH_INFO_TOPIC, depthInfoTopic);
        bag.put(BagOption.POSE_TOPIC, poseTopic);
        bag.put(BagOption.WORLD_FRAME, worldFrame);
        bag.put(BagOption.BASE_FRAME, baseFrame);
        bag.put(BagOption.COLOUR_FRAME, colourFrame);
        bag.put(BagOption.DEPTH_FRAME, depthFrame);
        bag.put(BagOption.PYTHON, python == null ? null : UserPath.expand(python));
        bag.values().removeIf(Objects::isNull);
        return new SourceOptions(
                Optional.ofNullable(intrinsics).map(Intrinsics::parse),
                Optional.ofNullable(distortion).map(Distortion::parse),
                Optional.ofNullable(depthScale),
                bag);
    }
}
