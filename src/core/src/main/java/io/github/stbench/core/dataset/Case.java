package io.github.stbench.core.dataset;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.Gold;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A case, read and checked.
 *
 * @param frames in order, from the case's first
 * @param questions in asking order
 * @param golds by qid, one for each question
 */
public record Case(
        CaseInfo info,
        ShiftFiles files,
        RobotRig rig,
        ShiftFrameAndTaskTimes timeline,
        CaseWindow window,
        List<StoredFrame> frames,
        List<CaseQuestion> questions,
        Map<String, Gold> golds) {

    public static Case read(Path root, CaseInfo info) {
        return new CaseReader(root).read(info);
    }

    /** Refuses a frame whose picture or depth image is absent. */
    public void requireImage(int k, Path image) {
        if (!Files.isRegularFile(image)) {
            throw JsonFiles.lines(files.poses())
                    .get(k)
                    .get("k")
                    .problem("is a frame whose image " + image + " is missing; restore it or fetch it again");
        }
    }

    public Gold goldOf(CaseQuestion question) {
        return requireNonNull(golds.get(question.qid()));
    }
}
