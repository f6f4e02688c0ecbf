package io.github.stbench.importer.calibration;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.analysis.MultivariateFunction;

/** Finds where a misfit is least. Misfits are flat far from the truth, so each search starts on a grid. */
final class Minimiser {
    private static final int MOST_STEPS = 80;

    private Minimiser() {}

    /** Among the powers of a ratio, between two factors. */
    static double bestFactor(DoubleUnaryOperator misfit, double least, double most, double ratio) {
        return DoubleStream.iterate(least, factor -> factor <= most, factor -> factor * ratio)
                .mapToObj(factor -> Map.entry(factor, misfit.applyAsDouble(factor)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Nelder and Mead's search, downhill from a start. */
    static double[] refine(MultivariateFunction misfit, double[] start, double firstStep) {
        return new SimplexOptimizer(new SimpleValueChecker(1e-4, 1e-6, MOST_STEPS))
                .optimize(MaxEval.unlimited(), new ObjectiveFunction(misfit), GoalType.MINIMIZE, new InitialGuess(start), new NelderMeadSimplex(start.length, firstStep))
                .getPoint();
    }
}
