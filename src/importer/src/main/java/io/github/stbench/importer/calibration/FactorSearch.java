package io.github.stbench.importer.calibration;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/** Finds the factor at which a misfit is least. Misfits are flat far from the truth, so the search starts on a grid. */
final class FactorSearch {
    private static final double PRECISION = 1e-3;

    private FactorSearch() {}

    /** Between {@code 1 / most} and {@code most}, on a grid whose steps have the given ratio. */
    static double bestFactor(DoubleUnaryOperator misfit, double most, double ratio) {
        double rough = DoubleStream.iterate(1 / most, factor -> factor <= most, factor -> factor * ratio)
                .mapToObj(factor -> Map.entry(factor, misfit.applyAsDouble(factor)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return new BrentOptimizer(PRECISION, Double.MIN_NORMAL)
                .optimize(
                        MaxEval.unlimited(),
                        new UnivariateObjectiveFunction(misfit::applyAsDouble),
                        GoalType.MINIMIZE,
                        new SearchInterval(rough / ratio, rough * ratio, rough))
                .getPoint();
    }
}
