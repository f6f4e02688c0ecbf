package io.github.stbench.core.baseline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A baseline on disk: JSON Lines, a header and then a line for each question in the order of their names. */
public record BaselineFile(Path path) {
    private static final int FORMAT = 1;
    private static final String MARK = "stbench_baseline";
    private static final Pattern CONFLICT = Pattern.compile("^\\P{ASCII}*([<>|=])\\1{6}", Pattern.MULTILINE);
    private static final Pattern FINGERPRINT = Pattern.compile("\"fingerprint\":\\s*\"(\\w+)");
    private static final Pattern QUESTION = Pattern.compile("[0-9a-f]{16}_[0-9a-f]{16}");

    /** The file is missing, conflicted or damaged, which recording it again would cure. */
    static final class Unusable extends Exception {
        Unusable(String cause) {
            super(cause, null, false, false);
        }
    }

    /**
     * Reads the file.
     *
     * @throws BadInputException if it is no baseline, or one of a later format; such a file must not be replaced
     */
    RecordedBaseline read() throws Unusable {
        if (!Files.exists(path)) {
            throw new Unusable("there is no baseline yet");
        }
        String text = text();
        Matcher conflict = CONFLICT.matcher(text);
        if (text.contains(MARK) && conflict.find()) {
            throw new Unusable(
                    "line " + text.substring(0, conflict.end()).lines().count()
                            + " is a merge-conflict marker; finish the merge, and then record the merged agent");
        }
        if (JsonFiles.isBlank(path)) {
            throw new Unusable("the file is empty");
        }
        List<LocatedJson> lines;
        try {
            lines = JsonFiles.lines(path);
        } catch (BadInputException e) {
            if (!text.contains(MARK)) {
                throw notABaseline();
            }
            throw damaged(e);
        }
        JsonNode format = lines.get(0).node().path(MARK);
        if (format.isMissingNode() && !text.contains(MARK)) {
            throw notABaseline();
        }
        if (format.asInt() > FORMAT) {
            throw new BadInputException(
                    "its format, " + format.asInt() + ", is newer than this stbench can read; upgrade stbench");
        }
        try {
            return parse(lines.get(0), lines.subList(1, lines.size()));
        } catch (BadInputException e) {
            throw damaged(e);
        }
    }

    /** The questions that the file holds of a run's dataset, as far as a damaged one still tells. */
    Set<String> questionsOf(RecordedBaseline run) {
        try {
            RecordedBaseline stored = read();
            return stored.differenceFrom(run).isEmpty() ? stored.questions().keySet() : Set.of();
        } catch (Unusable e) {
            String text = Files.exists(path) ? text() : "";
            Set<String> named =
                    QUESTION.matcher(text).results().map(MatchResult::group).collect(toCollection(TreeSet::new));
            QuestionSetIdentity dataset = run.identity().dataset();
            Stream<String> fingerprints = FINGERPRINT.matcher(text).results().map(found -> found.group(1));
            return dataset == null || fingerprints.allMatch(dataset.fingerprint()::equals) ? named : Set.of();
        }
    }

    void write(RecordedBaseline baseline) {
        ObjectNode header = Json.object().put(MARK, FORMAT).setAll(IdentityJson.writeWithoutAgent(baseline.identity()));
        // The count reveals a file that was cut between two lines.
        header.put("repeats", baseline.repeats())
                .put("questions", baseline.questions().size());
        Disk.write(
                path,
                Json.line(header) + "\n"
                        + Json.lines(List.copyOf(baseline.questions().values())));
    }

    private static RecordedBaseline parse(LocatedJson header, List<LocatedJson> lines) {
        header.get(MARK).expect(header.get(MARK).integer() > 0, "a format's number");
        SortedMap<String, BaselineRow> questions = new TreeMap<>();
        int repeats = header.get("repeats").integer();
        header.get("repeats").expect(repeats > 0, "1 or more");
        for (LocatedJson line : lines) {
            BaselineRow scores = BaselineRow.read(line, repeats);
            line.get("question").require(questions.put(scores.question(), scores) == null, "is listed twice");
        }
        LocatedJson count = header.get("questions");
        count.require(
                count.integer() == lines.size() && !lines.isEmpty(),
                "is " + count.integer() + ", but " + lines.size() + " follow");
        return new RecordedBaseline(IdentityJson.readWithoutAgent(header).withRepeats(repeats), questions);
    }

    /** Byte for byte, which is enough to find ASCII in. */
    private String text() {
        try {
            InputLimits.requireAtMost(path, InputLimits.JSON_FILE_BYTES);
            return Files.readString(path, ISO_8859_1);
        } catch (IOException e) {
            throw Disk.unreadable(path, e);
        }
    }

    private Unusable damaged(BadInputException cause) {
        return new Unusable(
                "the file is damaged: " + requireNonNull(cause.getMessage()).replace(path + ":", "line "));
    }

    private static BadInputException notABaseline() {
        return new BadInputException("this file is not a baseline, as it lacks the header \"" + MARK
                + "\"; restore it, delete it or name another");
    }
}
