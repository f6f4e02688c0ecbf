package io.github.stbench.episodes.study;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.Answer;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.episodes.drive.AnswerNoise;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.simulator.validity.CaseUnderCheck;
import io.github.stbench.simulator.validity.DepthSource;
import io.github.stbench.simulator.validity.QuestionUnderCheck;
import io.github.stbench.simulator.validity.ShiftDetectionsLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The perfect reader's answers to some of the helper's cases. They are worked out once, and noise is added afterwards.
 */
final class PerfectReaderAnswers {

    private record Read(QuestionUnderCheck item, Answer answer) {
        ScoreRow graded(AnswerNoise noise) {
            Answer noisy = noise.addTo(answer, SeededRandom.of("flaw", item.key()));
            return ScoreRow.of(
                    item.source(), item.row().when(), item.gold(), item.gold().grade(noisy));
        }
    }

    private final Suite suite;
    private final List<CaseInfo> cases;
    private final ProgressListener progress;
    private final List<Read> answers = new ArrayList<>();

    PerfectReaderAnswers(Suite suite, List<CaseInfo> cases, ProgressListener progress) {
        this.suite = suite;
        this.cases = cases;
        this.progress = progress;
    }

    List<ScoreRow> graded(Dataset dataset, AnswerNoise noise) {
        if (answers.isEmpty()) {
            readAll(dataset);
        }
        return answers.stream().map(read -> read.graded(noise)).toList();
    }

    private void readAll(Dataset dataset) {
        Map<String, List<CaseInfo>> shifts =
                cases.stream().collect(groupingBy(CaseInfo::shiftId, TreeMap::new, toList()));
        int done = 0;
        for (List<CaseInfo> shift : shifts.values()) {
            List<CaseUnderCheck> checkedCases = shift.stream()
                    .map(info -> CaseUnderCheck.of(dataset.read(info), dataset.root()))
                    .toList();
            var receiver = new ShiftDetectionsLoader(checkedCases, HelperDimensions.SCHEDULE, new DepthSource(suite));
            for (CaseUnderCheck checkedCase : checkedCases) {
                ReaderMemory whole = receiver.receive(checkedCase).tracking(ReaderMemory.Tracking.BY_IDENTITY);
                checkedCase.items().forEach(item -> answers.add(read(item, whole)));
            }
            progress.report("reading", ++done, shifts.size(), "shifts");
        }
    }

    private static Read read(QuestionUnderCheck item, ReaderMemory whole) {
        QuestionFamily family = OptionValueParser.pick(
                "family", item.gold().labels().family(), HelperDimensions.SCHEDULE.families(), QuestionFamily::name);
        return new Read(
                item,
                family.read(item.slots(), whole.between(0, item.row().step()), HelperDimensions.SCHEDULE.tolerances()));
    }
}
