import gavel.judge.Grader;
import gavel.judge.Job;
import gavel.judge.PreparedProblem;
import gavel.judge.Submission;
import gavel.judge.result.SubmissionResult;

public class GradeOne {
  public static void main(String[] arguments) {
    String code = "class Main { public static void main(String[] a) { System.out.println(435); } }";
    try (Grader grader = Grader.open();
        PreparedProblem problem = grader.prepare("paper-pieces")) {
      Job job = grader.submit(problem, Submission.of("Main.java", code));
      SubmissionResult result = job.join();
      System.out.println(result.verdict().orElseThrow() + " " + result.points().orElseThrow());
    }
  }
}
