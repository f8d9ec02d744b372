package gavel.server.store;

/** Everything that one database holds. */
public record Store(
    Database database,
    Blobs blobs,
    CourseState course,
    People people,
    Enrolled enrolled,
    Attempts attempts,
    Results results,
    Explanations explanations,
    Regrades regrades,
    Decisions decisions,
    Comments comments,
    Requests requests,
    History history,
    Drafts drafts,
    Runs runs,
    Jobs jobs) {
  public static Store of(Database database) {
    return new Store(
        database,
        new Blobs(database),
        new CourseState(database),
        new People(database),
        new Enrolled(database),
        new Attempts(database),
        new Results(database),
        new Explanations(database),
        new Regrades(database),
        new Decisions(database),
        new Comments(database),
        new Requests(database),
        new History(database),
        new Drafts(database),
        new Runs(database),
        new Jobs(database));
  }
}
