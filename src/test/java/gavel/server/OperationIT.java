package gavel.server;

import static gavel.server.Campus.RIGHT;
import static gavel.server.Campus.await;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.run.sandbox.user.UserSandbox;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Servers and workers as processes, on machines that fail. */
@Tag("slow")
class OperationIT {
  private static final String SLOW = "import time\ntime.sleep(1.5)\n" + RIGHT;

  @TempDir Path root;
  private final Deque<AutoCloseable> toEnd = new ArrayDeque<>();
  private Shell shell;
  private int port;

  @BeforeEach
  void writeCourse() throws IOException {
    Tools.require("python3");
    Tree.write(root.resolve("course"), Campus.COURSE);
    shell = new Shell(root).with("GAVEL_CACHE", root.resolve("cache")).with("TMPDIR", root);
    port = Postgres.freePort();
  }

  @AfterEach
  void endAll() throws Exception {
    for (AutoCloseable started : toEnd) {
      started.close();
    }
  }

  /** Returns once it has printed {@code ready}. */
  private Process start(String name, String ready, Object... command) throws IOException {
    Process process = shell.start(root.resolve(name + ".log"), command);
    toEnd.push(
        () -> {
          process.destroy();
          process.waitFor();
        });
    await(name, () -> !process.isAlive() || log(name).contains(ready));
    assertThat(process.isAlive()).as(log(name)).isTrue();
    return process;
  }

  private String log(String name) {
    return Data.of(root.resolve(name + ".log")).text();
  }

  private Process serve(Object... options) throws IOException {
    return start(
        "server",
        "Ctrl-C",
        Shell.jar(
            Stream.concat(Stream.of("serve", "course", "--port", port), Stream.of(options))
                .toArray()));
  }

  private String token(String name) throws IOException {
    return shell
        .gavel("invite", "course", name, "--format", "json")
        .json()
        .at("/users/0/token")
        .asText();
  }

  private User user(String name) throws IOException {
    return User.withToken(() -> URI.create("http://127.0.0.1:" + port), token(name));
  }

  private String run(Object... command) throws IOException {
    Cli.Result result = shell.run(command);
    assertThat(result.exitCode()).as(result.toString()).isZero();
    return result.out();
  }

  private static void awaitRunning(User user, long id) {
    await("the job's start", () -> user.state(id).path("state").asText().equals("running"));
  }

  private static void assertAccepted(User user, List<Long> receipts) {
    assertThat(receipts)
        .isNotEmpty()
        .allSatisfy(
            id ->
                assertThat(user.result(id).get("results"))
                    .singleElement()
                    .matches(result -> result.get("verdict").asText().equals("AC")));
  }

  private static void requireRoot() {
    Assumptions.assumeTrue(UserSandbox.isRoot(), "mounts and networks need root");
  }

  @Test
  void everyReceiptIsGradedAfterAKillAndAfterAStop() throws IOException, InterruptedException {
    Process server = serve();
    User ann = user("ann");
    List<Long> receipts =
        Stream.of("1", "2", "3").map(own -> ann.receipt(SLOW + "#" + own)).toList();
    awaitRunning(ann, receipts.get(0));

    server.destroyForcibly().waitFor();
    server = serve();
    awaitRunning(ann, receipts.get(1));
    server.destroy();
    server.waitFor();
    serve();

    assertAccepted(ann, receipts);
  }

  @Test
  void aFullDiskGivesNoReceiptAndLosesNone() throws IOException {
    requireRoot();
    Path disk = Files.createDirectory(root.resolve("course/.gavel"));
    run("mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk);
    toEnd.push(() -> run("umount", disk));
    Files.write(disk.resolve("ballast"), new byte[2 << 20]);
    serve();
    User ann = user("ann");

    List<Long> receipts = new ArrayList<>();
    String padded = RIGHT + "#".repeat(100_000);
    User.Answer answer = ann.upload(padded);
    while (answer.status() == 202) {
      receipts.add(answer.json().get("id").asLong());
      answer = ann.upload(padded);
    }
    assertThat(answer.expect(503).text()).contains("not your fault");
    run("mount", "-o", "remount,size=64m", disk);
    receipts.add(ann.receipt(RIGHT));

    assertAccepted(ann, receipts);
    assertThat(ann.get("/assignments/hw").words())
        .contains("Attempt " + receipts.size() + " counts");
    assertThat(log("server")).contains("full").doesNotContain("\tat ");
  }

  /** Returns this machine's address on a link to a new network namespace. */
  private String network(String name, int number) throws IOException {
    String prefix = "198.18." + number + ".";
    run("ip", "netns", "add", name);
    toEnd.push(() -> run("ip", "netns", "delete", name));
    run("ip", "link", "add", name, "type", "veth", "peer", "name", "link", "netns", name);
    toEnd.push(() -> run("ip", "link", "delete", name));
    run("ip", "address", "add", prefix + "1/30", "dev", name);
    run("ip", "link", "set", name, "up");
    run("ip", "-n", name, "address", "add", prefix + "2/30", "dev", "link");
    run("ip", "-n", name, "link", "set", "dev", "link", "up");
    return prefix + "1";
  }

  private Process worker(String network, String database) throws IOException {
    shell.with("GAVEL_CACHE", root.resolve(network));
    return start(
        network,
        "ready",
        Stream.concat(
                Stream.of("ip", "netns", "exec", network),
                Stream.of(Shell.jar("worker", "--database", database, "--jobs", 1)))
            .toArray());
  }

  @Test
  void aWorkerThatIsCutOffInMidJobLosesItToAnother() throws IOException {
    requireRoot();
    Tools.require("ip");
    String first = "gavel-a" + port;
    String second = "gavel-b" + port;
    List<String> links = List.of(network(first, 1), network(second, 2));
    Postgres postgres = new Postgres(links.get(0), links.get(1));
    toEnd.push(postgres);
    String database = postgres.address(postgres.newDatabase());
    shell.with("GAVEL_DATABASE", database);
    serve("--jobs", 0);
    User ann = user("ann");
    Files.move(root.resolve("course/problems"), root.resolve("elsewhere"));
    worker(first, database.replace("127.0.0.1", links.get(0)));
    long id = ann.receipt(SLOW);
    awaitRunning(ann, id);

    run("ip", "link", "set", first, "down");
    Process other = worker(second, database.replace("127.0.0.1", links.get(1)));

    assertAccepted(ann, List.of(id));
    String result = ann.state(id).toString();
    other.destroyForcibly();
    run("ip", "link", "set", first, "up");
    assertAccepted(ann, List.of(ann.receipt(RIGHT)));
    assertThat(ann.state(id)).hasToString(result);
  }

  @Test
  void theExamplesForSystemdAndNginxServeOverTls() throws IOException {
    int secure = Postgres.freePort();
    String url = "https://127.0.0.1:" + secure;
    String unit =
        Files.readString(Path.of("examples/server/gavel.service"))
            .replace(
                "/opt/gavel/bin/gavel",
                String.join(" ", Stream.of(Shell.jar()).map(Object::toString).toList()))
            .replace("/srv/course", "course")
            .replace("/var/lib/gavel", "course/.gavel")
            .replace("8080", "" + port)
            .replace("https://judge.example.edu", url);
    assertThat(
            shell.run(
                Tools.require("systemd-analyze"),
                "verify",
                Files.writeString(root.resolve("gavel.service"), unit)))
        .isEqualTo(new Cli.Result(0, "", ""));
    start(
        "server",
        "Ctrl-C",
        (Object[]) unit.replaceAll("(?s).*ExecStart=([^\n]*).*", "$1").split(" ", -1));
    run(
        Tools.require("openssl"),
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=judge",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-keyout",
        "key.pem",
        "-out",
        "certificate.pem");
    String site =
        Files.readString(Path.of("examples/server/nginx.conf"))
            .replace("443", "127.0.0.1:" + secure)
            .replace(":8080", ":" + port)
            .replace("/etc/ssl/gavel", root.toString());
    String folders =
        String.join(
            "",
            Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path nginx;")
                .toList());
    Files.writeString(
        root.resolve("nginx.conf"),
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; "
            + folders
            + site
            + "}");
    start("nginx", "", Tools.require("nginx"), "-p", root, "-e", "stderr", "-c", "nginx.conf");
    Files.writeString(root.resolve("sum.py"), RIGHT);
    Files.write(root.resolve("data.txt"), new byte[7 << 20]);
    String token = token("ann");
    String curl =
        Tools.require("curl")
            + " -sSi --noproxy '*' --retry 5 --retry-connrefused --cacert certificate.pem ";

    assertThat(
            run(
                "sh",
                "-c",
                curl + "-H 'Origin: " + url + "' -d secret=" + token + " " + url + "/sign-in"))
        .contains(" 303 ", "; Secure", "Location: /\r");
    assertThat(
            run(
                "sh",
                "-c",
                curl
                    + "--oauth2-bearer "
                    + token
                    + " -F files=@sum.py -F files=@data.txt "
                    + url
                    + "/api/assignments/hw/submissions"))
        .contains(" 202 ");
    assertThat(log("server") + Files.readString(root.resolve("access.log")))
        .contains("/sign-in")
        .doesNotContain(token);
  }
}
