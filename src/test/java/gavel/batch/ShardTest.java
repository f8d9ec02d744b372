package gavel.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.course.roster.Student;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
  @Test
  void everyStudentIsInExactlyOneShardAndTheShardsAreAboutEven() {
    int[] sizes = new int[4];
    for (int number = 0; number < 1000; number++) {
      Student student = new Student("student-" + number, "", "", true, false, false, "", List.of());
      int[] holders =
          IntStream.range(0, 4).filter(i -> new Shard(i + 1, 4).holds(student)).toArray();
      assertThat(holders).hasSize(1);
      sizes[holders[0]]++;
    }
    assertThat(IntStream.of(sizes)).allMatch(size -> size > 200 && size < 300);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/4", "5/4", "1/0", "2", "-1/2", "a/b", "1/99999999999"})
  void anythingButOneToNIsRefused(String typed) {
    assertThatThrownBy(() -> Shard.parse(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("I from 1 to N");
  }
}
