package io.github.stbench.episodes.study;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The agents of a study that names none: from perfect to useless, in each way that an agent can fall short. */
public final class UsualAgents {
    /** Stands for them all among other names. */
    private static final String WORD = "usual";

    private UsualAgents() {}

    public static List<String> expand(List<String> names) {
        return (names.isEmpty() ? List.of(WORD) : names)
                .stream()
                        .flatMap(name -> name.equalsIgnoreCase(WORD) ? all() : Stream.of(name))
                        .toList();
    }

    private static Stream<String> all() {
        return Stream.of(
                        Stream.of("reader"),
                        readers("noise=", "0.05", "0.1", "0.15", "0.2", "0.3", "0.4", "0.6", "0.8"),
                        readers("bias=", "-0.75", "-0.5", "-0.25", "-0.1", "0.1", "0.25", "0.5", "1"),
                        readers("keep=", "1", "2", "4", "8", "16", "32"),
                        readers("misses=", "0.3", "0.6", "0.8", "0.9", "0.97"),
                        readers("delay=", "1", "2", "3", "5"),
                        mixed("noise=0.1", "bias=-0.25", "keep=16", "misses=0.8", "delay=1"),
                        mixed("noise=0.3", "bias=0.25", "keep=8", "misses=0.9", "delay=2"),
                        Stream.of("all_unknown", "sample", "sample@camera", "sample@localisation", "sample@field"))
                .flatMap(some -> some);
    }

    private static Stream<String> readers(String flaw, String... sizes) {
        return Stream.of(sizes).map(size -> "reader:" + flaw + size);
    }

    /** A reader for every two and every three of the flaws. */
    private static Stream<String> mixed(String... flaws) {
        return IntStream.range(0, 1 << flaws.length)
                .filter(chosen -> Integer.bitCount(chosen) == 2 || Integer.bitCount(chosen) == 3)
                .mapToObj(chosen -> IntStream.range(0, flaws.length)
                        .filter(i -> (chosen >> i & 1) == 1)
                        .mapToObj(i -> flaws[i])
                        .collect(Collectors.joining(":", "reader:", "")));
    }
}
