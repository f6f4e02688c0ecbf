package io.github.stbench.core.statistics;

/** Student's t distribution, for whole degrees of freedom. */
public record StudentT(int degrees) {
    private static final int BISECTIONS = 50;

    /** The value that is exceeded with the given chance, which is under a half. */
    public double exceededWith(double chance) {
        double low = 0;
        double high = Math.PI / 2;
        for (int i = 0; i < BISECTIONS; i++) {
            double angle = (low + high) / 2;
            if (within(angle) < 1 - 2 * chance) {
                low = angle;
            } else {
                high = angle;
            }
        }
        return Math.sqrt(degrees) * Math.tan(low);
    }

    /** The chance that |t| is under sqrt(degrees) tan(angle): a finite series in the cosine. */
    private double within(double angle) {
        boolean odd = degrees % 2 == 1;
        double cos = Math.cos(angle);
        double term = odd ? cos : 1;
        double sum = 0;
        for (int power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
            sum += term;
            term *= cos * cos * (power + 1) / (power + 2);
        }
        return odd ? (angle + Math.sin(angle) * sum) * 2 / Math.PI : Math.sin(angle) * sum;
    }
}
