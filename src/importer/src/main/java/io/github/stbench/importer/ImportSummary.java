package io.github.stbench.importer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.importer.floor.FloorNoise;
import io.github.stbench.importer.labels.LabelledThing.PlacedLabel;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.measured.DropReason;
import io.github.stbench.questions.measured.MeasuredFrame;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.Sighting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What was kept of one recording, what was dropped, and why. */
public final class ImportSummary {
    private static final double TYPICAL_RANGE_M = 2;

    private record Kept(int now, int memory, int unknown) {

        static Kept of(ScheduledQuestion asked) {
            return asked.question().gold().isUnknown()
                    ? new Kept(0, 0, 1)
                    : asked.isNow() ? new Kept(1, 0, 0) : new Kept(0, 1, 0);
        }

        Kept plus(Kept other) {
            return new Kept(now + other.now, memory + other.memory, unknown + other.unknown);
        }
    }

    private final String name;
    private final List<String> lines = new ArrayList<>();
    private final List<PlacedLabel> things;
    private final Map<IdentifiedThing, Integer> recognitions = new HashMap<>();
    private final SortedMap<String, Kept> kept = new TreeMap<>();
    private int cases;
    private int framesWithoutQuestions;

    ImportSummary(CalibratedRecording recording, RecordedShift shift, List<PlacedLabel> things) {
        Recording source = recording.source();
        this.name = Text.oneLine(source.name(), 80);
        this.things = things;
        lines.add(name + " (" + source.kind() + ")");
        line("frames", "kept " + source.frames().size() + " of " + source.picturesRead());
        new TreeMap<>(source.dropped()).forEach((reason, count) -> line("", "dropped " + count + ": " + reason));
        CameraSpec camera = shift.robot().camera();
        line(
                "camera",
                (source.frames().get(0).base().isPresent() ? "on the robot's base, " : "hand-held, ")
                        + metres(camera.mount().z()) + " up, tilted " + Text.fixed(camera.pitchDeg(), 0)
                        + " degrees; depth and poses agree");
        if (!recording.colourLens().equals(source.lenses().colour())) {
            line(
                    "",
                    "the pictures' focal length is not stated; measured as "
                            + Text.fixed(recording.colourLens().fx(), 0) + " pixels");
        }
        FloorNoise noise = recording.fitter().asFitted();
        line(
                "floor",
                recording.floor().isZUp()
                        ? "z is up, so x and y are kept"
                        : "z is not up, so the map is turned upright");
        line(
                "",
                "depth is used up to " + metres(noise.reach()) + "; at " + metres(TYPICAL_RANGE_M)
                        + ", things lower than "
                        + metres(Math.max(
                                noise.at(TYPICAL_RANGE_M), shift.robot().body().bandBottom())) + " count as floor");
    }

    public int cases() {
        return cases;
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    void add(List<MeasuredFrame> frames, List<ScheduledQuestion> questions) {
        cases += questions.isEmpty() ? 0 : 1;
        framesWithoutQuestions += questions.isEmpty() ? frames.size() : 0;
        questions.forEach(asked -> kept.merge(asked.family().name(), Kept.of(asked), Kept::plus));
        frames.stream()
                .flatMap(frame -> frame.sightings().stream())
                .filter(Sighting::recognisable)
                .forEach(sighting -> recognitions.merge(sighting.entity(), 1, Integer::sum));
    }

    /** Refuses a recording about which nothing was asked, with the reasons. */
    void finish(Map<String, Map<DropReason, Integer>> dropped) {
        for (PlacedLabel thing : things) {
            BoxSize size = thing.entity().size();
            line(
                    "label",
                    thing.entity().words() + ": " + Text.fixed(size.depth(), 2) + " x " + Text.fixed(size.width(), 2)
                            + " x " + metres(size.height()) + ", standing " + metres(thing.bottom())
                            + " up; recognised in "
                            + Text.count(recognitions.getOrDefault(thing.entity(), 0), "frame"));
        }
        dropped.keySet().forEach(family -> kept.putIfAbsent(family, new Kept(0, 0, 0)));
        kept.forEach((family, counts) -> {
            line(
                    family,
                    "asked " + (counts.now + counts.memory + counts.unknown) + ": " + counts.now + " now, "
                            + counts.memory + " from memory, " + counts.unknown + " unknown");
            dropped.getOrDefault(family, Map.of())
                    .forEach((reason, count) -> line("", "dropped " + count + ": " + reason.words()));
        });
        if (cases == 0) {
            throw new BadInputException(name
                    + ": no question is fair in this recording; record the floor up to some things that stand on it, from several places, or name things with --labels"
                    + System.lineSeparator() + String.join(System.lineSeparator(), lines));
        }
        line(
                "cases",
                cases
                        + (framesWithoutQuestions == 0
                                ? ""
                                : "; " + Text.count(framesWithoutQuestions, "frame")
                                        + " lie in stretches with no question"));
    }

    private void line(String subject, String text) {
        lines.add(String.format(Locale.ROOT, "  %-13s %s", subject, text));
    }

    private static String metres(double length) {
        return Text.fixed(length, 2) + " m";
    }
}
