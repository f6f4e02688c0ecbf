package io.github.stbench.core.suite;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of {@code count} parts of a selection, counted from 1, for as many machines. */
public record Shard(int index, int count) {
    private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*");

    public Shard {
        if (index < 1 || index > count) {
            throw new BadInputException("shards count from 1, so there is no shard " + index + "/" + count);
        }
    }

    public static Shard parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new BadInputException("a shard is written I/N, such as 2/8, not \"" + Text.oneLine(text, 40) + "\"");
        }
        return new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
    }

    /** This shard's cases, in their order. The longest case goes to the lightest shard, and so on, alike on every machine. */
    public List<CaseInfo> of(List<CaseInfo> cases, Suite suite) {
        if (count > cases.size()) {
            throw new BadInputException(
                    count + " shards are too many for " + Text.count(cases.size(), "case") + "; use fewer");
        }
        Map<CaseInfo, Integer> frames = suite.frames(cases);
        ToIntFunction<CaseInfo> size = info -> requireNonNull(frames.get(info));
        long[] loads = new long[count];
        Set<CaseInfo> own = new HashSet<>();
        for (CaseInfo info : cases.stream()
                .sorted(comparingInt(size).reversed().thenComparing(CaseInfo::id))
                .toList()) {
            int lightest = IntStream.range(0, count)
                    .reduce((a, b) -> loads[b] < loads[a] ? b : a)
                    .orElseThrow();
            loads[lightest] += size.applyAsInt(info);
            if (lightest == index - 1) {
                own.add(info);
            }
        }
        return cases.stream().filter(own::contains).toList();
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
