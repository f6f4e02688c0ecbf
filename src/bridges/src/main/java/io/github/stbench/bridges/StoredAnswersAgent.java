package io.github.stbench.bridges;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.CannedReplySession;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.StoredRun;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Answers as a stored run did. Each of its cases is read once, when it is first needed. */
final class StoredAnswersAgent implements AgentUnderTest {
    private final String name;
    private final StoredRun stored;

    /** One time through a case. It has no replies if it did not finish. */
    private record StoredPlay(Map<String, AgentReply> replies, Optional<RealTimeLog> times) {}

    private final Map<CaseInfo, List<StoredPlay>> storedPlays = new ConcurrentHashMap<>();

    StoredAnswersAgent(String name, StoredRun stored) {
        this.name = name;
        this.stored = stored;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Hosting kind() {
        return Hosting.RECORDING;
    }

    /** Anyone can edit stored answers. */
    @Override
    public String sandbox() {
        return SandboxKind.NONE.word();
    }

    @Override
    public String code() {
        return Sha256.id(stored.results().cases().stream()
                .flatMap(entry -> playsOf(entry.info()).stream())
                .flatMap(play -> Stream.concat(
                        play.replies().values().stream().map(reply -> reply.qid() + Json.line(reply.answer())),
                        play.times().stream().map(Json::line)))
                .toArray());
    }

    @Override
    public void preflight(GoldFolders goldFolders) {
        if (Disk.real(stored.folder()).equals(Disk.real(goldFolders.out()))) {
            throw new BadInputException("replaying " + stored.folder()
                    + " into itself would overwrite it; copy it elsewhere or choose another output folder");
        }
    }

    /** Each repeat of a case gets the answers of the next stored one. */
    @Override
    public Launched launch(GoldFolders goldFolders) {
        Map<CaseInfo, Integer> plays = new ConcurrentHashMap<>();
        return played -> {
            List<StoredPlay> known = playsOf(played.info());
            int play = plays.merge(played.info(), 1, Integer::sum) - 1;
            return replay(known.get(play % known.size()), played);
        };
    }

    private AgentSession replay(StoredPlay play, Case played) {
        Map<String, AgentReply> replies = play.replies();
        if (Collections.disjoint(replies.keySet(), played.golds().keySet())) {
            throw new BadInputException(stored.folder() + " holds no finished case "
                    + played.info().id() + " with these questions; use its suite, seed and selection");
        }
        TextOnlyFault notAsked = new TextOnlyFault(stored.folder() + " was not asked this");
        return new CannedReplySession(
                qid -> replies.getOrDefault(qid, AgentReply.failed(qid, "missing", notAsked, 0))) {
            @Override
            public OptionalDouble storedSeconds(String call, double slowdown) {
                // At another speed the agent would have seen other frames, and might have answered otherwise.
                return OptionalDouble.of(
                        play.times()
                                .filter(times -> times.slowdown() == slowdown)
                                .map(times -> times.callS().get(call))
                                .orElseThrow(
                                        () -> new BadInputException(
                                                stored.folder()
                                                        + " was not run in real time with this slowdown and these options; use its own, or run the agent itself")));
            }
        };
    }

    private List<StoredPlay> playsOf(CaseInfo info) {
        return storedPlays.computeIfAbsent(info, unread -> {
            CaseFolder folder = stored.caseFolder(info.id());
            List<CaseFolder> repeats = folder.repeats();
            return (repeats.isEmpty() ? List.of(folder) : repeats)
                    .stream().map(play -> read(play, info)).toList();
        });
    }

    private static StoredPlay read(CaseFolder folder, CaseInfo info) {
        Map<String, AgentReply> replies = new TreeMap<>();
        folder.readFinished(info).stream()
                .flatMap(result -> result.questions().stream())
                .map(graded ->
                        new AgentReply(graded.row().qid(), graded.answer().orElseThrow(), graded.fault(), 0))
                .forEach(reply -> replies.put(reply.qid(), reply));
        return new StoredPlay(replies, folder.readSummary().map(CaseSummary::realTime));
    }
}
