package io.github.stbench.importer.calibration;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.Transform;
import io.github.stbench.core.Text;
import java.util.stream.Stream;
import io.github.stbench.importer.depth.Pinhole;
import java.util.Optional;
import java.util.List;
import io.github.stbench.Lens;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.function.DoubleFunction;
import io.github.stbench.core.BadInputException;
import java.util.Arrays;
import java.math.MathContext;
import java.math.BigDecimal;

/** Refuses a recording whose frames fit each other clearly better when its numbers are read in another way. */
public final class DepthCheck {
    /** Real cameras and trackers are off by a few percent. */
    private static final double SCALE_TOLERANCE = 0.04;

    static final double FOCAL_TOLERANCE = 0.05;

    /** As a share of the focal length, so about the angle in radians. */
    private static final double CENTRE_TOLERANCE = 0.05;

    /** Another reading must leave no more than this share of the misfit. */
    private static final double CLEARLY_BETTER = 0.92;

    /** Above this, most points do not fit. */
    private static final double WORST_MISFIT = 0.6;

    /** Depth that is off by this factor must show, or the frames cannot vouch for it. */
    private static final double PLAIN_ERROR = 1.25;

    private static final Transform OPTICAL_TO_OPENGL = Transform.rotation(new Vector3(1, 0, 0), Math.PI);

    /** What may be wrong, and the misfit that is left once it is put right. */
    private record Suspect(double misfit, String message) {}

    private final Lens statedLens;
    private final DepthMisfit misfit;
    private final DepthMisfit.Reading stated;

    private DepthCheck(Lens statedLens, List<FramePair> pairs) {
        this.statedLens = statedLens;
        misfit = new DepthMisfit(pairs);
        stated = misfit.asStated();
    }

    /**
     * Checks the depth camera's lens, the depth scale and the poses.
     *
     * @param lensWasTyped whether the lens is the user's word, not the camera's own, so that the frames must bear it out
     * @throws BadInputException naming the likeliest fault
     */
    public static void require(Lens lens, boolean lensWasTyped, List<FramePair> pairs) {
        if (pairs.isEmpty()) {
            throw tooStill("depth scale and poses", "travel a metre or more");
        }
        new DepthCheck(lens, pairs).run(lensWasTyped);
    }

    private void run(boolean lensWasTyped) {
        double asStated = misfit.of(stated);
        Optional<Suspect> fault = Stream.of(poses(), scale().stream(), lens().stream())
                .flatMap(suspects -> suspects)
                .filter(suspect -> suspect.misfit < Math.min(WORST_MISFIT, CLEARLY_BETTER * asStated))
                .min(comparingDouble(Suspect::misfit));
        if (fault.isPresent()) {
            throw new BadInputException(fault.get().message);
        }
        if (asStated > WORST_MISFIT) {
            throw new BadInputException("the depth images do not fit each other under the poses, and no one fault explains it; check the intrinsics, the depth scale, that the poses take the camera to the world, and that poses and images share a clock");
        }
        if (!shows(stated::scaled, asStated)) {
            throw tooStill("depth scale", "travel a metre or more, towards or past some things");
        }
        if (lensWasTyped && !shows(factor -> stated.through(Pinhole.zoomed(stated.lens(), factor)), asStated)) {
            throw tooStill("intrinsics", "turn by 30 degrees or more");
        }
    }

    private boolean shows(DoubleFunction<DepthMisfit.Reading> error, double asStated) {
        return DoubleStream.of(PLAIN_ERROR, 1 / PLAIN_ERROR).allMatch(factor -> asStated < CLEARLY_BETTER * misfit.of(error.apply(factor)));
    }

    private Stream<Suspect> poses() {
        String fix = "; write each pose as camera to world, with the camera's x right, y down and z forward";
        return Stream.of(
                new Suspect(misfit.of(stated.posed(Transform::inverse)), "the poses are inverted: the frames fit each other only if each pose takes the world to the camera" + fix),
                new Suspect(misfit.of(stated.posed(Transform.OPTICAL_TO_BODY::then)), "the poses have a body's axes (x forward, y left, z up), not a camera's" + fix),
                new Suspect(misfit.of(stated.posed(OPTICAL_TO_OPENGL::then)), "the poses have OpenGL's axes (y up, z backward)" + fix));
    }

    private Optional<Suspect> scale() {
        DoubleUnaryOperator scaled = factor -> misfit.of(stated.scaled(factor));
        double rough = Minimiser.bestFactor(scaled, 1 / 2000.0, 2000, 1.15);
        double factor = Minimiser.bestFactor(scaled, rough / 1.15, rough * 1.15, 1.005);
        String shown = new BigDecimal(1 / factor).round(new MathContext(3)).stripTrailingZeros().toPlainString();
        return Math.abs(Math.log(factor)) <= SCALE_TOLERANCE
                ? Optional.empty()
                : Optional.of(new Suspect(scaled.applyAsDouble(factor), "the depth scale is wrong: the depths are about " + shown + " times what the poses imply; give a --depth-scale that is so many times the present one, or put the poses in metres"));
    }

    private Optional<Suspect> lens() {
        double zoom = Minimiser.bestFactor(factor -> misfit.of(stated.through(Pinhole.zoomed(stated.lens(), factor))), 0.25, 4, 1.08);
        double[] change = Minimiser.refine(each -> misfit.of(stated.through(changed(stated.lens(), each))), new double[] {Math.log(zoom), Math.log(zoom), 0, 0}, 0.08);
        if (Math.max(Math.abs(change[0]), Math.abs(change[1])) <= FOCAL_TOLERANCE && Math.max(Math.abs(change[2]), Math.abs(change[3])) <= CENTRE_TOLERANCE) {
            return Optional.empty();
        }
        return Optional.of(new Suspect(
                misfit.of(stated.through(changed(stated.lens(), change))),
                "the intrinsics are wrong: the depth images fit each other with about " + text(changed(statedLens, change)) + ", not " + text(statedLens) + "; give those of the camera's calibration, for images of " + statedLens.width() + " by " + statedLens.height()));
    }

    /** By the logarithms of two factors on the focal lengths, and two shifts of the centre in focal lengths. */
    private static Lens changed(Lens lens, double[] change) {
        double fx = lens.fx() * Math.exp(change[0]);
        double fy = lens.fy() * Math.exp(change[1]);
        return new Lens(lens.width(), lens.height(), fx, fy, lens.cx() + fx * change[2], lens.cy() + fy * change[3]);
    }

    private static String text(Lens lens) {
        return DoubleStream.of(lens.fx(), lens.fy(), lens.cx() - 0.5, lens.cy() - 0.5).mapToObj(value -> Text.fixed(value, 0)).collect(joining(","));
    }

    private static BadInputException tooStill(String what, String motion) {
        return new BadInputException("the camera moves too little for the frames to confirm its " + what + "; record it as it moves, and let it " + motion);
    }
}
