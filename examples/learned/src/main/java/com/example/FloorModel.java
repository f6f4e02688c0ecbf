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
import java.awt.Image;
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

    /** By the mean of each area, as in training. */
    private static ByteBuffer shrunk(BufferedImage picture) {
        BufferedImage small = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        small.getGraphics().drawImage(picture.getScaledInstance(WIDTH, HEIGHT, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        ByteBuffer bytes = ByteBuffer.allocate(3 * WIDTH * HEIGHT);
        for (int rgb : small.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH)) {
            bytes.put((byte) (rgb >> 16)).put((byte) (rgb >> 8)).put((byte) rgb);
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
