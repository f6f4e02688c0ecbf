package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.Stamp;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.system.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Takes one case from the dataset to its result files. */
record CaseRunner(RunPlan plan, SharedSystem system, RunListener listener) {

    CaseResult run(CaseInfo info, CaseFolder files) throws InterruptedException {
        try {
            CaseStream stream = CaseStream.of(plan.dataset().read(info), plan.options());
            files.delete();
            return play(stream, files);
        } catch (BadInputException e) {
            return new CaseResult.Refused(info, e);
        }
    }

    private CaseResult play(CaseStream stream, CaseFolder files) throws InterruptedException {
        Transcript transcript = new Transcript();
        String printed = "";
        try {
            CasePlayer player = new CasePlayer(stream, system.get(), plan.timeouts(), listener);
            transcript = player.play();
            printed = player.printed();
        } catch (ExecutionException neverLaunched) {
            transcript.end(requireNonNull(neverLaunched.getCause()));
        }
        CaseResult.Played result = grade(stream, transcript);
        files.write(result, printed);
        return result;
    }

    private CaseResult.Played grade(CaseStream stream, Transcript transcript) {
        Case source = stream.source();
        List<Reply> replies = stream.questions().stream()
                .map(question -> transcript.replyTo(question.qid()))
                .toList();
        List<GradedQuestion> graded = IntStream.range(0, replies.size())
                .mapToObj(i -> GradedQuestion.of(
                        source,
                        stream.questions().get(i),
                        replies.get(i).answer(),
                        replies.get(i).fault()))
                .toList();
        Optional<Transcript.Ending> ending = transcript.ending();
        UsageReport usage =
                new UsageReport(transcript.usage().map(UsageReport::normalise).orElse(null));
        Stamp stamp = plan.stamp();
        CaseSummary summary = new CaseSummary(
                source.info().id(),
                source.info().script(),
                stamp.system(),
                stamp.channel(),
                stamp.brief(),
                stamp.during(),
                ending.map(Transcript.Ending::status).orElse(CaseSummary.COMPLETE),
                replies.stream()
                        .flatMap(reply -> reply.failureReason().stream())
                        .collect(groupingBy(reason -> reason, TreeMap::new, counting())),
                wallSeconds(transcript),
                transcript.stateBytes(),
                usage.json(),
                usage.remoteMemory(),
                usage.cost().usd(),
                usage.cost().note(),
                stream.session(),
                stamp.sandbox(),
                stamp.textOnly(),
                CaseSummary.Scores.of(
                        graded.stream().map(GradedQuestion::row).toList(),
                        plan.dataset().weights()),
                faults(graded),
                new CaseSummary.Times(
                        millis(transcript.nanosByCall().getOrDefault("observe", List.of())),
                        millis(transcript.answerNanos())));
        return new CaseResult.Played(
                source.info(), summary, graded, ending.map(Transcript.Ending::cause), transcript.asked());
    }

    private static Map<String, String> faults(List<GradedQuestion> graded) {
        Map<String, String> faults = new LinkedHashMap<>();
        graded.forEach(question ->
                question.fault().ifPresent(fault -> faults.put(question.row().qid(), Text.describe(fault))));
        return faults;
    }

    private static Map<String, List<Double>> wallSeconds(Transcript transcript) {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        transcript
                .nanosByCall()
                .forEach((call, nanos) -> seconds.put(
                        call, nanos.stream().map(n -> Math.round(n / 1e6) / 1e3).toList()));
        return seconds;
    }

    private static List<Double> millis(List<Long> nanos) {
        return nanos.stream().map(n -> n / 1e6).toList();
    }
}
