package io.github.stbench.core.robot;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xyz;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file in which a user describes their own robot: a built-in ground robot, and what differs from it. The limits are wide,
 * and catch a figure in the wrong unit.
 *
 * @param like the id of the built-in robot whose job it does
 * @param speedMps its top speed; each phase keeps its share of that
 */
public record CustomRobotOverridesFile(
        String name,
        String like,
        @OptionalKey @Nullable BodyChanges body,
        @OptionalKey @Nullable CameraChanges camera,
        @OptionalKey @Nullable Double speedMps,
        @OptionalKey @Nullable MarginChanges margins) {

    private static final List<String> GROUND_ROBOTS = BuiltInRobots.ALL.stream()
            .filter(robot -> !robot.flies())
            .map(RobotSpec::id)
            .toList();

    /** What a body reaches above its lens at the least. */
    private static final double ABOVE_LENS = 0.01;

    record BodyChanges(
            @OptionalKey RobotBody.@Nullable BodyShape shape,
            @OptionalKey @Nullable Double lengthM,
            @OptionalKey @Nullable Double widthM,
            @OptionalKey @Nullable Double heightM,
            @OptionalKey @Nullable Double climbM) {
        static final BodyChanges NONE = new BodyChanges(null, null, null, null, null);

        BodyChanges {
            within("length_m", lengthM, 0.05, 3, "metres");
            within("width_m", widthM, 0.05, 3, "metres");
            within("height_m", heightM, 0.05, 3, "metres");
            within("climb_m", climbM, 0, 0.3, "metres");
        }
    }

    record CameraChanges(
            @OptionalKey @Nullable Double heightM,
            @OptionalKey @Nullable Double aheadM,
            @OptionalKey @Nullable Double tiltDeg,
            @OptionalKey @Nullable Double hfovDeg,
            @OptionalKey @Nullable List<Integer> resolution) {
        static final CameraChanges NONE = new CameraChanges(null, null, null, null, null);
        private static final int FEWEST_PIXELS = 64;

        CameraChanges {
            within("height_m", heightM, 0.03, 3, "metres");
            within("tilt_deg", tiltDeg, -80, 80, "degrees, negative when it looks down");
            within("hfov_deg", hfovDeg, 20, 150, "degrees");
            InvalidFieldException.unless(
                    resolution == null
                            || (resolution.size() == 2
                                    && resolution.stream()
                                            .allMatch(side -> FEWEST_PIXELS <= side && side <= InputLimits.IMAGE_SIDE)),
                    "resolution",
                    "a width and a height from " + FEWEST_PIXELS + " to " + InputLimits.IMAGE_SIDE
                            + " pixels, such as [1280, 720]");
        }
    }

    record MarginChanges(
            @OptionalKey @Nullable Double clearanceM,
            @OptionalKey @Nullable Double refindM,
            @OptionalKey @Nullable Double matchM) {
        static final MarginChanges NONE = new MarginChanges(null, null, null);

        MarginChanges {
            within("clearance_m", clearanceM, 0.02, 2, "metres");
            within("refind_m", refindM, 0.1, 5, "metres");
            within("match_m", matchM, 0.1, 5, "metres");
        }
    }

    public CustomRobotOverridesFile {
        name = Normalizer.normalize(Text.oneLine(name, Integer.MAX_VALUE), Normalizer.Form.NFC);
        like = like.strip().toLowerCase(Locale.ROOT);
        InvalidFieldException.unless(
                !name.isEmpty() && name.length() <= 60, "name", "a few words, such as \"shelf scanner\"");
        InvalidFieldException.unless(
                BuiltInRobots.withId(idOf(name)).isEmpty(), "name", "another than a built-in robot's");
        InvalidFieldException.unless(
                GROUND_ROBOTS.contains(like), "like", "one of the ground robots, " + String.join(", ", GROUND_ROBOTS));
        within("speed_mps", speedMps, 0.05, 5, "metres a second");
    }

    /**
     * The robot that a user names.
     *
     * @param nameOrFile a built-in ground robot's id, or the path of a robot file
     * @throws BadInputException if it is neither, or the file describes no possible robot
     */
    public static RobotSpec load(String nameOrFile) {
        Optional<RobotSpec> builtIn = BuiltInRobots.withId(nameOrFile.strip().toLowerCase(Locale.ROOT));
        if (builtIn.filter(robot -> !robot.flies()).isPresent()) {
            return builtIn.get();
        }
        if (builtIn.isEmpty() && new File(UserPath.expand(nameOrFile)).isFile()) {
            return read(UserPath.of(nameOrFile));
        }
        String cause = builtIn.isPresent()
                ? "the robot must be one that drives, not a drone"
                : "there is no robot or file \"" + Text.oneLine(nameOrFile, 200) + "\""
                        + OptionValueParser.hint(nameOrFile, GROUND_ROBOTS);
        throw new BadInputException(cause + "; name " + String.join(", ", GROUND_ROBOTS) + " or a robot file");
    }

    public static RobotSpec read(Path path) {
        LocatedJson file = JsonFiles.typedDocument(path);
        CustomRobotOverridesFile changes = file.bindExactly(CustomRobotOverridesFile.class);
        try {
            return changes.applyTo(BuiltInRobots.withId(changes.like).orElseThrow());
        } catch (InvalidFieldException contradiction) {
            throw file.problem(contradiction);
        }
    }

    private RobotSpec applyTo(RobotSpec base) {
        RobotBody built = body(base);
        CameraSpec mounted = camera(base, built);
        MarginChanges needs = requireNonNullElse(margins, MarginChanges.NONE);
        // A lower camera has the floor nearer.
        double near =
                Math.min(base.depth().near(), Decimals.round(mounted.mount().z() / 4, 3));
        DepthSensor depth = DepthSensor.inMillimetres(near, base.depth().far());
        var safety = new RobotErrorMargins(
                requireNonNullElse(needs.clearanceM, base.margins().clearance()),
                requireNonNullElse(needs.refindM, base.margins().refindRadius()),
                requireNonNullElse(needs.matchM, base.margins().matchRadius()));
        return new RobotSpec(
                idOf(name), name, false, built, speeds(base), base.turnRate(), mounted, depth, safety, base.job());
    }

    /** Unless its height is given, it grows to hold the camera. */
    private RobotBody body(RobotSpec base) {
        RobotBody usual = base.body();
        BodyChanges given = requireNonNullElse(body, BodyChanges.NONE);
        RobotBody.BodyShape shape = requireNonNullElse(given.shape, usual.shape());
        boolean round = shape == RobotBody.BodyShape.DISC;
        double length =
                requireNonNullElse(given.lengthM, round && given.widthM != null ? given.widthM : usual.length());
        double width = requireNonNullElse(given.widthM, round ? length : usual.width());
        InvalidFieldException.unless(
                !round || width == length, "body.width_m", "the same as length_m, unless the shape is \"rect\"");
        double lens = requireNonNullElse(requireNonNullElse(camera, CameraChanges.NONE).heightM, 0.0);
        double height =
                requireNonNullElse(given.heightM, Math.max(usual.height(), Decimals.round(lens + ABOVE_LENS, 6)));
        InvalidFieldException.unless(
                lens <= height, "camera.height_m", "at most the body's height_m, which counts any mast");
        double climb = requireNonNullElse(given.climbM, usual.climb());
        InvalidFieldException.unless(climb < height, "body.climb_m", "under the body's height");
        return new RobotBody(shape, length, width, height, climb, usual.plannerMargin(), usual.underMargin());
    }

    /** Unless its place is given, it keeps to the body. A given tilt is fixed. */
    private CameraSpec camera(RobotSpec base, RobotBody built) {
        CameraSpec usual = base.camera();
        CameraChanges given = requireNonNullElse(camera, CameraChanges.NONE);
        double ahead = requireNonNullElse(
                given.aheadM, usual.mount().x() * built.length() / base.body().length());
        InvalidFieldException.unless(
                Math.abs(ahead) <= built.length() / 2,
                "camera.ahead_m",
                "at most half the body's length from its centre");
        double up = requireNonNullElse(given.heightM, Math.min(usual.mount().z(), built.height() - ABOVE_LENS));
        List<Integer> pixels = requireNonNullElse(given.resolution, List.of(usual.width(), usual.height()));
        CameraSpec fixed = CameraSpec.fixed(
                pixels.get(0),
                pixels.get(1),
                requireNonNullElse(given.hfovDeg, usual.hfovDeg()),
                Xyz.rounded(ahead, 0, up),
                requireNonNullElse(given.tiltDeg, usual.pitchDeg()));
        return given.tiltDeg == null ? fixed.tilting(usual.pitchMinDeg(), usual.pitchMaxDeg()) : fixed;
    }

    private Map<String, MinMax> speeds(RobotSpec base) {
        double factor = speedMps == null ? 1 : speedMps / base.topSpeed();
        Map<String, MinMax> speeds = new HashMap<>(base.speeds());
        speeds.replaceAll((phase, speed) ->
                new MinMax(Decimals.round(speed.min() * factor, 6), Decimals.round(speed.max() * factor, 6)));
        return speeds;
    }

    private static String idOf(String name) {
        String id = Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        return id.isEmpty() ? "robot" : id;
    }

    private static void within(String key, @Nullable Double value, double least, double most, String unit) {
        InvalidFieldException.unless(
                value == null || (least <= value && value <= most),
                key,
                "from " + plain(least) + " to " + plain(most) + " " + unit);
    }

    private static String plain(double limit) {
        return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    }
}
