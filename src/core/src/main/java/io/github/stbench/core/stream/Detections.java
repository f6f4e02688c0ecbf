package io.github.stbench.core.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A shift's perfect detections, in an order and under keys of the case's own, so that neither tells which thing is which
 * from frame to frame.
 */
public final class Detections {
    private final Path file;
    private final List<Fields> rows;

    public Detections(ShiftFiles shift) {
        file = shift.detections();
        rows = JsonFiles.lines(file);
    }

    /** One for each frame, as the file holds them. */
    public List<Fields> stored() {
        return rows;
    }

    /** As a case delivers them. */
    public List<JsonNode> at(String caseId, int keyframe, int step) {
        if (keyframe >= rows.size()) {
            throw new BadInputException(
                    file + ": the file ends before frame " + keyframe + "; restore it or fetch it again");
        }
        Fields row = rows.get(keyframe);
        row.get("k").expect(row.get("k").integer() == keyframe, keyframe + ", since rows count up from 0");
        List<ObjectNode> sorted = row.get("detections").list().stream()
                .map(detection ->
                        detection.asObject().node().<ObjectNode>deepCopy().<ObjectNode>without("d"))
                .map(detection -> Map.entry(PythonJson.dumps(detection), detection))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        return IntStream.range(0, sorted.size())
                .<JsonNode>mapToObj(i ->
                        sorted.get(i).put("d", Sha256.hex(caseId, "d", step, i).substring(0, 8)))
                .toList();
    }
}
