-- +goose Up
-- Times are Unix milliseconds. An address is '#' and a channel's id, or '@' and
-- a user's. Documents and bodies are JSON that this schema knows nothing about.

-- AUTOINCREMENT keeps an old button from reaching a newer campaign.
CREATE TABLE campaigns (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      TEXT    NOT NULL,
    name          TEXT    NOT NULL,
    system        TEXT    NOT NULL CHECK (system IN ('coc', 'trail')),
    -- Where the last card was played. One with no better place is posted here.
    table_channel TEXT    NOT NULL,
    paused        INTEGER NOT NULL DEFAULT 0,
    -- The last investigator number given out. None is given twice.
    last_number   INTEGER NOT NULL DEFAULT 0,
    -- When the bot left the server; null while it is there. A campaign that is
    -- being imported or deleted has no server, and expires by this too.
    left_at       INTEGER
) STRICT;
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);
CREATE INDEX campaigns_left ON campaigns (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE channels (
    channel_id  TEXT PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_campaign ON channels (campaign_id);

CREATE TABLE keepers (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     TEXT    NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE investigators (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    name        TEXT    NOT NULL,
    -- Empty for a character that the Keeper runs.
    player_id   TEXT    NOT NULL,
    -- Of a player's investigators in play, the one chosen last is active.
    chosen      INTEGER NOT NULL,
    retired     INTEGER NOT NULL,
    document    BLOB    NOT NULL,
    PRIMARY KEY (campaign_id, number)
) STRICT;

-- The rest of a campaign's state: settings, the scene, calls, lines and veils.
CREATE TABLE documents (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key         TEXT    NOT NULL,
    document    BLOB    NOT NULL,
    PRIMARY KEY (campaign_id, key)
) STRICT;

-- The journal: one entry for each request that changed or told something.
CREATE TABLE entries (
    id          INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    token       INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    -- Empty if anonymous or forgotten.
    actor_id    TEXT    NOT NULL,
    action      TEXT    NOT NULL,
    dice        TEXT    NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entries_by_campaign ON entries (campaign_id);
CREATE INDEX entries_by_token ON entries (campaign_id, token);

CREATE TABLE events (
    entry_id     INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    campaign_id  INTEGER NOT NULL,
    -- 'table', 'keeper' or a player's address. Keepers may read them all.
    audience     TEXT    NOT NULL,
    -- The number of the investigator it is about, or 0.
    investigator INTEGER NOT NULL,
    kind         TEXT    NOT NULL,
    -- Where a card for the table was played, and that thread's channel; or empty.
    channel_id   TEXT    NOT NULL DEFAULT '',
    parent_id    TEXT    NOT NULL DEFAULT '',
    -- What charts and recaps draw on; null if nothing.
    marks        BLOB,
    body         BLOB    NOT NULL,
    PRIMARY KEY (entry_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX events_by_investigator ON events (campaign_id, investigator);

-- What an entry changed, as it was before. Undoing the entry deletes these.
CREATE TABLE images (
    entry_id    INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    campaign_id INTEGER NOT NULL,
    -- 'investigator/' and a number, or a document's key.
    subject     TEXT    NOT NULL,
    -- Null if the entry created the subject.
    before      BLOB
) STRICT;
CREATE INDEX images_by_entry ON images (entry_id);
CREATE INDEX images_by_subject ON images (campaign_id, subject, entry_id);

-- What is yet to be sent. AUTOINCREMENT keeps the ids fit for nonces.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    -- The event that it carries, or 0 and 0.
    entry_id    INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    address     TEXT    NOT NULL,
    op          TEXT    NOT NULL CHECK (op IN ('send', 'edit', 'retire')),
    -- The slot that a send fills or an edit redraws, or the message to retire.
    target      TEXT    NOT NULL,
    kind        TEXT    NOT NULL,
    body        BLOB    NOT NULL,
    queued_at   INTEGER NOT NULL,
    due_at      INTEGER NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX outbox_by_address ON outbox (address);

-- Every DM once it has left the outbox, whether or not it arrived.
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry_id    INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    user_id     TEXT    NOT NULL,
    kind        TEXT    NOT NULL,
    body        BLOB    NOT NULL,
    at          INTEGER NOT NULL,
    -- Set while the DM has neither arrived nor been read in the inbox.
    unread      INTEGER NOT NULL
) STRICT;
CREATE INDEX inbox_by_user ON inbox (user_id);
CREATE INDEX inbox_by_entry ON inbox (campaign_id, entry_id);
CREATE INDEX inbox_unread ON inbox (campaign_id, user_id) WHERE unread;

-- The message that holds each slot at the table: a bout's round, a call.
CREATE TABLE cards (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    slot        TEXT    NOT NULL,
    -- The outbox id that it was sent under, which orders a slot's cards.
    sent_as     INTEGER NOT NULL,
    channel_id  TEXT    NOT NULL,
    -- Empty if the card has no controls left.
    message_id  TEXT    NOT NULL,
    PRIMARY KEY (campaign_id, slot)
) STRICT, WITHOUT ROWID;

-- Everyone whom a campaign has ever held anything about, so that a user who asks
-- to be forgotten can be found without a search of every journal.
CREATE TABLE members (
    user_id     TEXT    NOT NULL,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    -- Set while they are known here only from an imported file.
    stranger    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, campaign_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_campaign ON members (campaign_id);

-- +goose StatementBegin
CREATE TRIGGER keeper_joins AFTER INSERT ON keepers BEGIN
    INSERT INTO members (user_id, campaign_id) VALUES (new.user_id, new.campaign_id) ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER player_joins AFTER INSERT ON investigators WHEN new.player_id != '' BEGIN
    INSERT INTO members (user_id, campaign_id) VALUES (new.player_id, new.campaign_id) ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER actor_joins AFTER INSERT ON entries WHEN new.actor_id != '' BEGIN
    INSERT INTO members (user_id, campaign_id) VALUES (new.actor_id, new.campaign_id)
        ON CONFLICT DO UPDATE SET stranger = 0 WHERE stranger;
END;
-- +goose StatementEnd
-- A user's own documents have keys of the form personal/NAME/USER.
-- +goose StatementBegin
CREATE TRIGGER owner_joins AFTER INSERT ON documents WHEN new.key GLOB 'personal/*' BEGIN
    INSERT INTO members (user_id, campaign_id) VALUES (substr(new.key, 10 + instr(substr(new.key, 10), '/')), new.campaign_id)
        ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- Requests lately applied, since Discord may deliver one twice.
CREATE TABLE requests (
    token INTEGER PRIMARY KEY,
    at    INTEGER NOT NULL
) STRICT;

-- +goose Down
