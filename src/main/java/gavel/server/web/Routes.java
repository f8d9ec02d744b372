package gavel.server.web;

import static gavel.server.web.Gate.Access.ANYONE;
import static gavel.server.web.Gate.Access.SESSION;
import static gavel.server.web.Gate.Access.STAFF;
import static gavel.server.web.Gate.Access.USER;

import gavel.server.web.Gate.Access;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;

/** Every route, with who may use it. */
record Routes(RoutesConfig router, Gate gate) {
  private static final String ASSIGNMENT = "/assignments/{assignment}";
  private static final String PROBLEM = ASSIGNMENT + "/problems/{problem}";

  private interface Action {
    void answer(Visit visit) throws IOException;
  }

  void addAll() {
    Uploads uploads = new Uploads();

    get("/health", ANYONE, Api::health);
    get("/assets/<name>", ANYONE, Assets::send);
    get("/sign-in", ANYONE, AccountRoutes::signInPage);
    post("/sign-in", ANYONE, AccountRoutes::signIn);
    get("/sign-in/openid", ANYONE, AccountRoutes::toProvider);
    get("/sign-in/openid/return", ANYONE, AccountRoutes::fromProvider);

    post("/sign-out", SESSION, AccountRoutes::signOut);
    post("/stop-viewing", SESSION, AccountRoutes::stopViewing);
    get("/account", USER, AccountRoutes::account);
    post("/account/token", USER, AccountRoutes::newToken);
    post("/account/link", USER, AccountRoutes::newLink);

    get("/", USER, StudentRoutes::home);
    get(ASSIGNMENT, USER, StudentRoutes::assignment);
    post(ASSIGNMENT + "/attempts", USER, visit -> visit.goTo("attempts", uploads.handIn(visit)));
    get(ASSIGNMENT + "/mark", USER, StudentRoutes::mark);
    post(ASSIGNMENT + "/requests", USER, QuestionRoutes::ask);
    get(PROBLEM, USER, ProblemRoutes::show);
    get(PROBLEM + "/files/{number}", USER, ProblemRoutes::file);
    post(PROBLEM + "/draft", USER, ProblemRoutes::saveDraft);
    post(PROBLEM + "/runs", USER, ProblemRoutes::run);
    get("/runs/{id}", USER, ProblemRoutes::outcome);
    get("/attempts/{id}", USER, StudentRoutes::attempt);
    get("/attempts/{id}/files.zip", USER, StudentRoutes::files);

    get("/staff", STAFF, StaffRoutes::desk);
    post("/staff/retry", STAFF, StaffRoutes::retry);
    post("/staff/student", STAFF, StaffRoutes::student);
    get("/staff" + ASSIGNMENT + "/report", STAFF, StaffRoutes::report);
    get("/staff" + ASSIGNMENT + "/stamp", STAFF, StaffRoutes::stamp);
    get("/staff" + ASSIGNMENT + "/history", STAFF, StaffRoutes::history);
    post("/staff" + ASSIGNMENT + "/release", STAFF, StaffRoutes::release);
    get("/staff" + ASSIGNMENT + "/regrade", STAFF, StaffRoutes::regradePage);
    post("/staff" + ASSIGNMENT + "/regrade", STAFF, StaffRoutes::regrade);
    get("/staff" + ASSIGNMENT + "/students/{student}", STAFF, MarkingRoutes::show);
    post("/staff" + ASSIGNMENT + "/students/{student}", STAFF, MarkingRoutes::save);

    StandingsRoutes standings = new StandingsRoutes();
    get(ASSIGNMENT + "/standings", USER, standings::show);
    get(ASSIGNMENT + "/standings/table", USER, standings::table);
    get(ASSIGNMENT + "/questions", USER, QuestionRoutes::show);
    get(ASSIGNMENT + "/questions/count", USER, QuestionRoutes::count);
    post("/staff" + ASSIGNMENT + "/answers", STAFF, QuestionRoutes::answer);
    get("/staff" + ASSIGNMENT + "/projector", STAFF, standings::projector);
    post("/staff" + ASSIGNMENT + "/projector", STAFF, standings::reveal);
    get("/staff" + ASSIGNMENT + "/booklet", STAFF, ProblemRoutes::booklet);

    get("/api" + ASSIGNMENT + "/standings", USER, standings::json);
    get("/api" + ASSIGNMENT + "/event-feed.ndjson", STAFF, StandingsRoutes::feed);
    get("/api/openapi.json", USER, Api::description);
    post(
        "/api" + ASSIGNMENT + "/submissions",
        USER,
        visit -> Api.receipt(visit, uploads.handIn(visit)));
    get("/api/submissions/{id}", USER, Api::submission);
    get("/api/submissions/{id}/feedback", USER, Api::feedback);
    get("/api" + ASSIGNMENT + "/gradebook.csv", STAFF, DownloadRoutes::gradebook);
    get("/api" + ASSIGNMENT + "/hand-ins.zip", STAFF, DownloadRoutes::handins);
    post("/api" + ASSIGNMENT + "/import.csv", STAFF, DownloadRoutes::importFile);
    get("/metrics", STAFF, Api::metrics);
  }

  private void get(String path, Access access, Action action) {
    add(HandlerType.GET, path, access, action);
  }

  private void post(String path, Access access, Action action) {
    add(HandlerType.POST, path, access, action);
  }

  private void add(HandlerType method, String path, Access access, Action action) {
    router.addHttpHandler(method, path, http -> action.answer(gate.admit(http, access)));
  }
}
