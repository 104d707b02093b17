package io.dataload.core.internal.parse.bind;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.hook.IColumnParser;
import io.dataload.api.table.Field;
import io.dataload.core.internal.value.convert.ValueConverter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How the values of one column become those of one field, in one source. Safe for any thread. */
public final class Conversion {

    private final Field field;
    private final String column;
    private final ReadSettings settings;

    private final @Nullable IColumnParser parser;
    private final @Nullable Object defaultValue;
    private final Supplier<ValueConverter> newConverter;
    // Made on first use, when the conventions are settled. Clean files never need it.
    private volatile @Nullable ValueConverter converter;

    Conversion(
            Field field,
            String column,
            ReadSettings settings,
            @Nullable IColumnParser parser,
            @Nullable Object defaultValue,
            Supplier<ValueConverter> newConverter) {
        this.field = field;
        this.column = column;
        this.settings = settings;

        this.parser = parser;
        this.defaultValue = defaultValue;
        this.newConverter = newConverter;
    }

    public Field field() {
        return field;
    }

    /** The column's name in the file. */
    public String column() {
        return column;
    }

    public @Nullable IColumnParser parser() {
        return parser;
    }

    public @Nullable Object defaultValue() {
        return defaultValue;
    }

    public ValueConverter converter() {
        ValueConverter known = converter;
        if (known == null) {
            known = newConverter.get();
            converter = known;
        }
        return known;
    }

    public ReadSettings settings() {
        return settings;
    }

    /** The topic's {@code null-values} in UTF-8. */
    public List<byte[]> nullSpellings() {
        List<byte[]> spellings = new ArrayList<>();
        for (String text : settings.nullValues()) {
            spellings.add(text.getBytes(UTF_8));
        }
        return spellings;
    }
}
