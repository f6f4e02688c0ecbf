package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.scoring.Gold;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads cases from a dataset's folder. It keeps the last few shifts, which are most of the reading, while memory lasts. */
public final class CaseReader {
    private static final int SHIFTS_KEPT = 16;

    private final Path root;
    private final Map<String, SoftReference<StoredShift>> kept = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, SoftReference<StoredShift>> eldest) {
            return size() > SHIFTS_KEPT;
        }
    });

    public CaseReader(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /**
     * Reads a case's files and those of its shift.
     *
     * @throws BadInputException if any is missing or malformed, or they contradict each other
     */
    public Case read(CaseInfo info) {
        CaseFiles own = new CaseFiles(root, info.id());
        LocatedJson caseFile = JsonFiles.document(own.window());
        caseFile.get("script")
                .expect(caseFile.get("script").id().equals(info.shiftId()), info.shiftId() + ", as in the index");
        StoredShift shift = shift(info.shiftId());
        CaseWindow window = CaseWindow.read(caseFile, shift.timeline());

        Map<String, LocatedJson> questionRows = byQid(own.questions());
        Map<String, LocatedJson> goldRows = byQid(own.golds());
        List<CaseQuestion> questions = questionRows.values().stream()
                .map(row -> question(row, window, shift.rig().job()))
                .toList();
        requireIn(questionRows, goldRows, own.golds());
        requireIn(goldRows, questionRows, own.questions());
        Map<String, Gold> golds = goldRows.values().stream().map(Gold::read).collect(toMap(Gold::qid, gold -> gold));
        return new Case(
                info, shift.files(), shift.rig(), shift.timeline(), window, shift.frames(window), questions, golds);
    }

    static void requireGolds(CaseFiles files) {
        requireIn(byQid(files.questions()), byQid(files.golds()), files.golds());
    }

    private static void requireIn(Map<String, LocatedJson> rows, Map<String, LocatedJson> others, Path otherFile) {
        rows.forEach((qid, row) -> row.get("qid").require(others.containsKey(qid), "has no row in " + otherFile));
    }

    private static CaseQuestion question(LocatedJson row, CaseWindow window, JobSpec job) {
        QuestionLine line = row.bindExactly(QuestionLine.class);
        // Agents are told the job's families in advance. A built-in job may have gained one in a later official
        // release.
        row.get("template")
                .expect(
                        job.asksAnyOf(line.template())
                                || BuiltInRobots.doing(job.id()).isPresent(),
                        "one of the families that robot.json gives the job, " + String.join(", ", job.families()));
        return CaseQuestion.of(line, row, window);
    }

    private static Map<String, LocatedJson> byQid(Path file) {
        Map<String, LocatedJson> rows = new LinkedHashMap<>();
        for (LocatedJson row : JsonFiles.lines(file)) {
            row.get("qid").require(rows.put(row.get("qid").id(), row) == null, "repeats that of an earlier line");
        }
        return rows;
    }

    private StoredShift shift(String shiftId) {
        SoftReference<StoredShift> known = kept.get(shiftId);
        StoredShift shift = known == null ? null : known.get();
        if (shift == null) {
            shift = new StoredShift(new ShiftFiles(root, shiftId));
            kept.put(shiftId, new SoftReference<>(shift));
        }
        return shift;
    }
}
