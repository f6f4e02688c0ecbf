package io.github.stbench.core.dataset;

import java.nio.file.Path;

public record ShiftFiles(Path root, String shiftId) {

    public Path robot() {
        return publicFolder().resolve("robot.json");
    }

    public Path camera() {
        return publicFolder().resolve("sensors/camera.json");
    }

    public Path poses() {
        return publicFolder().resolve("sensors/pose.jsonl");
    }

    public Path picture(int k) {
        return publicFolder().resolve("sensors/rgb").resolve(frameName(k) + ".jpg");
    }

    public Path detections() {
        return publicFolder().resolve("perception/oracle.jsonl");
    }

    public Path identities() {
        return privateFolder().resolve("perception_ids.jsonl");
    }

    public Path timeline() {
        return privateFolder().resolve("timeline.json");
    }

    public Path depth(int k) {
        return privateFolder().resolve("depth").resolve(frameName(k) + ".png");
    }

    public static String frameName(int k) {
        String digits = Integer.toString(k);
        return "0".repeat(Math.max(0, 6 - digits.length())) + digits;
    }

    private Path publicFolder() {
        return root.resolve("scripts").resolve(shiftId);
    }

    private Path privateFolder() {
        return root.resolve("private").resolve(shiftId);
    }
}
