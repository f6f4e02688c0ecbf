package io.github.stbench.llm.pull;

import io.github.stbench.Usage;
import io.github.stbench.core.agent.SpendAccount;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.llm.client.VendorClient;
import io.github.stbench.llm.journal.ConversationEstimate;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.mcp.ToolContentBlock;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Holds a client to the spend cap. It calls its model after each reply of a tool, so a reply is let through only if the cap has room for that. */
final class ClientSpendGuard {
    /** A client's count can lag by one call, so the next and the last are both set aside. */
    private static final int CALLS_AHEAD = 2;

    private final SpendAccount account = SpendAccount.CURRENT.get();
    private final Optional<ModelPrices> prices;

    private final ConversationEstimate estimate;
    private volatile boolean closed;

    ClientSpendGuard(VendorClient client) {
        prices = ModelPrices.of(client.model());

        estimate = new ConversationEstimate(client.compactAt().orElse(Integer.MAX_VALUE));
    }

    /** @param counted what the client says that it has spent so far, if it does */
    synchronized void admit(List<ToolContentBlock> input, OptionalDouble counted)
            throws ModelFailureException, InterruptedException {
        Usage.Tokens before = estimate.tokens();
        estimate.add(
                input.stream()
                        .mapToLong(block -> block instanceof ToolContentBlock.Words words
                                ? words.text().length()
                                : 0)
                        .sum(),
                input.stream()
                        .filter(block -> !(block instanceof ToolContentBlock.Words))
                        .count());
        if (prices.isPresent() && !closed) {
            double most = counted.orElse(prices.get().usdFor(before))
                    + CALLS_AHEAD * prices.get().mostUsdFor(estimate.context(), TokenEstimatesAndSums.MOST_OUT);
            if (!account.reserve(most)) {
                throw ModelFailureException.overCap(most);
            }
        }
    }

    /** @param whole whether the bill is all there was; otherwise the cap goes on counting the rest of what was set aside */
    void close(OptionalDouble billed, boolean whole) {
        closed = true;
        if (whole && billed.isPresent()) {
            account.settle(billed.getAsDouble());
        } else {
            account.writeOff(billed.orElse(0));
        }
    }
}
