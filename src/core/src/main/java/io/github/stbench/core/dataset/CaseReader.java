package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads cases from a dataset's folder. It keeps the last few shifts, which are most of the reading, while memory lasts. */
public final class CaseReader {
    private static final int SHIFTS_KEPT = 16;

    private final Path root;
    private final Map<String, SoftReference<Shift>> kept = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, SoftReference<Shift>> eldest) {
            return size() > SHIFTS_KEPT;
        }
    });

    public CaseReader(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /**
     * Reads a case's files and those of its shift.
     *
     * @throws BadInputException if any is missing or malformed, or they contradict each other
     */
    public Case read(CaseInfo info) {
        return Case.read(root, info, () -> shift(info.script()));
    }

    private Shift shift(String script) {
        SoftReference<Shift> known = kept.get(script);
        Shift shift = known == null ? null : known.get();
        if (shift == null) {
            shift = new Shift(new ShiftFiles(root, script));
            kept.put(script, new SoftReference<>(shift));
        }
        return shift;
    }
}
