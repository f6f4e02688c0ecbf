package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A suite generated in full, and read back as any dataset is read. */
record Generated(Suite suite, List<Case> cases) {
    /** A question with its rows as the files hold them. */
    record Row(Case source, CaseQuestion question, JsonNode asked, JsonNode answered) {
        Gold gold() {
            return source.goldOf(question);
        }

        String family() {
            return gold().labels().family();
        }

        boolean isUnknown() {
            return gold().answer().equals(Answer.unknown());
        }
    }

    static Generated of(String name, long seed, Path cache) {
        return of(SuiteResolver.named(name, seed, cache));
    }

    static Generated of(Suite suite) {
        Dataset dataset = Dataset.open(suite.prepare(suite.cases(), ProgressListener.SILENT));
        return new Generated(suite, suite.cases().stream().map(dataset::read).toList());
    }

    List<Row> rows() {
        return cases.stream().flatMap(one -> rowsOf(one).stream()).toList();
    }

    List<Row> rowsOf(Case one) {
        List<LocatedJson> asked = JsonFiles.lines(files(one).questions());
        List<LocatedJson> answered = JsonFiles.lines(files(one).golds());
        return IntStream.range(0, asked.size())
                .mapToObj(i -> new Row(
                        one,
                        one.questions().get(i),
                        asked.get(i).node(),
                        answered.get(i).node()))
                .toList();
    }

    /** Of the bytes of all questions and golds. */
    String hash() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Case one : cases) {
            texts.add(Files.readString(files(one).questions()));
            texts.add(Files.readString(files(one).golds()));
        }
        return Sha256.hex(texts.toArray());
    }

    /** Holds each gold against the true scene, from both sides, and gives the families that there were. */
    Set<String> audit() {
        Set<String> families = new TreeSet<>();
        assertSoftly(softly -> audits().forEach(audit -> {
            Gold gold = audit.source().goldOf(audit.question());
            families.add(gold.labels().family());
            softly.assertThatCode(() -> {
                        if (!gold.answer().equals(Answer.unknown())) {
                            audit.check();
                        }
                        new OmissionAudit(audit, gold.answer()).check();
                    })
                    .as(
                            "%s %s in case %s",
                            gold.labels().family(),
                            gold.qid(),
                            audit.source().info().id())
                    .doesNotThrowAnyException();
        }));
        return families;
    }

    /** Whether the audit notices when a family's golds are made unknown, emptied or turned about. */
    boolean auditCatchesSpoiltGoldsOf(String family) {
        return audits().filter(audit -> audit.gold().get("family").asText().equals(family)
                        && audit.gold().get("slice").asText().equals("answerable"))
                .anyMatch(audit -> catchThrowable(new OmissionAudit(
                                audit,
                                spoilt(audit.source().goldOf(audit.question()).answer(), family))::check)
                        instanceof AssertionError);
    }

    private static Answer spoilt(Answer gold, String family) {
        if (gold instanceof Answer.Heading heading) {
            return Answer.heading(Math.IEEEremainder(heading.degLeft() + 180, 360));
        }
        return gold instanceof Answer.Positions
                ? Answer.positions(List.of())
                : family.equals("closest_person") ? Answer.number(10) : Answer.unknown();
    }

    private Stream<Audit> audits() {
        return cases.stream().flatMap(one -> {
            TrueScene scene = new TrueScene(one);
            return rowsOf(one).stream()
                    .map(row ->
                            new Audit(one, scene, row.question(), row.asked().get("slots"), row.answered()));
        });
    }

    private CaseFiles files(Case one) {
        return new CaseFiles(suite.folder(), one.info().id());
    }
}
