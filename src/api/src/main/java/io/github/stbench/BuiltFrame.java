package io.github.stbench;

import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.Optional;

record BuiltFrame(
        int k,
        LocalDateTime clock,
        Pose pose,
        Camera camera,
        Vector3 velocity,
        Status status,
        Optional<String> subgoal,
        LazyPicture picture)
        implements Frame {

    @Override
    public BufferedImage image() {
        return picture.image();
    }

    @Override
    public byte[] jpeg() {
        return picture.jpeg();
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
