package io.github.stbench.core.dataset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.Gold;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A case, read and checked.
 *
 * @param keyframes one for each step
 * @param questions in asking order
 * @param golds by qid, one for each question
 */
public record Case(
        CaseInfo info,
        ShiftFiles files,
        Rig rig,
        Timeline timeline,
        Window window,
        List<Keyframe> keyframes,
        List<QuestionRow> questions,
        Map<String, Gold> golds) {

    /** Reads one case; a {@link CaseReader} is quicker for many. */
    public static Case read(Path root, CaseInfo info) {
        return new CaseReader(root).read(info);
    }

    static Case read(Path root, CaseInfo info, Supplier<Shift> itsShift) {
        CaseFiles own = new CaseFiles(root, info.id());
        Fields caseFile = JsonFiles.document(own.window());
        caseFile.get("script")
                .expect(caseFile.get("script").id().equals(info.script()), info.script() + ", as in the index");
        Shift shift = itsShift.get();
        Window window = Window.read(caseFile, shift.timeline());

        Map<String, Fields> questionRows = byQid(own.questions());
        Map<String, Fields> goldRows = byQid(own.golds());
        List<QuestionRow> questions = questionRows.values().stream()
                .map(row -> QuestionRow.read(row, window))
                .toList();
        questionRows.forEach(
                (qid, row) -> row.get("qid").require(goldRows.containsKey(qid), "has no row in " + own.golds()));
        goldRows.forEach((qid, row) ->
                row.get("qid").require(questionRows.containsKey(qid), "has no row in " + own.questions()));
        Map<String, Gold> golds = goldRows.values().stream().map(Gold::read).collect(toMap(Gold::qid, gold -> gold));
        return new Case(
                info, shift.files(), shift.rig(), shift.timeline(), window, shift.keyframes(window), questions, golds);
    }

    public Gold goldOf(QuestionRow question) {
        return requireNonNull(golds.get(question.qid()));
    }

    private static Map<String, Fields> byQid(Path file) {
        Map<String, Fields> rows = new LinkedHashMap<>();
        for (Fields row : JsonFiles.lines(file)) {
            row.get("qid").require(rows.put(row.get("qid").id(), row) == null, "repeats that of an earlier line");
        }
        return rows;
    }
}
