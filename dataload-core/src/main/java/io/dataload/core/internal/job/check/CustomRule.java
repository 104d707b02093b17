package io.dataload.core.internal.job.check;

import io.dataload.api.hook.ICheckTransaction;
import io.dataload.api.job.Reject;
import io.dataload.api.store.IRow;
import io.dataload.core.internal.config.model.Check;
import io.dataload.core.internal.job.commit.DateReader;
import io.dataload.core.internal.job.commit.HookFailure;
import io.dataload.core.internal.job.commit.Transaction;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;

/** Runs the application's check for one date, and takes its verdict. */
final class CustomRule extends DateReader implements ICheckTransaction {

    private final Findings findings;

    private CustomRule(Transaction transaction, Set<String> reads, LocalDate asOfDate) {
        super(transaction, asOfDate, reads);
        this.findings = new Findings("The application's code judges " + reads + ".");
    }

    /**
     * Runs the code.
     *
     * @throws io.dataload.api.job.DataLoadException if it throws
     */
    static Findings judge(Transaction transaction, String name, Check.Custom rule, LocalDate date) {
        CustomRule run = new CustomRule(transaction, rule.reads(), date);
        try {
            rule.code().run(run);
        } catch (Exception e) {
            throw HookFailure.of("Check '%s' could not run for %s".formatted(name, date), List.of(), e);
        }
        return run.findings;
    }

    @Override
    public void fail(String message) {
        findings.fail(Reject.shorten(message), null);
    }

    @Override
    public void fail(IRow row, String message) {
        findings.fail(Reject.shorten(message), row);
    }

    @Override
    public void skip(String reason) {
        findings.skip(reason);
    }
}
