package io.github.stbench.simulator.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.sensing.CameraShake;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.core.suite.PooledSuite;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.SegmentedImage;
import io.github.stbench.simulator.generator.GeneratedSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the frames of some cases with their labels. Cases overlap, and a frame is written once.
 *
 * @param every keeps one frame of a shift in so many
 */
public record CocoExport(Conditions conditions, int every, Path out) {
    public static final String ANNOTATIONS = "annotations.json";

    /** @param pose as the agent is told it, as is {@code camera}; {@code truePose} is without the localiser's error */
    private record CocoImage(
            int id,
            String fileName,
            int width,
            int height,
            String depthFile,
            double depthUnitM,
            String floorFile,
            String place,
            String robot,
            String shift,
            int frame,
            Pose pose,
            Pose truePose,
            CocoCamera camera) {}

    private record CocoCamera(Lens lens, Xyz position, double yawDeg, double pitchDeg, double rollDeg) {}

    private record CocoSegmentation(List<Integer> size, String counts) {}

    /** @param thing the same in every frame of a shift */
    private record CocoAnnotation(
            long id,
            int imageId,
            int categoryId,
            List<Integer> bbox,
            int area,
            int iscrowd,
            CocoSegmentation segmentation,
            String thing,
            @OptionalKey @Nullable String colour) {}

    private record CocoCategory(int id, String name, String supercategory) {}

    private record Labelled(CocoImage image, List<CocoAnnotation> annotations, List<CocoCategory> categories) {}

    private record ShiftFrame(Case source, StreamedFrame frame) {}

    /** Returns the number of pictures. The annotations appear last, so a folder that has them is whole. */
    public int write(Suite suite, List<CaseInfo> cases, ProgressListener progress) {
        if (!PooledSuite.seedsOf(suite).stream().allMatch(GeneratedSuite.class::isInstance)) {
            throw new BadInputException(
                    "only a generated suite knows the thing at each pixel; choose one with --suite");
        }
        if (Files.isRegularFile(out) || !Disk.list(out).stream().allMatch(Disk::isHidden)) {
            throw new BadInputException(out + " is not empty; choose a new folder");
        }
        suite.prepare(cases, progress);
        Dataset dataset = suite.dataset();
        Map<String, List<CaseInfo>> byShift =
                cases.stream().collect(groupingBy(CaseInfo::shiftId, TreeMap::new, toList()));
        List<CocoImage> images = new ArrayList<>();
        Map<Integer, CocoCategory> categories = new TreeMap<>();
        Path draft = out.resolve("." + ANNOTATIONS);
        try {
            Disk.makeFolderFor(draft);
            try (JsonGenerator json = Json.MAPPER.createGenerator(Files.newOutputStream(draft))) {
                json.writeStartObject();
                json.writeObjectField(
                        "info",
                        Map.of(
                                "description",
                                "SpatiotemporalBench: " + dataset.provenance().text() + ", conditions "
                                        + conditions.word()));
                json.writeArrayFieldStart("annotations");
                int done = 0;
                for (List<CaseInfo> shift : byShift.values()) {
                    for (Labelled frame : label(suite, dataset, shift, images.size())) {
                        images.add(frame.image);
                        frame.categories.forEach(category -> categories.put(category.id, category));
                        for (CocoAnnotation annotation : frame.annotations) {
                            json.writeObject(annotation);
                        }
                    }
                    progress.report("exporting", ++done, byShift.size(), "shifts");
                }
                json.writeEndArray();
                json.writeObjectField("images", images);
                json.writeObjectField("categories", categories.values());
                json.writeEndObject();
            }
            Files.move(draft, out.resolve(ANNOTATIONS));
        } catch (IOException e) {
            throw Disk.unwritable(out, e);
        }
        return images.size();
    }

    private List<Labelled> label(Suite suite, Dataset dataset, List<CaseInfo> shift, int imagesBefore) {
        Map<Integer, ShiftFrame> byNumber = new TreeMap<>();
        for (CaseInfo info : shift) {
            Case source = dataset.read(info);
            CaseStream stored = StoredCaseStream.of(source);
            (conditions == Conditions.CLEAN ? stored : conditions.wrap(stored, 0))
                    .frames()
                    .forEach(frame ->
                            byNumber.putIfAbsent(source.window().k0() + frame.k(), new ShiftFrame(source, frame)));
        }
        List<Integer> kept =
                byNumber.keySet().stream().filter(k -> k % every == 0).toList();
        IntFunction<SegmentedImage> segments = PooledSuite.seedsOf(suite).stream()
                .filter(seed -> seed.cases().contains(shift.get(0)))
                .map(seed -> ((GeneratedSuite) seed).segmentsOf(shift.get(0).shiftId()))
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, kept.size())
                .parallel()
                .mapToObj(i -> writeFrame(
                        imagesBefore + i + 1, requireNonNull(byNumber.get(kept.get(i))), segments.apply(kept.get(i))))
                .toList();
    }

    private Labelled writeFrame(int id, ShiftFrame shown, SegmentedImage segments) {
        Case source = shown.source;
        StoredFrame stored = source.frames().get(shown.frame.k());
        String shiftId = source.info().shiftId();
        Lens lens = source.rig().lens();
        DepthSensor depth = source.rig().spec().depth();
        FrameLabels labels = new FrameLabels(
                segments,
                lens,
                conditions.spoilsPoses()
                        ? Optional.of(CameraShake.at(shiftId, stored.k(), stored.camera()))
                        : Optional.empty());
        String name = shiftId + "_" + ShiftFiles.frameName(stored.k());
        Camera camera = shown.frame.pose().camera();
        CocoImage image = new CocoImage(
                id,
                "images/" + name + ".jpg",
                lens.width(),
                lens.height(),
                "depth/" + name + ".png",
                1.0 / depth.stepsPerMetre(),
                "floor/" + name + ".png",
                source.info().layout(),
                source.info().robot(),
                shiftId,
                stored.k(),
                shown.frame.pose().base(),
                stored.pose(),
                new CocoCamera(
                        lens, Xyz.rounded(camera.position()), camera.yawDeg(), camera.pitchDeg(), camera.rollDeg()));
        Disk.write(out.resolve(image.fileName), shown.frame.jpeg());
        Disk.write(out.resolve(image.depthFile), labels.depthPng(depth));
        Disk.write(out.resolve(image.floorFile), labels.floorPng(source.rig().robot()));
        Map<IdentifiedThing, CocoMask> masks = labels.masks();
        List<CocoAnnotation> annotations = new ArrayList<>();
        masks.forEach((thing, mask) -> annotations.add(new CocoAnnotation(
                id * 10_000L + annotations.size(),
                id,
                categoryOf(thing).id,
                mask.box(),
                mask.area(),
                0,
                new CocoSegmentation(List.of(lens.height(), lens.width()), mask.counts(lens.width())),
                thing.label(),
                ThingDescription.of(thing).colour().map(NamedColour::word).orElse(null))));
        return new Labelled(
                image,
                annotations,
                masks.keySet().stream().map(CocoExport::categoryOf).toList());
    }

    /** The id comes from the name, so that it is the same in every export. */
    private static CocoCategory categoryOf(IdentifiedThing thing) {
        String kind = thing.kind().name();
        String group =
                thing.role() == ThingMobility.PERSON ? "person" : thing.role().isLoose() ? "loose" : "fixed";
        return new CocoCategory(1 + HexFormat.fromHexDigits(Sha256.hex(kind), 0, 7), kind, group);
    }
}
