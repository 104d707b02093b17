package io.dataload.core.internal.parse.bind;

import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.pattern.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds fields' columns among a source's names: exactly, or failing that, ignoring case and punctuation. */
final class ColumnMatcher {

    private final List<String> names;
    private final Set<String> declaredNames;
    private final Map<String, List<Integer>> exact = new HashMap<>();
    private final Map<String, List<Integer>> loose = new HashMap<>();

    /** A column that has one of the declared names exactly is never a loose match for another. */
    ColumnMatcher(List<String> names, Set<String> declaredNames) {
        this.names = names;
        this.declaredNames = declaredNames;
        for (int index = 0; index < names.size(); index++) {
            exact.computeIfAbsent(names.get(index), name -> new ArrayList<>()).add(index);
            loose.computeIfAbsent(ColumnNames.loosely(names.get(index)), name -> new ArrayList<>())
                    .add(index);
        }
    }

    static ColumnMatcher forChannel(Channel channel, List<String> names) {
        Set<String> declaredNames = new HashSet<>();
        channel.fields().forEach(field -> declaredNames.addAll(namesOf(field)));
        return new ColumnMatcher(names, declaredNames);
    }

    static List<String> namesOf(Field field) {
        return field.columns().isEmpty() ? List.of(field.name()) : field.columns();
    }

    static boolean gathers(Field field) {
        return field.type().isArray() && field.columns().stream().anyMatch(Glob::isGlob);
    }

    /** The field that each of a field's columns converts to: the field itself, or an element of the array that it gathers. */
    static Field fieldOfColumn(Field field) {
        if (!gathers(field)) {
            return field;
        }
        return new Field(
                field.name(),
                field.type().elementType(),
                false,
                true,
                0,
                0,
                null,
                false,
                null,
                List.of(),
                field.format(),
                field.impliedDecimals());
    }

    /** The positions of every column that fits the field, ascending. */
    List<Integer> columnsOf(Field field) {
        if (gathers(field)) {
            return gather(field);
        }
        Set<Integer> found = new TreeSet<>();
        for (String name : namesOf(field)) {
            found.addAll(exact.getOrDefault(name, List.of()));
        }
        if (found.isEmpty()) {
            for (String name : namesOf(field)) {
                String key = ColumnNames.loosely(name);
                found.addAll(key.isEmpty() ? List.of() : loose.getOrDefault(key, List.of()));
            }
            found.removeIf(index -> declaredNames.contains(names.get(index)));
        }
        return List.copyOf(found);
    }

    private List<Integer> gather(Field field) {
        // Any case, since a vector that silently lacked the one column spelt differently would be wrong.
        List<Pattern> patterns = field.columns().stream()
                .map(name -> Glob.isGlob(name) ? Glob.toRegex(name).pattern() : Pattern.quote(name))
                .map(regex -> Pattern.compile("#?(?:" + regex + ")", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
                .toList();
        return IntStream.range(0, names.size())
                .filter(index -> !declaredNames.contains(names.get(index))
                        || field.columns().contains(names.get(index)))
                .filter(index -> patterns.stream()
                        .anyMatch(pattern -> pattern.matcher(names.get(index)).matches()))
                .boxed()
                .toList();
    }
}
