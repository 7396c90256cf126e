-- A store of format version 3. Every later digitlab must open it, so this file never changes.
PRAGMA user_version = 3;
CREATE TABLE classroom (
  code TEXT NOT NULL,
  teacher_key TEXT NOT NULL,
  round_json TEXT NOT NULL,
  site_key TEXT NOT NULL DEFAULT '');
CREATE TABLE students (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  alias TEXT NOT NULL,
  token TEXT UNIQUE,
  removed INTEGER NOT NULL DEFAULT 0,
  joined_at TEXT NOT NULL DEFAULT '');
CREATE TABLE problems_set (problem TEXT NOT NULL PRIMARY KEY, last_set_at TEXT NOT NULL);
CREATE TABLE submissions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  problem TEXT NOT NULL,
  file_name TEXT NOT NULL,
  submitted_at TEXT NOT NULL,
  terms_json TEXT NOT NULL,
  judging INTEGER NOT NULL DEFAULT 1,
  verdict TEXT,
  score INTEGER,
  largest_size INTEGER,
  queries_json TEXT,
  timing_json TEXT,
  result_json TEXT,
  source TEXT NOT NULL,
  earlier_json TEXT NOT NULL DEFAULT '[]');
CREATE INDEX submissions_by_student ON submissions (student_id);
CREATE TABLE our_curves (
  problem TEXT NOT NULL,
  scope TEXT NOT NULL,
  curves_json TEXT NOT NULL,
  PRIMARY KEY (problem, scope));

INSERT INTO classroom VALUES ('BCDFGH', 'TTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  '{"aliases":false,"held_back":[],"hold_back":false,
    "joining":true,"open":true,"problem":"digit-removal",
    "terms":{"memory_mb":64.0,"seconds":0.5,"size":0,"stack_mb":8.0}}',
  'SSSSSSSSSSSSSSSSSSSSSSSSSSSS');
INSERT INTO problems_set VALUES ('digit-removal', '2026-01-12T09:02:00.000Z');
INSERT INTO students VALUES
  (1, 'student-a', 'Student 2C4F6', 'CCCCCCCCCCCCCCCCCCCCCCCCCCCC', 0, ''),
  (2, 'student-b', 'Student 3D5G7', 'BBBBBBBBBBBBBBBBBBBBBBBBBBBB', 0, '2026-01-12T08:55:00.000Z'),
  (3, 'student-r', 'Student 4F6H8', NULL, 1, '2026-01-12T08:56:00.000Z');
INSERT INTO submissions VALUES
  (1, 1, 'digit-removal', 'main.py', '2026-01-12T09:00:00Z',
   '{"memory_mb":64.0,"seconds":0.5,"size":0,"stack_mb":8.0}', 1, 'AC', 100, 1000, NULL,
   '{"curve":[{"high":0.03,"low":0.01,"size":1000,"value":0.02}],"run":"HJKMNP","scope":"process"}',
   '{"feedback":"AC, accepted\n","language":"Python","passed":24,"score":100,"tests":24,"verdict":"AC"}',
   'print(1)
', '[{"verdict":"TLE","score":40,"terms":{"memory_mb":64.0,"seconds":0.1,"size":0,"stack_mb":8.0}}]'),
  (2, 1, 'digit-removal', 'main.py', '2026-01-12T09:01:00Z',
   '{"memory_mb":64.0,"seconds":0.5,"size":0,"stack_mb":8.0}', 1, 'WA', 0, 0, NULL, NULL,
   '{"counterexample":"1\n10\n","feedback":"WA, wrong answer\n","score":0,"verdict":"WA"}',
   'print(2)
', '[]'),
  (3, 2, 'digit-removal', 'main.py', '2026-01-12T09:02:00Z',
   '{"memory_mb":64.0,"seconds":0.5,"size":0,"stack_mb":8.0}', 1, NULL, NULL, NULL, NULL, NULL, NULL,
   'print(3)
', '[]');
INSERT INTO our_curves VALUES
  ('digit-removal', 'process', '{"arithmetic":[{"high":0.003,"low":0.001,"size":1000,"value":0.002}]}');
