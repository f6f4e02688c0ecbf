package io.github.stbench;

import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

record BuiltFrame(
        int k,
        LocalDateTime clock,
        Pose pose,
        Camera camera,
        Vector3 velocity,
        Status status,
        Optional<String> subgoal,
        Optional<LazyPicture> picture,
        Optional<Depth> measured,
        Optional<List<Detection>> detected)
        implements Frame {

    @Override
    public BufferedImage image() {
        return picture.orElseThrow(() -> lacks(Sensor.PICTURE)).image();
    }

    @Override
    public byte[] jpeg() {
        return picture.orElseThrow(() -> lacks(Sensor.PICTURE)).jpeg();
    }

    @Override
    public boolean has(Sensor sensor) {
        return switch (sensor) {
            case PICTURE -> picture.isPresent();
            case DEPTH -> measured.isPresent();
            case DETECTIONS -> detected.isPresent();
        };
    }

    @Override
    public Depth depth() {
        return measured.orElseThrow(() -> lacks(Sensor.DEPTH));
    }

    @Override
    public List<Detection> detections() {
        return detected.orElseThrow(() -> lacks(Sensor.DETECTIONS));
    }

    static IllegalStateException lacks(Sensor sensor) {
        return new IllegalStateException("this frame has no " + sensor
                + "; add it to the run's sensors, or ask frame.has(Sensor." + sensor + ") first");
    }

    @Override
    public String header() {
        return FrameHeader.of(this);
    }

    @Override
    public String toString() {
        return header();
    }
}
