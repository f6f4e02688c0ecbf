package io.github.stbench.episodes.study;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.Answer;
import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.episodes.drive.Flaw;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.simulator.validity.DepthSource;
import io.github.stbench.simulator.validity.Item;
import io.github.stbench.simulator.validity.Paper;
import io.github.stbench.simulator.validity.Receiver;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/** The perfect reader's answers to some of the helper's cases. They are read once, and then spoilt by any flaw. */
final class ReaderAnswers {

    private record Read(Item item, Answer answer) {}

    private final Suite suite;
    private final List<CaseInfo> cases;
    private final Progress progress;
    private final List<Read> answers = new ArrayList<>();

    ReaderAnswers(Suite suite, List<CaseInfo> cases, Progress progress) {
        this.suite = suite;
        this.cases = cases;
        this.progress = progress;
    }

    List<Row> graded(Dataset dataset, Flaw flaw) {
        if (answers.isEmpty()) {
            readAll(dataset);
        }
        return answers.stream()
                .map(read -> {
                    Item item = read.item();
                    Answer spoilt = flaw.spoil(read.answer(), Dice.of("flaw", item.key()));
                    return Row.of(
                            item.source(),
                            item.row().when(),
                            item.gold(),
                            item.gold().grade(spoilt));
                })
                .toList();
    }

    private void readAll(Dataset dataset) {
        Collection<List<CaseInfo>> shifts = cases.stream()
                .collect(groupingBy(CaseInfo::script, TreeMap::new, toList()))
                .values();
        int done = 0;
        for (List<CaseInfo> shift : shifts) {
            List<Paper> papers = shift.stream()
                    .map(info -> Paper.of(dataset.read(info), dataset.root()))
                    .toList();
            Receiver receiver = new Receiver(papers, Helper.SYLLABUS, DepthSource.of(suite));
            for (Paper paper : papers) {
                Recollection whole = receiver.receive(paper).tracking(Recollection.Tracking.BY_IDENTITY);
                paper.items().forEach(item -> answers.add(read(item, whole)));
            }
            progress.report("reading", ++done, shifts.size(), "shifts");
        }
    }

    private static Read read(Item item, Recollection whole) {
        Family family = Choices.pick("family", item.gold().labels().family(), Helper.SYLLABUS.families(), Family::name);
        return new Read(
                item, family.read(item.slots(), whole.between(0, item.row().step()), Helper.SYLLABUS.standards()));
    }
}
