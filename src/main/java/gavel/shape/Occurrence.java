package gavel.shape;

import java.util.List;

/** What an input holds for one field in one place, and the bounds that applied there. */
record Occurrence(Slot slot, Field field, Range range, List<Long> values) {}
