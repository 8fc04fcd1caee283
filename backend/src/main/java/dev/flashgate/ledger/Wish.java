package dev.flashgate.ledger;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a buyer asks for: an item's number for each unit, rising. It is spelled {@code 3,3,7}, and is empty if they asked amiss. */
public record Wish(List<Integer> items) {
    public static final int MAX_UNITS = 20;
    public static final Wish ONE_UNIT = new Wish(List.of(Basket.UNNAMED_ITEM));
    public static final Wish NOTHING = new Wish(List.of());

    public static Wish parse(String text) {
        return switch (text) {
            case "0" -> ONE_UNIT;
            case "" -> NOTHING;
            default -> {
                var items = new ArrayList<Integer>(1);
                for (String item : text.split(",", -1)) {
                    items.add(Integer.valueOf(item));
                }
                Collections.sort(items);
                yield new Wish(items);
            }
        };
    }

    public int units() {
        return items.size();
    }

    /** How many units of each item. */
    public SortedMap<Integer, Integer> counts() {
        return counts(List.of(this));
    }

    public static SortedMap<Integer, Integer> counts(List<Wish> wishes) {
        var counts = new TreeMap<Integer, Integer>();
        wishes.forEach(wish -> wish.items.forEach(item -> counts.merge(item, 1, Integer::sum)));
        return counts;
    }

    @JsonValue
    @Override
    public String toString() {
        return units() == 1
                ? items.getFirst().toString()
                : items.stream().map(String::valueOf).collect(joining(","));
    }
}
