package io.github.stbench.core.dataset;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.format.CaseHeader;
import io.github.stbench.core.dataset.format.DetectionIdsLine;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.dataset.format.FloorSurveyFile;
import io.github.stbench.core.dataset.format.IndexEntry;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.GoldLine;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes one shift and its cases into a dataset's folder. An index entry is written after the files it stands for, so write
 * the frames first, then the shift, then its cases. Frames may be written from several threads.
 */
public record ShiftWriter(ShiftFiles files) {

    /** The id has 16 lower-case hex digits. */
    public ShiftWriter(Path root, String shiftId) {
        this(new ShiftFiles(root, shiftId));
    }

    public void writePicture(int k, byte[] jpeg) {
        Disk.write(files.picture(k), jpeg);
    }

    public void writeDepth(int k, byte[] png) {
        Disk.write(files.depth(k), png);
    }

    /** Only the {@code detections} channel and the validity check need these. */
    public void writeDetections(List<DetectionLine> detections, List<DetectionIdsLine> identities) {
        Disk.write(files.detections(), Json.lines(detections));
        Disk.write(files.identities(), Json.lines(identities));
    }

    public void writeRig(RobotRig rig) {
        Disk.write(files.robot(), Json.line(rig.json()) + "\n");
        Disk.write(files.camera(), Json.document(rig.calibration()));
    }

    public void writeShift(RobotRig rig, List<PoseLine> poses, TimelineFile timeline) {
        writeRig(rig);
        Disk.write(files.poses(), Json.lines(poses));
        Disk.write(files.timeline(), Json.line(timeline) + "\n");
        Disk.write(CaseIndex.entry(files.root(), files.shiftId()), Json.document(IndexEntry.OfShift.of(timeline)));
    }

    public void writeSurvey(String caseId, FloorSurveyFile survey) {
        Disk.write(new CaseFiles(files.root(), caseId).survey(), Json.line(survey) + "\n");
    }

    public void writeCase(CaseHeader header, List<QuestionLine> questions, List<GoldLine> golds) {
        CaseFiles own = new CaseFiles(files.root(), requireNonNull(header.id()));
        Disk.write(own.window(), Json.document(header));
        Disk.write(own.questions(), Json.lines(questions));
        Disk.write(own.golds(), Json.lines(golds));
        Disk.write(CaseIndex.entry(files.root(), own.id()), Json.document(IndexEntry.OfCase.of(header)));
    }
}
