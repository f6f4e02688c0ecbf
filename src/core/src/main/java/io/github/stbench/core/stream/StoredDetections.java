package io.github.stbench.core.stream;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A shift's perfect detections, in an order and under keys of the case's own, so that neither tells which thing is which
 * from frame to frame.
 */
public final class StoredDetections {
    private final Path file;
    private final List<LocatedJson> rows;

    public StoredDetections(ShiftFiles shift) {
        file = shift.detections();
        if (!Files.exists(file)) {
            throw new BadInputException(
                    file
                            + ": the file is missing. An imported recording has no detections, so run it on its pictures; for another dataset, restore the file or fetch it again");
        }
        rows = JsonFiles.lines(file);
    }

    /** One for each frame, as the file holds them. */
    public List<DetectionLine> lines() {
        return rows.stream().map(row -> row.bind(DetectionLine.class)).toList();
    }

    public List<DetectionEntry> at(String caseId, int frameInShift, int step) {
        if (frameInShift >= rows.size()) {
            throw new BadInputException(
                    file + ": the file ends before frame " + frameInShift + "; restore it or fetch it again");
        }
        LocatedJson row = rows.get(frameInShift);
        row.get("k").expect(row.get("k").integer() == frameInShift, frameInShift + ", since rows count up from 0");
        List<DetectionEntry> sorted = row.get("detections").list().stream()
                .map(stored -> Map.entry(sortKey(stored), stored.bind(DetectionEntry.class)))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        return IntStream.range(0, sorted.size())
                .mapToObj(i ->
                        sorted.get(i).withKey(Sha256.hex(caseId, "d", step, i).substring(0, 8)))
                .toList();
    }

    /** The Python tool orders by the stored text, so this is taken before any number is respelt. */
    private static String sortKey(LocatedJson stored) {
        return PythonJson.dumps(stored.asObject().node().<ObjectNode>deepCopy().without("d"));
    }
}
