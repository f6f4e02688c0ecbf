package com.example;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Frame;
import io.github.stbench.Params;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Map;

/** Loads the network once for a run, and lends it to each case's agent. */
public final class FloorModel implements AgentFactory {
    private static final int WIDTH = 336;
    private static final int HEIGHT = 252;

    private final OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    private final OrtSession network;

    public FloorModel(Params params) throws OrtException {
        network = runtime.createSession(params.text("model").orElse("floor.onnx"));
    }

    @Override
    public Agent create() {
        return new LearnedAgent(this);
    }

    FloorView look(Frame frame) throws OrtException {
        try (OnnxTensor rgb = OnnxTensor.createTensor(
                        runtime, shrunk(frame.image()), new long[] {HEIGHT, WIDTH, 3}, OnnxJavaType.UINT8);
                OrtSession.Result result = network.run(Map.of("rgb", rgb))) {
            return new FloorView(frame.camera(), ((float[][][][]) result.get(0).getValue())[0][0]);
        }
    }

    /** By the mean of each area, as in training. AWT's own scaling would ask for a display. */
    private static ByteBuffer shrunk(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        if (width < WIDTH || height < HEIGHT) {
            throw new IllegalArgumentException("the network needs pictures of " + WIDTH + " by " + HEIGHT + " or more");
        }
        int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
        int[] sums = new int[3 * WIDTH * HEIGHT];
        int[] counts = new int[WIDTH * HEIGHT];
        for (int i = 0; i < pixels.length; i++) {
            int area = (int) ((i / width + 0.5) * HEIGHT / height) * WIDTH + (int) ((i % width + 0.5) * WIDTH / width);
            counts[area]++;
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * area + channel] += (pixels[i] >> (16 - 8 * channel)) & 255;
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(sums.length);
        for (int i = 0; i < sums.length; i++) {
            bytes.put((byte) Math.round((float) sums[i] / counts[i / 3]));
        }
        return bytes.flip();
    }

    @Override
    public void close() {
        try {
            network.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }
}
