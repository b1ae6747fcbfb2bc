// The schema of the first release. Users' files have it, so only a later migration may change it.
export const VERSION_6_SCHEMA = `
  CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE presets (name TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;

  -- The chunks are written first, so a snapshot that is listed here is whole.
  CREATE TABLE snapshots (
    id TEXT PRIMARY KEY,
    data_hash TEXT NOT NULL,
    header TEXT NOT NULL,
    imported_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE snapshot_chunks (
    snapshot TEXT NOT NULL,
    position INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (snapshot, position)
  ) STRICT;

  CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    path TEXT NOT NULL,
    options TEXT NOT NULL,
    snapshot TEXT NOT NULL REFERENCES snapshots,
    mapping TEXT NOT NULL,
    summary TEXT NOT NULL
  ) STRICT;

  CREATE TABLE experiments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL UNIQUE,
    preset TEXT NOT NULL,
    app_version TEXT NOT NULL,
    created_at TEXT NOT NULL,
    shard_count INTEGER, -- the N of the last --shard I/N
    runner INTEGER       -- not null if a run set out to finish it
  ) STRICT;
  -- A copy, so that nothing done on the Data screen can change an experiment.
  CREATE TABLE experiment_datasets (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    path TEXT NOT NULL,
    options TEXT NOT NULL,
    snapshot TEXT NOT NULL REFERENCES snapshots,
    mapping TEXT NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (experiment, position)
  ) STRICT;
  CREATE TABLE experiment_jobs (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    dataset INTEGER NOT NULL,
    method INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    fold INTEGER NOT NULL,
    job TEXT NOT NULL,
    PRIMARY KEY (experiment, dataset, method, repeat, fold)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX experiment_jobs_by_job ON experiment_jobs (job);

  -- Addressed by content and shared between experiments. The blobs are little-endian arrays.
  CREATE TABLE jobs (
    key TEXT PRIMARY KEY,
    status TEXT NOT NULL CHECK (status IN ('done', 'failed')),
    error TEXT,
    seconds REAL,
    threshold REAL,
    notes TEXT,
    rounds INTEGER,
    test_rows BLOB, -- int32, from 0
    actual BLOB,    -- int32
    scores BLOB,    -- float64: one a row for two classes, and otherwise rows × classes
    importance BLOB, -- float32
    curves BLOB,    -- float32: training loss, then held-out loss, AUC and G-mean
    choices TEXT    -- JSON: what was chosen inside the training fold
  ) STRICT;
  -- So that jobs can be counted from indexes alone, without reading their scores.
  CREATE INDEX failed_jobs ON jobs (key) WHERE status = 'failed';

  -- Methods that ran outside Ballast. They belong to one experiment, and are no part of its identity.
  CREATE TABLE imported_methods (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    method INTEGER NOT NULL, -- runs on from the preset's methods
    name TEXT NOT NULL,
    given_name TEXT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (experiment, method)
  ) STRICT;
  CREATE TABLE imported_folds (
    experiment INTEGER NOT NULL,
    method INTEGER NOT NULL,
    dataset INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    fold INTEGER NOT NULL,
    test_rows BLOB NOT NULL,
    actual BLOB NOT NULL,
    predicted BLOB NOT NULL, -- int32
    scores BLOB NOT NULL,    -- empty where only labels were given
    PRIMARY KEY (experiment, method, dataset, repeat, fold),
    FOREIGN KEY (experiment, method) REFERENCES imported_methods ON DELETE CASCADE
  ) STRICT;

  -- Finished cells as JSON. They all follow from the scores, so any row may be deleted.
  CREATE TABLE derived_cells (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    dataset INTEGER NOT NULL,
    method INTEGER NOT NULL,
    stamp TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (experiment, dataset, method)
  ) STRICT;

  -- The snapshots that a process is reading in, and the experiments that it is running.
  CREATE TABLE claims (
    item TEXT NOT NULL,
    owner TEXT NOT NULL,
    pid INTEGER NOT NULL,
    claimed_at INTEGER NOT NULL,
    PRIMARY KEY (item, owner)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE source_stamps (
    snapshot TEXT NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    path TEXT NOT NULL,
    stamp TEXT NOT NULL, -- a hash of the sizes and dates of its files
    PRIMARY KEY (snapshot, path)
  ) STRICT, WITHOUT ROWID;
`
