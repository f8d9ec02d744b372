-- A run that was under way is only a student's try, which their page asks for again.
delete from jobs where kind = 'RUN';
drop table runs;

-- A program to build and run on one input: a person's latest from the editor, or one from an API's client.
-- task and outcome are JSON, and asked is what an API has to repeat of its request. These times are in milliseconds.
create table runs (
  id ${id}, token text not null unique, person text unique, made bigint not null, finished bigint,
  size bigint not null, callback text, asked text not null, outcome bytea, task bytea not null);
create index runs_to_call_back on runs (id) where callback is not null;

-- The files that Jobe's clients have stored.
create table run_files (name text primary key, used bigint not null, size bigint not null, content bytea not null);
