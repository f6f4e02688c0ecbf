package io.github.stbench.core.stream;

import io.github.stbench.Sensor;
import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.sensing.MapCameraTransform;
import io.github.stbench.core.sensing.SeededSensorRandom;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes the detector err. Its chance comes from the shift and the frame, so every repeat and fork gets the same.
 *
 * @param misses the chance that a thing in view is left out of a frame
 * @param phantoms the chance that a frame has a false detection
 * @param noise the standard deviation of each position, east and north, in metres
 */
public record ImperfectDetector(double misses, double phantoms, double noise) implements StreamWrapper {
    public static final String NAME = NonDefaultStreamSettings.DETECTOR;

    static final StreamOption OPTION = new StreamOption(
            NAME,
            "FAULTS",
            "How the detector errs, as in misses=0.2,false=0.1,noise=0.05: two chances, and metres.",
            ImperfectDetector::parse);

    private static final List<String> KEYS = List.of("misses", "false", "noise");
    private static final Pattern FAULT = Pattern.compile("(\\w+)=(\\d*\\.?\\d+(?:[eE]-\\d+)?)");

    public ImperfectDetector {
        if (misses > 1 || phantoms > 1 || noise > 100) {
            throw new BadInputException(
                    "a detector's misses and false are chances from 0 to 1, and its noise is at most 100 m");
        }
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(NAME, "misses=" + plain(misses) + ",false=" + plain(phantoms) + ",noise=" + plain(noise));
    }

    @Override
    public Set<Sensor> sensors(Set<Sensor> inner) {
        if (!inner.contains(Sensor.DETECTIONS)) {
            throw new BadInputException(
                    "a detector's faults are set, but the run has no detections; add them to its sensors");
        }
        return inner;
    }

    /** A false detection repeats an earlier true one at its place in the picture, so it tells nothing of later frames. */
    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        Case source = inner.source();
        List<DetectionEntry> seen = new ArrayList<>();
        return inner.mapFrames(frame -> {
            Random random = SeededSensorRandom.random(
                    source.info().shiftId(), NAME, source.window().k0() + frame.k());
            MapCameraTransform camera = MapCameraTransform.of(frame.pose().camera());
            List<DetectionEntry> inView = frame.sensors().detections().orElseThrow();
            List<DetectionEntry> found = new ArrayList<>();
            for (DetectionEntry thing : inView) {
                Vector3 error = new Vector3(random.nextGaussian(), random.nextGaussian(), 0).times(noise);
                if (random.nextDouble() >= misses) {
                    found.add(moved(thing, thing.centerMap().vector().plus(error), camera));
                }
            }
            if (random.nextDouble() < phantoms && !seen.isEmpty()) {
                DetectionEntry earlier = seen.get(random.nextInt(seen.size()));
                found.add(
                        random.nextInt(found.size() + 1),
                        moved(earlier, camera.toMap(earlier.centerCam().vector()), camera)
                                .withKey(Sha256.hex(source.info().id(), NAME, frame.k())
                                        .substring(0, 8)));
            }
            seen.addAll(inView);
            return frame.withSensors(new SensorReadings(
                    frame.sensors().picture(), frame.sensors().depth(), Optional.of(List.copyOf(found))));
        });
    }

    private static DetectionEntry moved(DetectionEntry thing, Vector3 centre, MapCameraTransform camera) {
        Vector3 shift = centre.minus(thing.centerMap().vector());
        List<Xy> hull = thing.floorHull() == null
                ? null
                : thing.floorHull().stream()
                        .map(corner -> Xy.rounded(corner.x() + shift.x(), corner.y() + shift.y(), 4))
                        .toList();
        return new DetectionEntry(
                thing.d(),
                thing.kind(),
                thing.attributes(),
                thing.bboxPx(),
                Xyz.rounded(camera.toCamera(centre)),
                Xyz.rounded(centre),
                thing.extentM(),
                hull,
                thing.state());
    }

    private static Optional<StreamWrapper> parse(String typed) {
        Map<String, Double> faults = new HashMap<>();
        for (String part : typed.strip().replaceAll("\\s*=\\s*", "=").split("[\\s,]+", -1)) {
            Matcher fault = FAULT.matcher(part);
            if (!fault.matches()
                    || faults.put(
                                    OptionValueParser.pick("fault of a detector", fault.group(1), KEYS),
                                    Double.valueOf(fault.group(2)))
                            != null) {
                throw new BadInputException(
                        "a detector's faults are written once each, as in misses=0.2,false=0.1,noise=0.05, not \""
                                + Text.oneLine(typed, 80) + "\"");
            }
        }
        ImperfectDetector detector = new ImperfectDetector(
                faults.getOrDefault("misses", 0.0),
                faults.getOrDefault("false", 0.0),
                faults.getOrDefault("noise", 0.0));
        return detector.equals(new ImperfectDetector(0, 0, 0)) ? Optional.empty() : Optional.of(detector);
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
