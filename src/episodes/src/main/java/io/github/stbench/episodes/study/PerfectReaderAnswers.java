package io.github.stbench.episodes.study;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.Answer;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.episodes.drive.ReaderFlaws;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.simulator.validity.CaseUnderCheck;
import io.github.stbench.simulator.validity.DepthSource;
import io.github.stbench.simulator.validity.QuestionUnderCheck;
import io.github.stbench.simulator.validity.ShiftDetectionsLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Readers' answers to some of the helper's cases. Each shift is taken in once, for all of them. */
final class PerfectReaderAnswers {
    private PerfectReaderAnswers() {}

    static Map<ReaderFlaws, List<ScoreRow>> graded(
            Set<ReaderFlaws> readers,
            DepthSource depths,
            Dataset dataset,
            List<CaseInfo> cases,
            ProgressListener progress) {
        Map<ReaderFlaws, List<ScoreRow>> rows = new HashMap<>();
        Map<String, List<CaseInfo>> shifts =
                cases.stream().collect(groupingBy(CaseInfo::shiftId, TreeMap::new, toList()));
        int done = 0;
        for (List<CaseInfo> shift : shifts.values()) {
            List<CaseUnderCheck> checkedCases = shift.stream()
                    .map(info -> CaseUnderCheck.of(dataset.read(info), dataset.root()))
                    .toList();
            var receiver = new ShiftDetectionsLoader(checkedCases, HelperDimensions.SCHEDULE, depths);
            for (CaseUnderCheck checkedCase : checkedCases) {
                ReaderMemory whole = receiver.receive(checkedCase);
                readers.forEach(reader -> rows.computeIfAbsent(reader, first -> new ArrayList<>())
                        .addAll(graded(reader, checkedCase, whole)));
            }
            progress.report("reading", ++done, shifts.size(), "shifts");
        }
        return rows;
    }

    private static List<ScoreRow> graded(ReaderFlaws reader, CaseUnderCheck checkedCase, ReaderMemory whole) {
        SeededRandom random =
                SeededRandom.of("misses", checkedCase.source().info().id());
        ReaderMemory perceived = new ReaderMemory(
                whole.log(),
                whole.frames().stream()
                        .map(frame -> reader.perceive(frame, random))
                        .toList(),
                whole.map(),
                ReaderMemory.Tracking.BY_IDENTITY);
        return checkedCase.items().parallelStream()
                .map(item -> graded(reader, item, perceived))
                .toList();
    }

    private static ScoreRow graded(ReaderFlaws reader, QuestionUnderCheck item, ReaderMemory perceived) {
        QuestionFamily family = OptionValueParser.pick(
                "family", item.gold().labels().family(), HelperDimensions.SCHEDULE.families(), QuestionFamily::name);
        Answer read = family.read(
                item.slots(), reader.recall(perceived, item.row().step()), HelperDimensions.SCHEDULE.tolerances());
        Answer given = reader.errors().addTo(read, SeededRandom.of("flaw", item.key()));
        return ScoreRow.of(
                item.source(), item.row().when(), item.gold(), item.gold().grade(given));
    }
}
