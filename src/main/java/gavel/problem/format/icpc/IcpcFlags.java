package gavel.problem.format.icpc;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import gavel.problem.Checking;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The flags of the format's default output validator. */
final class IcpcFlags {
  private static final String ABSOLUTE = "float_absolute_tolerance";
  private static final String RELATIVE = "float_relative_tolerance";
  private static final String BOTH = "float_tolerance";

  private IcpcFlags() {}

  /** In a legacy package the last tolerance wins; in a newer one, a second is an error. */
  static Checking checking(
      List<String> flags, boolean legacy, Place place, Diagnostics diagnostics) {
    Map<String, BigDecimal> tolerances = new HashMap<>();
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      if (List.of(ABSOLUTE, RELATIVE, BOTH).contains(flag)) {
        BigDecimal amount =
            new Node.Scalar(place, words.hasNext() ? words.next() : "")
                .asDecimal(diagnostics)
                .orElse(BigDecimal.ZERO);
        if (amount.signum() < 0) {
          diagnostics.error(place, "'" + flag + "' cannot be negative");
        }
        for (String kind : flag.equals(BOTH) ? List.of(ABSOLUTE, RELATIVE) : List.of(flag)) {
          if (tolerances.put(kind, amount) != null && !legacy) {
            diagnostics.error(place, "'" + flag + "' repeats a tolerance");
          }
        }
      } else if (!flag.equals("case_sensitive") && !flag.equals("space_change_sensitive")) {
        diagnostics.error(place, "the default output validator has no flag '" + flag + "'");
      }
    }
    Checking.Tolerance tolerance =
        new Checking.Tolerance(
            tolerances.getOrDefault(ABSOLUTE, BigDecimal.ZERO),
            tolerances.getOrDefault(RELATIVE, BigDecimal.ZERO));
    return new Checking.Tokens(
        !flags.contains("case_sensitive"),
        flags.contains("space_change_sensitive"),
        tolerances.isEmpty() ? Optional.empty() : Optional.of(tolerance));
  }
}
