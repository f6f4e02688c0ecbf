package io.github.stbench.questions.channel;

import io.github.stbench.questions.mapping.Trail;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A robot's own record of some consecutive frames. */
public record Log(List<LogEntry> entries) {
    public LogEntry now() {
        return entries.get(entries.size() - 1);
    }

    public Log upTo(int k) {
        return new Log(entries.subList(0, k - entries.get(0).k() + 1));
    }

    public Log ofTask(int task) {
        return new Log(entries.stream().filter(entry -> entry.task() == task).toList());
    }

    public Trail trail() {
        return trail(entry -> true);
    }

    /** The legs that ended in the chosen frames. */
    public Trail trail(Predicate<LogEntry> chosen) {
        return new Trail(IntStream.range(1, entries.size())
                .filter(i -> chosen.test(entries.get(i))
                        && entries.get(i).task() == entries.get(i - 1).task())
                .mapToObj(i -> new Trail.Leg(
                        entries.get(i - 1).base().at(), entries.get(i).base().at()))
                .distinct()
                .toList());
    }
}
