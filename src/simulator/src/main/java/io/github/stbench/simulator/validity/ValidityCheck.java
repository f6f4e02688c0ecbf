package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.WorkerPool;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import io.github.stbench.simulator.suites.StandardSuite;
import io.github.stbench.simulator.validity.ValidityReport.FamilyFindings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the scripted agents over some cases on the {@code detections} channel, and judges them by the gates. */
public final class ValidityCheck {
    private final Suite suite;
    private final ProgressListener progress;
    private final long shifts;
    private final List<ScriptedAnswers> groups = new ArrayList<>();
    private long shiftsRead;

    private ValidityCheck(Suite suite, List<CaseInfo> cases, ProgressListener progress) {
        this.suite = suite;
        this.progress = progress;
        shifts = cases.stream().map(CaseInfo::shiftId).distinct().count();
    }

    /**
     * The number of workers changes nothing but the time it takes.
     *
     * @throws BadInputException if a file of the channel is missing or damaged, or a case has no partner in another shift
     */
    public static ValidityReport run(Suite suite, List<CaseInfo> cases, int workers, ProgressListener progress) {
        return answer(suite, cases, workers, progress).report();
    }

    /** Judges each seed of a suite alone, telling {@code afterEach}, and then all together. A lead that is real grows surer that way, and one by chance fades. */
    public static ValidityReport run(
            List<Suite> seeds,
            Function<Suite, List<CaseInfo>> cases,
            int workers,
            ProgressListener progress,
            Consumer<ValidityReport> afterEach) {
        List<ValidityReport> reports = new ArrayList<>();
        Map<String, ScriptedAnswers> pooled = new LinkedHashMap<>();
        for (Suite seed : seeds) {
            AnsweredSuite answered = answer(seed, cases.apply(seed), workers, progress);
            answered.groups.forEach(
                    group -> pooled.merge(group.job() + group.items().get(0).family(), group, ScriptedAnswers::and));
            reports.add(answered.report());
            afterEach.accept(reports.get(reports.size() - 1));
        }
        return report(null, List.copyOf(pooled.values()), reports);
    }

    private record AnsweredSuite(QuestionSetIdentity data, List<ScriptedAnswers> groups) {
        ValidityReport report() {
            return ValidityCheck.report(data, groups, List.of());
        }
    }

    private static ValidityReport report(
            @Nullable QuestionSetIdentity data, List<ScriptedAnswers> groups, List<ValidityReport> seeds) {
        int comparisons =
                groups.stream().mapToInt(FamilyValidityJudge::comparisonsIn).sum();
        List<String> unlearnt = groups.stream()
                .map(ScriptedAnswers::job)
                .distinct()
                .filter(job -> groups.stream().noneMatch(group -> group.job().equals(job) && group.priorLearnt()))
                .toList();
        return new ValidityReport(
                ValidityReport.FORMAT_VERSION,
                data,
                comparisons,
                groups.stream().map(group -> group(group, comparisons)).toList(),
                unlearnt,
                seeds);
    }

    private static AnsweredSuite answer(Suite suite, List<CaseInfo> cases, int workers, ProgressListener progress) {
        if (cases.stream().anyMatch(info -> info.job().equals(JobSpec.RECORDED))) {
            throw new BadInputException(
                    "an imported recording has no true scene to check; look at its golds with stbench view");
        }
        Collection<List<CaseInfo>> byPlaceAndJob = cases.stream()
                .collect(groupingBy(info -> info.place() + " " + info.job(), TreeMap::new, toList()))
                .values();
        byPlaceAndJob.forEach(ReaderAnswers::requirePartners);
        DepthSource depths = new DepthSource(suite);
        Dataset dataset = Dataset.open(depths.prepare(cases, progress));
        ValidityCheck check = new ValidityCheck(suite, cases, progress);
        WorkerPool.run(workers, () -> byPlaceAndJob.forEach(pool -> check.answerJob(dataset, pool, depths)));
        return new AnsweredSuite(dataset.provenance(), List.copyOf(check.groups));
    }

    private void answerJob(Dataset dataset, List<CaseInfo> cases, DepthSource depths) {
        List<CaseUnderCheck> checkedCases = cases.parallelStream()
                .map(info -> CaseUnderCheck.of(dataset.read(info), dataset.root()))
                .toList();
        ReaderAnswers readings = new ReaderAnswers(scheduleOf(checkedCases.get(0)), checkedCases);
        readings.read(depths, () -> progress.report("checking", ++shiftsRead, shifts, "shifts"));
        Map<String, List<QuestionUnderCheck>> byFamily = checkedCases.stream()
                .flatMap(checkedCase -> checkedCase.items().stream())
                .collect(groupingBy(QuestionUnderCheck::family, TreeMap::new, toList()));
        groups.addAll(List.copyOf(byFamily.values()).parallelStream()
                .map(items -> ScriptedAnswersCalculator.answer(items, readings))
                .toList());
    }

    /** A dataset in a folder does not say how it was asked, so it is taken to be as {@code standard} is. */
    private QuestionSchedule scheduleOf(CaseUnderCheck checkedCase) {
        return suite instanceof GeneratedSuite generated
                ? generated.scheduleOf(checkedCase.info())
                : BuiltInQuestionSchedules.of(checkedCase.source().rig().spec(), StandardSuite.PACE);
    }

    private static FamilyFindings group(ScriptedAnswers scripted, int comparisons) {
        List<QuestionUnderCheck> items = scripted.items();
        CaseInfo example = items.get(0).source();
        return new FamilyFindings(
                example.place(),
                example.job(),
                items.get(0).family(),
                (int) items.stream().map(QuestionUnderCheck::shift).distinct().count(),
                items.size(),
                (double) items.stream().filter(QuestionUnderCheck::isUnknown).count() / items.size(),
                FamilyValidityJudge.judge(scripted, comparisons));
    }
}
