package io.github.stbench.importer.calibration;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RigidTransform;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Refuses a recording whose frames fit each other clearly better when its numbers are read in another way. */
public final class CalibrationFitCheck {
    /** Real cameras and trackers are off by a few percent. */
    private static final double SCALE_TOLERANCE = 0.04;

    /** As a share of the focal length. */
    static final double LENS_TOLERANCE = 0.05;

    /** Another reading must leave no more than this share of the misfit. */
    private static final double CLEARLY_BETTER = 0.92;

    /** Above this, most points do not fit. */
    private static final double WORST_MISFIT = 0.6;

    /** Depth that is off by this factor must show, or the frames cannot vouch for it. */
    private static final double PLAIN_ERROR = 1.25;

    private static final RigidTransform OPTICAL_TO_OPENGL = RigidTransform.rotation(new Vector3(1, 0, 0), Math.PI);

    /** What may be wrong, and the misfit that is left once it is put right. */
    private record Suspect(double misfit, String message) {}

    private final Lens statedLens;
    private final DepthReprojectionError misfit;
    private final DepthReprojectionError.Reading stated;

    private CalibrationFitCheck(Lens statedLens, List<FramePair> pairs) {
        this.statedLens = statedLens;
        misfit = new DepthReprojectionError(pairs);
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
        new CalibrationFitCheck(lens, pairs).run(lensWasTyped);
    }

    private void run(boolean lensWasTyped) {
        double asStated = misfit.of(stated);
        Optional<Suspect> fault = Stream.of(poses(), scale().stream(), lens())
                .flatMap(suspects -> suspects)
                .filter(suspect -> suspect.misfit < Math.min(WORST_MISFIT, CLEARLY_BETTER * asStated))
                .min(comparingDouble(Suspect::misfit));
        if (fault.isPresent()) {
            throw new BadInputException(fault.get().message);
        }
        if (asStated > WORST_MISFIT) {
            throw new BadInputException(
                    "the depth images do not fit each other under the poses, and no one fault explains it; check the intrinsics, the depth scale, that the poses take the camera to the world, and that poses and images share a clock");
        }
        if (!shows(stated::scaled, asStated)) {
            throw tooStill("depth scale", "travel a metre or more, towards or past some things");
        }
        if (lensWasTyped && !shows(factor -> stated.through(PosedLens.zoomed(stated.lens(), factor)), asStated)) {
            throw tooStill("intrinsics", "turn by 30 degrees or more");
        }
    }

    private boolean shows(DoubleFunction<DepthReprojectionError.Reading> error, double asStated) {
        return DoubleStream.of(PLAIN_ERROR, 1 / PLAIN_ERROR)
                .allMatch(factor -> asStated < CLEARLY_BETTER * misfit.of(error.apply(factor)));
    }

    private Stream<Suspect> poses() {
        String fix = "; write each pose as camera to world, with the camera's x right, y down and z forward";
        return Stream.of(
                new Suspect(
                        misfit.of(stated.posed(RigidTransform::inverse)),
                        "the poses are inverted: the frames fit each other only if each pose takes the world to the camera"
                                + fix),
                new Suspect(
                        misfit.of(stated.posed(RigidTransform.OPTICAL_TO_BODY::then)),
                        "the poses have a body's axes (x forward, y left, z up), not a camera's" + fix),
                new Suspect(
                        misfit.of(stated.posed(OPTICAL_TO_OPENGL::then)),
                        "the poses have OpenGL's axes (y up, z backward)" + fix));
    }

    private Optional<Suspect> scale() {
        DoubleUnaryOperator scaled = factor -> misfit.of(stated.scaled(factor));
        double factor = FactorSearch.bestFactor(scaled, 2000, 1.15);
        String shown = new BigDecimal(1 / factor)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
        return Math.abs(Math.log(factor)) <= SCALE_TOLERANCE
                ? Optional.empty()
                : Optional.of(
                        new Suspect(
                                scaled.applyAsDouble(factor),
                                "the depth scale is wrong: the depths are about " + shown
                                        + " times what the poses imply; give a --depth-scale that is so many times the present one, or put the poses in metres"));
    }

    /** A lens with all four numbers free would soak up the errors of the poses, so only likely ones are tried. */
    private Stream<Suspect> lens() {
        double focal = (statedLens.fx() + statedLens.fy()) / 2;
        Lens centred = new Lens(
                statedLens.width(),
                statedLens.height(),
                focal,
                focal,
                statedLens.width() / 2.0,
                statedLens.height() / 2.0);
        int shrinkage = statedLens.width() / stated.lens().width();
        ToDoubleFunction<Lens> through = lens -> misfit.of(stated.through(PosedLens.shrunk(lens, shrinkage)));
        return Stream.of(statedLens, centred)
                .map(start -> PosedLens.zoomed(
                        start,
                        FactorSearch.bestFactor(zoom -> through.applyAsDouble(PosedLens.zoomed(start, zoom)), 4, 1.08)))
                .filter(this::differs)
                .map(lens -> new Suspect(
                        through.applyAsDouble(lens),
                        "the intrinsics are wrong: the depth images fit each other better with about " + text(lens)
                                + " than with " + text(statedLens)
                                + "; give those of the camera's calibration, for images of " + lens.width() + " by "
                                + lens.height()));
    }

    private boolean differs(Lens other) {
        return DoubleStream.of(
                        other.fx() - statedLens.fx(),
                        other.fy() - statedLens.fy(),
                        other.cx() - statedLens.cx(),
                        other.cy() - statedLens.cy())
                .anyMatch(change -> Math.abs(change) > LENS_TOLERANCE * statedLens.fx());
    }

    private static String text(Lens lens) {
        Intrinsics typed = Intrinsics.of(lens);
        return DoubleStream.of(typed.fx(), typed.fy(), typed.cx(), typed.cy())
                .mapToObj(value -> Text.fixed(value, 0))
                .collect(joining(","));
    }

    private static BadInputException tooStill(String what, String motion) {
        return new BadInputException("the camera moves too little for the frames to confirm its " + what
                + "; record it as it moves, and let it " + motion);
    }
}
