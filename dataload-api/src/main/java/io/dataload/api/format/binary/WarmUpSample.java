package io.dataload.api.format.binary;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.WarmUpFile;
import io.dataload.api.table.FieldType;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** The sample that the formats' warm-up files hold. The script {@code write_warm_up_files.py} writes them. */
public final class WarmUpSample {
    private static final Map<String, FieldType> COLUMNS = Map.of(
            "Id", FieldType.STRING,
            "Book", FieldType.STRING,
            "Remark", FieldType.STRING,
            "Cleared", FieldType.BOOLEAN,
            "Quantity", FieldType.INT,
            "Notional", FieldType.DECIMAL,
            "Price", FieldType.DOUBLE,
            "TradeDate", FieldType.DATE,
            "Booked", FieldType.TIMESTAMP,
            "Pnl", FieldType.DOUBLE_ARRAY);

    private WarmUpSample() {}

    /** Reads the gzipped file of this name, plus {@code .gz}, that lies beside a format's class. */
    public static WarmUpFile read(Class<?> format, String name) throws IOException {
        try (InputStream content = new GZIPInputStream(requireNonNull(format.getResourceAsStream(name + ".gz")))) {
            return new WarmUpFile(name, COLUMNS, content.readAllBytes());
        }
    }
}
