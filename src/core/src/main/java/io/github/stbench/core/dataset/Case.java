package io.github.stbench.core.dataset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.Gold;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

    /**
     * Reads a case's files and those of its shift.
     *
     * @throws BadInputException if any is missing or malformed, or they contradict each other
     */
    public static Case read(Path root, CaseInfo info) {
        CaseFiles own = new CaseFiles(root, info.id());
        ShiftFiles shift = new ShiftFiles(root, info.script());
        Fields caseFile = JsonFiles.document(own.window());
        caseFile.get("script")
                .expect(caseFile.get("script").id().equals(info.script()), info.script() + ", as in the index");
        Timeline timeline = Timeline.read(shift.timeline());
        Window window = Window.read(caseFile, timeline);
        Rig rig = Rig.read(shift.robot(), shift.camera());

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
                info, shift, rig, timeline, window, keyframes(shift.poses(), window, rig.lens()), questions, golds);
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

    private static List<Keyframe> keyframes(Path file, Window window, Lens lens) {
        List<Fields> rows = JsonFiles.lines(file);
        for (int k = 0; k < Math.min(rows.size(), window.k1()); k++) {
            Fields number = rows.get(k).get("k");
            number.expect(number.integer() == k, k + ", since rows count up from 0");
        }
        if (rows.size() < window.k1()) {
            throw new BadInputException(file + ": the file ends after " + Text.count(rows.size(), "row")
                    + ", but the case needs " + window.k1() + "; restore it or fetch it again");
        }
        return rows.subList(window.k0(), window.k1()).stream()
                .map(row -> Keyframe.read(row, lens))
                .toList();
    }
}
