package io.github.stbench.core.agent;

/** What one case may spend, for an agent that asks before each call of a model. */
public interface SpendAccount {
    /** Without a cap or a record. */
    SpendAccount UNWATCHED = new SpendAccount() {
        @Override
        public boolean reserve(double mostUsd) {
            return true;
        }

        @Override
        public void settle(double usd) {}

        @Override
        public void writeOff(double knownUsd) {}
    };

    /** The account of the case that this thread plays. An agent that a user builds can be handed none. */
    ThreadLocal<SpendAccount> CURRENT = new InheritableThreadLocal<>() {
        @Override
        protected SpendAccount initialValue() {
            return UNWATCHED;
        }
    };

    /** Sets aside the most that what is not yet settled can cost, in place of any earlier amount. False if the cap has no room. */
    boolean reserve(double mostUsd) throws InterruptedException;

    /** Records what it did cost, and frees the rest. */
    void settle(double usd);

    /** Records the part of the bill that is known, and leaves all that was set aside counted against the cap. */
    void writeOff(double knownUsd);
}
