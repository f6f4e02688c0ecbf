package io.github.stbench.core.gate;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyDetails;
import io.github.stbench.core.results.LatencyReport;
import java.util.Optional;

/** A limit on what an agent uses, or on how that grows, as JMH's fork measures it. */
public record ResourceLimit(Resource resource, double most) {

    public ResourceLimit {
        if (!(most >= 0)) {
            throw new BadInputException("the limit on " + resource.label + " must be 0 or more, not " + most);
        }
    }

    public enum Resource {
        ALLOCATION("bytes allocated a frame", 0, "an agent in another process"),
        RETAINED_HEAP("bytes retained a frame", 0, "an agent in another process"),
        OTHER_CPU("processor ms a frame on other threads and processes", 2, "an agent in Docker"),
        SLOWING("time of late frames over early ones", 2, "cases of under 20 frames");

        private final String label;
        private final int decimals;
        private final String unmeasurable;

        Resource(String label, int decimals, String unmeasurable) {
            this.label = label;
            this.decimals = decimals;
            this.unmeasurable = unmeasurable;
        }

        public Optional<Double> in(LatencyReport report) {
            Optional<LatencyDetails> details = Optional.ofNullable(report.details());
            return switch (this) {
                case ALLOCATION -> Optional.ofNullable(report.bytesPerFrame());
                case RETAINED_HEAP -> details.map(LatencyDetails::retainedBytesPerFrame);
                case OTHER_CPU -> details.map(LatencyDetails::otherCpuMsPerFrame);
                case SLOWING -> details.map(LatencyDetails::lateToEarly);
            };
        }

        public String text(double value) {
            return label + " " + Text.fixed(value, decimals);
        }
    }

    String text() {
        return resource.label + " at most " + Text.fixed(most, resource.decimals);
    }

    boolean isMetBy(LatencyReport report) {
        return resource.in(report).filter(value -> value <= most).isPresent();
    }

    String finding(LatencyReport report) {
        return resource.in(report)
                .map(value -> resource.text(value)
                        + (isMetBy(report) ? "" : " MISSED, the limit is " + Text.fixed(most, resource.decimals)))
                .orElse(resource.label + " cannot be measured for " + resource.unmeasurable + "; leave that limit out");
    }
}
