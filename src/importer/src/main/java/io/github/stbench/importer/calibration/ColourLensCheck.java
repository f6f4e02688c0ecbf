package io.github.stbench.importer.calibration;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RigidTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** Holds the colour camera's focal length against its pictures: a point of the world must look alike in any two. */
public final class ColourLensCheck {
    private static final int STRIDE = 4;

    /** Pictures are shrunk to about this width, so that a pose's small errors do not matter. */
    private static final int WIDTH = 160;

    private static final double SAME_DEPTH = 0.02;
    private static final int LEAST_POINTS = 200;

    /** Another focal length must leave no more than this share of the misfit. */
    private static final double CLEARLY_BETTER = 0.85;

    private record ColourFrame(RigidTransform pose, BufferedImage grey) {}

    private record ColourFramePair(List<Vector3> points, ColourFrame first, ColourFrame second) {}

    private final Lens lens;
    private final List<ColourFramePair> pairs;

    private ColourLensCheck(Lens colour, List<FramePair> frames) {
        lens = PosedLens.shrunk(colour, Math.max(1, colour.width() / WIDTH));
        pairs = frames.parallelStream()
                .map(pair -> new ColourFramePair(sharedPoints(pair), shot(pair.first()), shot(pair.second())))
                .toList();
    }

    /**
     * The colour lens to use. Where the source states only the depth camera's, that is a measured one.
     *
     * @throws BadInputException if the pictures contradict a stated lens
     */
    public static Lens settle(Recording.Lenses lenses, List<FramePair> frames) {
        ColourLensCheck check = new ColourLensCheck(lenses.colour(), frames);
        double zoom = FactorSearch.bestFactor(check::misfit, 2, 1.05);
        if (Math.abs(Math.log(zoom)) <= CalibrationFitCheck.LENS_TOLERANCE
                || check.misfit(zoom) >= CLEARLY_BETTER * check.misfit(1)) {
            return lenses.colour();
        }
        Lens measured = PosedLens.zoomed(lenses.colour(), zoom);
        if (lenses.colourStated()) {
            throw new BadInputException(
                    "the colour camera's intrinsics are wrong: its pictures fit the depth images with a focal length of about "
                            + Text.fixed(measured.fx(), 0) + " pixels, not "
                            + Text.fixed(lenses.colour().fx(), 0) + "; give those of its own calibration");
        }
        return measured;
    }

    /** One less the mean correlation of brightness, which a change of exposure leaves alone. */
    private double misfit(double zoom) {
        Lens zoomed = PosedLens.zoomed(lens, zoom);
        return 1
                - pairs.stream()
                        .mapToDouble(pair -> correlation(pair, zoomed))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0);
    }

    private static double correlation(ColourFramePair pair, Lens lens) {
        PosedLens first = PosedLens.of(lens, pair.first.pose);
        PosedLens second = PosedLens.of(lens, pair.second.pose);
        SimpleRegression brightness = new SimpleRegression();
        for (Vector3 point : pair.points) {
            first.project(point)
                    .ifPresent(here -> second.project(point)
                            .ifPresent(there ->
                                    brightness.addData(brightness(pair.first, here), brightness(pair.second, there))));
        }
        return brightness.getN() < LEAST_POINTS ? Double.NaN : brightness.getR();
    }

    private static double brightness(ColourFrame shot, PosedLens.Projection at) {
        return shot.grey.getRaster().getSample(at.column(), at.row(), 0);
    }

    private static List<Vector3> sharedPoints(FramePair pair) {
        DepthView second = pair.secondDepth();
        return pair.firstDepth().samples(STRIDE).stream()
                .map(DepthView.DepthPoint::point)
                .filter(point -> second.camera()
                        .project(point)
                        .filter(at -> Math.abs(second.image().at(at.column(), at.row()) - at.depth())
                                < SAME_DEPTH * at.depth())
                        .isPresent())
                .toList();
    }

    /** The green channel, which carries most of the brightness, averaged over blocks. */
    private ColourFrame shot(RecordedFrame frame) {
        BufferedImage picture = frame.picture();
        int side = picture.getWidth() / lens.width();
        BufferedImage grey = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_USHORT_GRAY);
        int band = Math.min(1, picture.getRaster().getNumBands() - 1);
        int[] block = new int[side * side];
        for (int row = 0; row < lens.height(); row++) {
            for (int column = 0; column < lens.width(); column++) {
                picture.getRaster().getSamples(column * side, row * side, side, side, band, block);
                grey.getRaster().setSample(column, row, 0, Arrays.stream(block).sum() / block.length);
            }
        }
        return new ColourFrame(frame.colourPose(), grey);
    }
}
