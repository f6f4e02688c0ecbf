package io.github.stbench.bridges;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.system.BlindSession;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.ReportedFault;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** {@code replay:RUN}: a stored run's answers, so that a run that was paid for can be scored and gated again for free. */
public final class ReplayProvider implements SystemProvider {
    private static final String PREFIX = "replay:";

    @Override
    public String form() {
        return PREFIX + "RUN";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return Optional.of(spec.text())
                .filter(text -> text.startsWith(PREFIX))
                .map(text -> new Recording(text, StoredRun.open(Path.of(text.substring(PREFIX.length())))));
    }

    private record Recording(String name, StoredRun stored) implements SystemUnderTest {
        @Override
        public Kind kind() {
            return Kind.RECORDING;
        }

        /** Anyone can edit stored answers. */
        @Override
        public String sandbox() {
            return Sandbox.NONE.word();
        }

        @Override
        public String code() {
            return Sha256.hex(stored.cases().stream()
                            .flatMap(result -> result.questions().stream())
                            .map(GradedQuestion::answer)
                            .toArray())
                    .substring(0, 16);
        }

        @Override
        public void preflight(Surroundings surroundings) {
            if (Disk.real(stored.folder()).equals(Disk.real(surroundings.out()))) {
                throw new BadInputException("replaying " + stored.folder()
                        + " into itself would overwrite it; copy it elsewhere or choose another output folder");
            }
        }

        @Override
        public Launched launch(Surroundings surroundings) {

            Map<String, Integer> plays = new ConcurrentHashMap<>();
            return played -> {
                // Each repeat of a case gets the answers of the next stored one.
                CaseFolder folder = stored.caseFolder(played.info().id());
                List<CaseFolder> repeats = folder.repeats().isEmpty() ? List.of(folder) : folder.repeats();
                int play = plays.merge(played.info().id(), 1, Integer::sum) - 1;
                Map<String, Reply> replies = repeats.get(play % repeats.size()).readFinished(played.info()).stream()
                        .flatMap(result -> result.questions().stream())
                        .collect(toMap(
                                graded -> graded.row().qid(),
                                graded -> new Reply(
                                        graded.row().qid(), graded.answer().orElseThrow(), graded.fault(), 0)));
                if (Collections.disjoint(replies.keySet(), played.golds().keySet())) {
                    throw new BadInputException(stored.folder() + " holds no finished case "
                            + played.info().id() + " with these questions; use its suite, seed and selection");
                }
                return new BlindSession(qid -> replies.getOrDefault(
                        qid,
                        Reply.failed(qid, "missing", new ReportedFault(stored.folder() + " was not asked this"), 0)));
            };
        }
    }
}
