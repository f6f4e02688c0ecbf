package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.realtime.VirtualClock;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.stream.CaseStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Takes one case from the dataset to its result files. */
record CaseRunner(RunPlan plan, RunIdentity identity, LazyAgentLaunch launch, RunListener listener) {

    CaseResult run(CaseInfo info, CaseFolder files) throws InterruptedException {
        try {
            return playRepeats(plan.dataset().read(info), files);
        } catch (BadInputException e) {
            return new CaseResult.Refused(info, e);
        } catch (OutOfMemoryError full) {
            // The agent left just enough of the heap to get through its own calls, or another worker's is filling it.
            HeapReserve.drawOn(full);
            return new CaseResult.Refused(info, full);
        }
    }

    /** One time through the case. */
    private record Play(
            CaseStream stream,
            CaseTranscript transcript,
            String printed,
            Optional<ModelJournal> journal,
            List<AgentReply> replies,
            List<GradedQuestion> graded,
            Optional<RealTimeLog> realTime) {}

    /** A repeat that stops short ends the case. The result is then that repeat's, plus what the earlier ones cost. */
    private CaseResult playRepeats(Case source, CaseFolder files) throws InterruptedException {
        List<Play> plays = new ArrayList<>();
        Play last;
        do {
            CaseStream stream = plan.options().wrappers().streamOf(source);
            if (plays.isEmpty()) {
                files.delete();
            }
            last = play(stream, files);
            plays.add(last);
            if (last.transcript().ending().map(CaseTranscript.EarlyEnd::cause).orElse(null)
                    instanceof PossibleLeakException why) {
                CaseResult invalid = new CaseResult.Invalid(source.info(), why);
                writeJournal(last, invalid, files);
                return invalid;
            }
            if (plan.repeats() > 1) {
                write(last, summarise(List.of(last), last.graded()), files.repeat(plays.size()));
            }
        } while (plays.size() < plan.repeats() && last.transcript().ending().isEmpty());

        boolean averaged = plays.size() > 1 && last.transcript().ending().isEmpty();
        CaseResult.Played result = summarise(plays, averaged ? means(plays) : last.graded());
        write(last, result, files);
        return result;
    }

    private void write(Play play, CaseResult.Played result, CaseFolder files) {
        writeJournal(play, result, files);
        files.write(identity, result, play.printed());
    }

    private void writeJournal(Play play, CaseResult result, CaseFolder files) {
        play.journal().ifPresent(journal -> {
            Map<String, Long> failures = result instanceof CaseResult.Played played
                    ? played.summary().failures()
                    : Map.of();
            ObjectNode outcome = Json.object().put("case", result.info().id());
            outcome.setAll(IdentityJson.write(identity));
            files.journal()
                    .write(journal, outcome.put("status", result.status()).putPOJO("failures", failures));
        });
    }

    private Play play(CaseStream stream, CaseFolder files) throws InterruptedException {
        CallPacer pacer = plan.options()
                .wrappers()
                .realTime()
                .<CallPacer>map(realTime -> new RealTimePacer(
                        new VirtualClock(stream, realTime.slowdown()),
                        plan.agent().kind()))
                .orElse(CallPacer.WAITING);
        try {
            AgentUnderTest.Launched agent = launch.get();
            AgentUnderTest.Launched withFolder = played -> {
                AgentSession session = agent.open(played);
                session.keepFilesIn(files.path());
                return session;
            };
            var player = new CasePlayer(stream, withFolder, plan.options().timeouts(), listener, pacer);
            return grade(stream, player.play(), player.printed(), player.journal(), pacer);
        } catch (ExecutionException neverLaunched) {
            CaseTranscript transcript = new CaseTranscript();
            transcript.end(requireNonNull(neverLaunched.getCause()));
            return grade(stream, transcript, "", Optional.empty(), pacer);
        }
    }

    private Play grade(
            CaseStream stream,
            CaseTranscript transcript,
            String printed,
            Optional<ModelJournal> journal,
            CallPacer pacer) {
        boolean textOnly = plan.agent().textOnly();
        List<AgentReply> replies = new ArrayList<>();
        List<GradedQuestion> graded = new ArrayList<>();
        for (CaseQuestion question : stream.questions()) {
            AgentReply reply = transcript.replyTo(question.qid());
            replies.add(reply);
            GradedQuestion answered =
                    pacer.charge(GradedQuestion.of(stream.source(), question, reply.answer(), reply.fault(), textOnly));
            graded.add(transcript.drawingOf(question.qid()).map(answered::with).orElse(answered));
        }
        return new Play(stream, transcript, printed, journal, replies, List.copyOf(graded), pacer.log(graded));
    }

    private static List<GradedQuestion> means(List<Play> plays) {
        return IntStream.range(0, plays.get(0).graded().size())
                .mapToObj(i -> GradedQuestion.meanOf(
                        plays.stream().map(play -> play.graded().get(i)).toList()))
                .toList();
    }

    /** Failures, seconds and usage are those of all the plays; the rest is the last one's. */
    private CaseResult.Played summarise(List<Play> plays, List<GradedQuestion> graded) {
        Play last = plays.get(plays.size() - 1);
        CaseInfo info = last.stream().source().info();
        CaseTranscript transcript = last.transcript();
        Optional<CaseTranscript.EarlyEnd> ending = transcript.ending();
        UsageReport usage = UsageReport.total(plays.stream()
                .map(play -> new UsageReport(
                        play.transcript().usage().map(UsageReport::normalise).orElse(null)))
                .toList());
        CaseSummary summary = new CaseSummary(
                info.id(),
                info.shiftId(),
                ending.map(CaseTranscript.EarlyEnd::status).orElse(CaseSummary.COMPLETE),
                plays.stream()
                        .flatMap(play -> play.replies().stream())
                        .flatMap(reply -> reply.failureReason().stream())
                        .collect(groupingBy(reason -> reason, TreeMap::new, counting())),
                wallSeconds(plays),
                transcript.stateBytes(),
                usage.json(),
                usage.remoteMemory(),
                usage.cost().usd(),
                usage.cost().note(),
                last.stream().session(),
                CaseSummary.Scores.of(
                        GradedQuestion.rows(graded), plan.dataset().weights()),
                faults(graded),
                new CaseSummary.Times(
                        millis(transcript.nanosByCall().getOrDefault("observe", List.of())),
                        millis(transcript.answerNanos())),
                RunResults.FORMAT_VERSION,
                last.realTime().orElse(null));
        return new CaseResult.Played(
                info, summary, graded, ending.map(CaseTranscript.EarlyEnd::cause), transcript.asked());
    }

    private static Map<String, String> faults(List<GradedQuestion> graded) {
        Map<String, String> faults = new LinkedHashMap<>();
        graded.forEach(question ->
                question.fault().ifPresent(fault -> faults.put(question.row().qid(), Text.describe(fault))));
        return faults;
    }

    private static Map<String, List<Double>> wallSeconds(List<Play> plays) {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (Play play : plays) {
            play.transcript()
                    .nanosByCall()
                    .forEach((call, nanos) ->
                            nanos.forEach(n -> seconds.computeIfAbsent(call, unused -> new ArrayList<>())
                                    .add(Math.round(n / 1e6) / 1e3)));
        }
        return seconds;
    }

    private static List<Double> millis(List<Long> nanos) {
        return nanos.stream().map(n -> n / 1e6).toList();
    }
}
