package io.github.stbench.importer.labels;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * One entry of a labels file.
 *
 * @param name in lower case, such as "red game controller"
 * @param entry as the file has it, so that an error can name its line
 */
public record UserLabel(String name, Path recording, LocatedJson entry) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} '-]{0,59}");
    private static final int MOST_LABELS = 200;

    /**
     * Reads a labels file.
     *
     * @param recordings those being imported
     */
    public static List<UserLabel> readAll(Path file, List<Path> recordings) {
        LocatedJson things =
                JsonFiles.typedDocument(file).allowOnly(List.of("things")).get("things");
        things.require(
                !things.list().isEmpty() && things.list().size() <= MOST_LABELS,
                "must list 1 to " + MOST_LABELS + " things");
        List<UserLabel> labels =
                things.list().stream().map(entry -> read(entry, recordings)).toList();
        for (UserLabel label : labels) {
            labels.stream()
                    .filter(label::alsoFits)
                    .forEach(other -> label.entry
                            .get("name")
                            .require(
                                    false,
                                    "also fits the " + other.name + "; give each thing a name that fits it alone"));
        }
        return labels;
    }

    private static UserLabel read(LocatedJson entry, List<Path> recordings) {
        entry.allowOnly(List.of("name", "frame", "box", "recording"));
        String name = Normalizer.normalize(entry.get("name").text(), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}_]+", " ")
                .strip()
                .replaceFirst("^(the|an?) ", "")
                .replaceFirst("^gray ", "grey ");
        entry.get("name").expect(NAME.matcher(name).matches(), "up to 60 letters, digits and spaces");
        Optional<Path> named = entry.find("recording")
                .map(value -> Path.of(value.text().strip()).normalize());
        List<Path> meant = recordings.stream()
                .filter(path ->
                        named.map(path.toAbsolutePath().normalize()::endsWith).orElse(true))
                .toList();
        entry.require(
                meant.size() == 1, "must name as its \"recording\" the file or folder of exactly one of " + recordings);
        return new UserLabel(name, meant.get(0), entry);
    }

    /** A number counts the imported frames; a name is that of one of the recording's own pictures. */
    public RecordedFrame frameIn(Recording source) {
        LocatedJson frame = entry.get("frame");
        if (isOfAnImportedFrame()) {
            frame.expect(
                    frame.integer() >= 0 && frame.integer() < source.frames().size(),
                    "an imported frame, from 0 to " + (source.frames().size() - 1));
            return source.frames().get(frame.integer());
        }
        return source.originals()
                .named(frame.text().strip())
                .orElseThrow(() -> frame.problem(
                        "names no picture of " + source.name() + " that has depth and a pose; name one such as "
                                + source.frames().get(0).name() + ", or give the number of an imported frame"));
    }

    public Rectangle2D boxIn(Recording source) {
        Lens lens = source.lenses().colour();
        double[] box = entry.get("box").numbers(4);
        entry.get("box")
                .expect(
                        box[0] >= 0
                                && box[0] + 4 <= box[2]
                                && box[2] <= lens.width()
                                && box[1] >= 0
                                && box[1] + 4 <= box[3]
                                && box[3] <= lens.height(),
                        "[left, top, right, bottom] in pixels, within the picture's " + lens.width() + " by "
                                + lens.height());
        UnaryOperator<Pixel> undistorted = isOfAnImportedFrame() ? pixel -> pixel : source.originals()::undistorted;
        Pixel topLeft = undistorted.apply(new Pixel(box[0], box[1]));
        Pixel bottomRight = undistorted.apply(new Pixel(box[2], box[3]));
        return new Rectangle2D.Double(
                topLeft.u(), topLeft.v(), bottomRight.u() - topLeft.u(), bottomRight.v() - topLeft.v());
    }

    private boolean isOfAnImportedFrame() {
        return entry.get("frame").node().isNumber();
    }

    private boolean alsoFits(UserLabel other) {
        return !other.entry.equals(entry)
                && recording.equals(other.recording)
                && (" " + other.name).endsWith(" " + name);
    }
}
