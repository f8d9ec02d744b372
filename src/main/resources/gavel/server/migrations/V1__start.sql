-- Times are seconds since 1970. A released migration never changes; add another file instead.

create table settings (name text primary key, content text not null);

-- The course. A blob is a file's content in parts, and a snapshot is a blob that lists others.
create table blobs (
  digest text not null, part integer not null, content bytea not null, primary key (digest, part));
create table assignments (name text primary key, snapshot text not null, released boolean not null);

-- A session names its person by their badge, which outlasts a new name. Revoking their access replaces it.
create table people (name text primary key, staff boolean not null, badge text not null unique);
create table secrets (
  digest text primary key, person text not null references people on update cascade, kind text not null);
create index secrets_of_person on secrets (person);
-- Everyone who has been on the roster, as its last row for them had them. identifiers has one on each line.
create table enrolled (
  name text primary key, listed boolean not null, identifiers text not null, full_name text not null,
  course_group text not null, contest_team text not null);
create table sessions (digest text primary key, expires bigint not null, content text not null);

-- problem is the one for which its files may have any name, and named says that it is for no other.
-- retry_at is null unless it has a judge error.
create table attempts (
  id ${id}, assignment text not null, student text not null, problem text, named boolean not null,
  received bigint not null, size bigint not null, retry_at bigint);
create index attempts_of_student on attempts (student, assignment);
create index attempts_of_assignment on attempts (assignment);
create index attempts_to_retry on attempts (retry_at) where retry_at is not null;
create table attempt_files (
  attempt bigint not null references attempts, name text not null, content bytea not null,
  primary key (attempt, name));

-- A proposed result is a regrade's, which staff have not applied yet. subtasks is JSON: each one's points, by its name.
create table results (
  attempt bigint not null references attempts, problem text not null, proposed boolean not null,
  version text not null, status text not null, verdict text, score text, max_score text not null,
  hidden text, language text not null, program text not null, subtasks text not null, content bytea not null,
  primary key (attempt, problem, proposed));
create table regrades (
  id ${id}, assignment text not null unique, snapshot text not null, student text, attempts integer not null);

-- What staff have decided, as the cells of a sheet for --adjust.
create table decisions (
  assignment text not null, student text not null, field text not null, content text not null,
  author text not null, made bigint not null, primary key (assignment, student, field));
create index decisions_by_field on decisions (assignment, field);
create table comments (
  id ${id}, attempt bigint not null references attempts, problem text not null, file text not null,
  line integer not null, content text not null, author text not null);
create index comments_of_attempt on comments (attempt);
create table requests (
  id ${id}, assignment text not null, student text not null, question text not null, made bigint not null,
  answer text, answered bigint, to_all boolean not null default false);
create index requests_of_student on requests (assignment, student);
create table changes (
  id ${id}, made bigint not null, author text not null, assignment text not null, student text not null,
  content text not null);
create index changes_of_student on changes (assignment, student);

-- A student's editor, and their latest run on an input of their own.
create table drafts (
  person text not null, assignment text not null, problem text not null, name text not null,
  source text not null, primary key (person, assignment, problem));
create table runs (
  id ${id}, person text not null unique, assignment text not null, problem text not null, name text not null,
  source text not null, input text not null, outcome text);

-- Work that is not done. Only the first job of each lane is in scheduled_tasks.
create table jobs (
  id ${id}, lane text not null, kind text not null, subject bigint not null, made bigint not null,
  starts integer not null default 0, running boolean not null default false,
  done integer not null default 0, tests integer not null default 0);
create index jobs_of_lane on jobs (lane, id);
create unique index jobs_of_subject on jobs (kind, subject);

-- The table that db-scheduler needs.
create table scheduled_tasks (
  task_name text not null, task_instance text not null, task_data bytea,
  execution_time timestamp with time zone not null, picked boolean not null, picked_by text,
  last_success timestamp with time zone, last_failure timestamp with time zone,
  consecutive_failures integer, last_heartbeat timestamp with time zone, version bigint not null,
  priority smallint, primary key (task_name, task_instance));
create index scheduled_in_order on scheduled_tasks (priority desc, execution_time);
