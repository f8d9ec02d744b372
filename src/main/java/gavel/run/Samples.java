package gavel.run;

import gavel.base.ByteSize;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where a program was, every few milliseconds. The program could have forged them, so they are only
 * for advice.
 *
 * @param stacks the oldest first. Each has the lines of the submission's own files, from the
 *     innermost call outwards
 * @param refused the last request for memory that was refused. Its size is 0 if that is not known
 */
public record Samples(List<List<SourceLine>> stacks, Optional<ByteSize> refused) {
  public static final Samples NONE = new Samples(List.of(), Optional.empty());

  /**
   * A call that has this share of the samples is where the time went. With less, the loop around it
   * is.
   */
  private static final double NEARLY_ALL = 0.9;

  public Samples {
    stacks = stacks.stream().filter(stack -> !stack.isEmpty()).toList();
  }

  public List<SourceLine> last() {
    return stacks.isEmpty() ? List.of() : stacks.get(stacks.size() - 1);
  }

  /**
   * The line that kept the program busy, and then its callers. The first half of the run is left
   * out, as it may have gone on reading the input.
   */
  public List<SourceLine> busiest() {
    List<SourceLine> path = new ArrayList<>();
    List<List<SourceLine>> left = stacks.subList(stacks.size() / 2, stacks.size());
    double enough = left.size() * NEARLY_ALL;
    while (!left.isEmpty() && left.size() >= enough) {
      int depth = path.size() + 1;
      Function<List<SourceLine>, SourceLine> lineAtDepth = stack -> stack.get(stack.size() - depth);
      Map.Entry<SourceLine, List<List<SourceLine>>> commonest =
          left.stream().collect(Collectors.groupingBy(lineAtDepth)).entrySet().stream()
              .min(
                  Comparator.comparingInt(
                          (Map.Entry<SourceLine, List<List<SourceLine>>> one) ->
                              -one.getValue().size())
                      .thenComparingInt(one -> one.getKey().line()))
              .orElseThrow();
      path.add(0, commonest.getKey());
      left = commonest.getValue().stream().filter(stack -> stack.size() > depth).toList();
    }
    return path;
  }
}
