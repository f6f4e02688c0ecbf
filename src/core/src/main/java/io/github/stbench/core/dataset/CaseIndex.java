package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.format.IndexEntry;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

public final class CaseIndex {
    private static final String FOLDER = "private/index";
    private static final String SUFFIX = ".json";

    private CaseIndex() {}

    /**
     * The cases that ask anything, in id order.
     *
     * @throws BadInputException if any case is known to be missing, in whole or in part
     */
    public static List<CaseInfo> read(Path root) {
        // A later format may have another index, and is to be refused for what it is.
        boolean generated = GeneratedManifest.in(root).isPresent();
        SortedMap<String, LocatedJson> entries = entries(root);
        DatasetCompletenessCheck completeness = new DatasetCompletenessCheck(root, generated);
        completeness.requireListed(entries.keySet());
        List<CaseInfo> cases = new ArrayList<>();
        entries.forEach((id, entry) -> {
            if (IndexEntry.read(entry) instanceof IndexEntry.OfCase listed && completeness.asksAnything(id)) {
                LocatedJson shiftEntry = entries.get(listed.script());
                if (shiftEntry == null) {
                    throw entry.get("script").problem("names " + listed.script() + ", which the index lacks");
                }
                IndexEntry.OfShift shift = shiftEntry.bind(IndexEntry.OfShift.class);
                cases.add(new CaseInfo(id, listed.script(), shift.map(), shift.robot(), shift.job(), listed.length()));
            }
        });
        if (cases.isEmpty()) {
            throw new BadInputException(root + ": no case in this dataset has questions and golds; fetch it again");
        }
        return List.copyOf(cases);
    }

    public static Path entry(Path root, String id) {
        return root.resolve(FOLDER).resolve(id + SUFFIX);
    }

    private static SortedMap<String, LocatedJson> entries(Path root) {
        Path index = root.resolve(FOLDER);
        if (!Files.isDirectory(index)) {
            throw new BadInputException(root + ": "
                    + (Files.isDirectory(root) ? "this folder has no private/index" : "there is no such folder")
                    + "; name the dataset's folder, the one that holds scripts/ and private/");
        }
        SortedMap<String, LocatedJson> entries = new TreeMap<>();
        Disk.list(index).stream()
                .filter(file -> file.toString().endsWith(SUFFIX) && !Disk.isHidden(file))
                .forEach(file -> entries.put(idOf(file), JsonFiles.document(file)));
        return entries;
    }

    private static String idOf(Path file) {
        String name = file.getFileName().toString();
        String id = name.substring(0, name.length() - SUFFIX.length());
        if (!LocatedJson.isId(id)) {
            throw new BadInputException(
                    file + ": an index entry's name must be an id of 16 lower-case hex digits; move this file away");
        }
        return id;
    }
}
