package io.dataload.core.internal.job.commit;

import io.dataload.api.store.ITableView;
import io.dataload.core.internal.table.store.StoredTable;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The reading half of what a hook sees of a transaction: one date, and the complete date before it, within the tables that
 * the hook declared.
 */
public abstract class DateReader {

    private final Transaction transaction;
    private final LocalDate asOfDate;
    private final Set<String> tables;
    /** Null until it is asked for, since a publisher may ask for every row. */
    private @Nullable List<LocalDate> previousDate;

    protected DateReader(Transaction transaction, LocalDate asOfDate, Set<String> tables) {
        this.transaction = transaction;
        this.asOfDate = asOfDate;
        this.tables = tables;
    }

    /** Refuses a table that a hook did not declare with the given method. */
    protected static void requireDeclared(String table, Set<String> declared, String verb) {
        if (!declared.contains(table)) {
            throw new IllegalArgumentException("Table '%s' is not among those that it %s: %s. Declare it with %s(...)."
                    .formatted(table, verb, new TreeSet<>(declared), verb));
        }
    }

    public LocalDate asOfDate() {
        return asOfDate;
    }

    public ITableView read(String table) {
        return view(declared(table), asOfDate);
    }

    public Optional<LocalDate> previousDate() {
        if (previousDate == null) {
            previousDate = transaction.store().completeness().latestBefore(transaction.state(), asOfDate).stream()
                    .toList();
        }
        return previousDate.stream().findFirst();
    }

    /** An unscoped table has the same rows for every date. */
    public Optional<ITableView> readPrevious(String table) {
        StoredTable stored = declared(table);
        return previousDate()
                .filter(date -> transaction.isLoaded(stored.slot(date)))
                .map(date -> view(stored, date));
    }

    private StoredTable declared(String table) {
        requireDeclared(table, tables, "reads");
        return transaction.store().table(table);
    }

    private ITableView view(StoredTable table, LocalDate date) {
        return transaction.store().view(table, transaction.version(table.slot(date)));
    }
}
