package io.github.stbench.core.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.json.NullableKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A folder's record of spending. It is only ever added to, so it outlives failed cases, kills and a fresh start. */
public record SpendLedger(Path folder) {
    static final String FILE = "spending.jsonl";
    private static final String FRESH = "fresh";

    /**
     * Where one try at a case stands. The last line of each try counts.
     *
     * @param usd what is known to be spent; null if that cannot be priced
     * @param atMostUsd what the cap counts, with any call whose bill is not known
     */
    public record LedgerLine(
            String tryId,
            @JsonProperty("case") String caseId,
            String at,
            @NullableKey @Nullable Double usd,
            double atMostUsd) {}

    public void add(LedgerLine line) {
        append(line);
    }

    /** Each try since the last fresh start. */
    public List<LedgerLine> tries() {
        Map<String, LedgerLine> latest = new LinkedHashMap<>();
        for (LocatedJson line : Files.exists(file()) ? JsonFiles.lines(file()) : List.<LocatedJson>of()) {
            if (line.find(FRESH).isPresent()) {
                latest.clear();
            } else {
                LedgerLine entry = line.bind(LedgerLine.class);
                latest.put(entry.tryId, entry);
            }
        }
        return List.copyOf(latest.values());
    }

    void startAfresh() {
        if (!tries().isEmpty()) {
            append(Map.of(FRESH, Instant.now().toString()));
        }
    }

    private void append(Object line) {
        try {
            Files.writeString(file(), Json.line(line) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw Disk.unwritable(file(), e);
        }
    }

    private Path file() {
        return folder.resolve(FILE);
    }
}
