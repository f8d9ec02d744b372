-- The problems whose failed programs may be explained now. The server keeps this up to date for its workers.
create table explained_problems (
  assignment text not null, problem text not null, version text not null, primary key (assignment, problem));

-- Where the mistake in an attempt's program is. A worker holds the row until held_until, and content is JSON once it has an answer.
create table explanations (
  attempt bigint not null references attempts, problem text not null, version text not null,
  starts integer not null, held_until bigint not null, content bytea, primary key (attempt, problem, version));
