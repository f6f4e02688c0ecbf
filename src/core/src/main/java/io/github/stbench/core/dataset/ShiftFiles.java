package io.github.stbench.core.dataset;

import java.nio.file.Path;

/** Where a dataset keeps the files of one shift. */
public record ShiftFiles(Path root, String shiftId) {

    public Path robot() {
        return scriptFolder().resolve("robot.json");
    }

    public Path camera() {
        return scriptFolder().resolve("sensors/camera.json");
    }

    public Path poses() {
        return scriptFolder().resolve("sensors/pose.jsonl");
    }

    public Path picture(int k) {
        return scriptFolder().resolve("sensors/rgb").resolve(frameName(k) + ".jpg");
    }

    public Path detections() {
        return scriptFolder().resolve("perception/oracle.jsonl");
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

    private Path scriptFolder() {
        return root.resolve("scripts").resolve(shiftId);
    }

    private Path privateFolder() {
        return root.resolve("private").resolve(shiftId);
    }
}
