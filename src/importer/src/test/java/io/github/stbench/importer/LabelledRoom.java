package io.github.stbench.importer;

import io.github.stbench.Vector3;
import io.github.stbench.core.json.Json;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RigidTransform;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A red box and a flat green mat, which the camera passes, turning from one to the other. */
public final class LabelledRoom {
    static final BoxRoom.Box BOX = new BoxRoom.Box(1.6, 1.9, 0.9, 1.2, 0, 0.3, 0xd02020);
    static final BoxRoom.Box MAT = new BoxRoom.Box(1.6, 2, -1.3, -0.9, 0, 0.002, 0x20a040);

    public static final String LABELS =
            "{\"things\": [" + label("The Red\u00a0Box", BOX, 1) + ", " + label("green mat", MAT, 23) + "]}";

    private LabelledRoom() {}

    public static RecordingWriter film() {
        return BoxRoom.with(BOX, MAT).film(LabelledRoom::sweep, pose -> pose);
    }

    static RigidTransform sweep(double time) {
        return BoxRoom.camera(0.4 + 0.05 * time, 0.6 - 0.12 * time, 1.1, 35 - 7.5 * time, -35, 3);
    }

    static String label(String name, BoxRoom.Box thing, int frame) {
        PosedLens camera = PosedLens.of(BoxRoom.LENS, sweep(0.1 + 0.4 * frame));
        List<PosedLens.Projection> corners = IntStream.range(0, 8)
                .mapToObj(i -> camera.project(new Vector3(
                                i % 2 == 0 ? thing.x0() : thing.x1(),
                                i / 2 % 2 == 0 ? thing.y0() : thing.y1(),
                                i < 4 ? thing.z0() : thing.z1()))
                        .orElseThrow())
                .toList();
        DoubleSummaryStatistics us =
                corners.stream().mapToDouble(PosedLens.Projection::u).summaryStatistics();
        DoubleSummaryStatistics vs =
                corners.stream().mapToDouble(PosedLens.Projection::v).summaryStatistics();
        return Json.line(Map.of(
                "name", name, "frame", frame, "box", List.of(us.getMin(), vs.getMin(), us.getMax(), vs.getMax())));
    }
}
