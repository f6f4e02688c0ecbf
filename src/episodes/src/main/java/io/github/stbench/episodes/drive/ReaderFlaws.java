package io.github.stbench.episodes.drive;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.ReaderMemory;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a reader falls short of the perfect one, the same for the questions and the driving.
 *
 * @param keep how many frames it remembers
 * @param misses the chance that it overlooks a thing or a person in a frame
 * @param delay how many frames it is behind
 */
public record ReaderFlaws(AnswerNoise errors, int keep, double misses, int delay) {
    private static final String READER = "reader";
    private static final Pattern OPTION = Pattern.compile(
            "noise=\\d(\\.\\d+)?|bias=(\\d(\\.\\d+)?|-0\\.\\d+)|keep=[1-9]\\d{0,5}|misses=(0(\\.\\d+)?|1)|delay=\\d{1,3}");

    /**
     * The flaws in a name such as {@code reader:noise=0.2:keep=8}; empty if the name is not the reader's.
     *
     * @throws BadInputException if it is, but its options are wrong
     */
    public static Optional<ReaderFlaws> of(String name) {
        String[] parts = name.toLowerCase(Locale.ROOT).split("[:@]", -1);
        if (!parts[0].equals(READER)) {
            return Optional.empty();
        }
        Map<String, Double> options = new HashMap<>();
        for (String option : List.of(parts).subList(1, parts.length)) {
            String[] pair = option.split("=", -1);
            if (!OPTION.matcher(option).matches() || options.put(pair[0], Double.valueOf(pair[1])) != null) {
                throw new BadInputException(
                        "the perfect reader is written reader[:noise=N][:bias=B][:keep=FRAMES][:misses=CHANCE][:delay=FRAMES],"
                                + " with N from 0 and B from -1, both below 10, such as reader:noise=0.2, not \""
                                + Text.oneLine(name, 80) + "\"");
            }
        }
        return Optional.of(new ReaderFlaws(
                new AnswerNoise(options.getOrDefault("noise", 0.0), options.getOrDefault("bias", 0.0)),
                options.getOrDefault("keep", Double.POSITIVE_INFINITY).intValue(),
                options.getOrDefault("misses", 0.0),
                options.getOrDefault("delay", 0.0).intValue()));
    }

    /** The frame as this reader takes it in. */
    public DepthAndDetections perceive(DepthAndDetections frame, SeededRandom random) {
        return new DepthAndDetections(
                frame.at(),
                frame.detections().stream()
                        .filter(thing -> !random.chance(misses))
                        .toList(),
                frame.survey());
    }

    /** What it has to answer from, when a question follows this frame. */
    public ReaderMemory recall(ReaderMemory whole, int frame) {
        int latest = Math.max(0, frame - delay);
        return whole.between(Math.max(0, latest - keep + 1), latest);
    }
}
