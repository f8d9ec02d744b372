package homework;

import gavel.junit.Gavel;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SumTest {
  @TestFactory
  List<DynamicTest> sum() {
    return Gavel.tests("sum", "src/main/java/homework/Sum.java");
  }
}
