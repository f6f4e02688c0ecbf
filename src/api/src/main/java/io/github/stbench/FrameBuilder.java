package io.github.stbench;

import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Frame}. Whatever is not set is that of a home helper waiting at the origin, facing east, in the dark.
 *
 * <pre>{@code
 * agent.observe(Frame.builder().pose(new Pose(1, 2, 0, 90)).image(picture).build());
 * }</pre>
 */
public final class FrameBuilder {
    private static final Lens HELPER_LENS = Lens.of(640, 480, 80);
    private static final double HELPER_CAMERA_HEIGHT = 1.3;
    private static final double HELPER_CAMERA_PITCH = -15;

    private int k;
    private LocalDateTime clock = LocalDateTime.of(2026, 1, 1, 8, 0);
    private Pose pose = new Pose(0, 0, 0, 0);
    private Vector3 velocity = new Vector3(0, 0, 0);
    private Status status = new Status("waiting", 0, Map.of());
    private Optional<String> subgoal = Optional.empty();
    private @Nullable Camera camera;
    private @Nullable LazyPicture picture;
    private boolean hasPicture = true;
    private Optional<Depth> depth = Optional.empty();
    private Optional<List<Detection>> detections = Optional.empty();

    FrameBuilder() {}

    /** Sets the step. */
    public FrameBuilder k(int k) {
        this.k = k;
        return this;
    }

    /** Sets the time. */
    public FrameBuilder clock(LocalDateTime clock) {
        this.clock = clock;
        return this;
    }

    /** Sets the pose. Unless {@link #camera} is set, the helper's camera goes along: 1.3 m up, tilted 15° down. */
    public FrameBuilder pose(Pose pose) {
        this.pose = pose;
        return this;
    }

    /** Sets the camera. */
    public FrameBuilder camera(Camera camera) {
        this.camera = camera;
        return this;
    }

    /** Sets the velocity, in metres a second. */
    public FrameBuilder velocity(double east, double north) {
        this.velocity = new Vector3(east, north, 0);
        return this;
    }

    /** Sets the status. */
    public FrameBuilder status(Status status) {
        this.status = status;
        return this;
    }

    /** Sets the subgoal. */
    public FrameBuilder subgoal(String subgoal) {
        this.subgoal = Optional.of(subgoal);
        return this;
    }

    /** Sets the picture. {@link Frame#image()} returns this very image, without JPEG's losses. */
    public FrameBuilder image(BufferedImage image) {
        this.picture = new LazyPicture.Drawn(image);
        return this;
    }

    /** Sets the picture from a copy of a JPEG file's bytes. */
    public FrameBuilder jpeg(byte[] jpeg) {
        this.picture = new LazyPicture.Compressed(jpeg.clone());
        return this;
    }

    /** Leaves the picture out, as in a run on other sensors alone. */
    public FrameBuilder withoutPicture() {
        this.hasPicture = false;
        return this;
    }

    /** Adds a depth image. */
    public FrameBuilder depth(Depth depth) {
        this.depth = Optional.of(depth);
        return this;
    }

    /** Adds a detector's findings. */
    public FrameBuilder detections(List<Detection> found) {
        this.detections = Optional.of(List.copyOf(found));
        return this;
    }

    /** The frame. */
    public Frame build() {
        Camera mounted = camera != null ? camera : helperCamera();
        Optional<LazyPicture> shown =
                hasPicture ? Optional.of(picture != null ? picture : black(mounted.lens())) : Optional.empty();
        return new BuiltFrame(k, clock, pose, mounted, velocity, status, subgoal, shown, depth, detections);
    }

    private Camera helperCamera() {
        Vector3 position = pose.position().atHeight(pose.z() + HELPER_CAMERA_HEIGHT);
        return new Camera(HELPER_LENS, position, pose.yawDeg(), HELPER_CAMERA_PITCH);
    }

    private static LazyPicture black(Lens lens) {
        return new LazyPicture.Drawn(new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_3BYTE_BGR));
    }
}
