package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.robot.Job;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.Workers;
import io.github.stbench.simulator.suites.Curriculum;
import io.github.stbench.simulator.suites.Standard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/** Runs the scripted systems over some cases on the {@code detections} channel, and judges them by the gates. */
public final class Check {
    private final Suite suite;
    private final Progress progress;
    private final long shifts;
    private final List<CheckReport.Group> groups = new ArrayList<>();
    private final List<String> unlearnt = new ArrayList<>();
    private long shiftsRead;

    private Check(Suite suite, List<CaseInfo> cases, Progress progress) {
        this.suite = suite;
        this.progress = progress;
        shifts = cases.stream().map(CaseInfo::script).distinct().count();
    }

    /**
     * The number of workers changes nothing but the time it takes.
     *
     * @throws BadInputException if a file of the channel is missing or damaged, or a case has no partner in another shift
     */
    public static CheckReport run(Suite suite, List<CaseInfo> cases, int workers, Progress progress) {
        if (cases.stream().anyMatch(info -> info.job().equals(Job.RECORDED))) {
            throw new BadInputException(
                    "an imported recording has no true scene to check; look at its golds with stbench view");
        }
        Collection<List<CaseInfo>> byPlaceAndJob = cases.stream()
                .collect(groupingBy(info -> info.place() + " " + info.job(), TreeMap::new, toList()))
                .values();
        byPlaceAndJob.forEach(Readings::requirePartners);
        DepthSource depths = DepthSource.of(suite);
        Dataset dataset = Dataset.open(depths.prepare(cases, progress));
        Check check = new Check(suite, cases, progress);
        Workers.run(workers, () -> byPlaceAndJob.forEach(pool -> check.judge(dataset, pool, depths)));
        return new CheckReport(
                CheckReport.FORMAT_VERSION,
                dataset.provenance(),
                List.copyOf(check.groups),
                List.copyOf(check.unlearnt));
    }

    private void judge(Dataset dataset, List<CaseInfo> cases, DepthSource depths) {
        String job = cases.get(0).job();
        List<Paper> papers = cases.parallelStream()
                .map(info -> Paper.of(dataset.read(info), dataset.root()))
                .toList();
        Readings readings = new Readings(syllabusOf(papers.get(0)), papers);
        readings.read(depths, () -> progress.report("checking", ++shiftsRead, shifts, "shifts"));
        List<Contest> contests = List.copyOf(papers.stream()
                        .flatMap(paper -> paper.items().stream())
                        .collect(groupingBy(Item::family, TreeMap::new, toList()))
                        .values())
                .parallelStream()
                .map(items -> new Contest(items, readings))
                .toList();
        groups.addAll(contests.parallelStream().map(Check::group).toList());
        if (contests.stream().noneMatch(Contest::priorLearnt)) {
            unlearnt.add(job);
        }
    }

    /** A dataset in a folder does not say how it was asked, so it is taken to be as {@code standard} is. */
    private Syllabus syllabusOf(Paper paper) {
        return suite instanceof GeneratedSuite generated
                ? generated.syllabusOf(paper.info())
                : Curriculum.of(paper.source().rig().spec(), Standard.PACE);
    }

    private static CheckReport.Group group(Contest contest) {
        List<Item> items = contest.items();
        CaseInfo example = items.get(0).source();
        return new CheckReport.Group(
                example.place(),
                example.job(),
                items.get(0).family(),
                (int) items.stream().map(Item::shift).distinct().count(),
                items.size(),
                (double) items.stream().filter(Item::isUnknown).count() / items.size(),
                Gates.judge(contest));
    }
}
