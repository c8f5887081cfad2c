-- +goose Up

-- A room is a channel with its public threads, or one private thread. It is named
-- by that channel's or thread's id, except for the main table, which is ''.
ALTER TABLE events ADD COLUMN room TEXT NOT NULL DEFAULT '';

-- Set for a channel that is part of the main table. campaigns.table_channel is
-- one of those, if there is any, and gets what is for everyone.
ALTER TABLE channels ADD COLUMN main INTEGER NOT NULL DEFAULT 0;

-- The rooms in which each user has played, and which they may therefore read.
CREATE TABLE visits (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     TEXT    NOT NULL,
    room        TEXT    NOT NULL,
    PRIMARY KEY (campaign_id, user_id, room)
) STRICT, WITHOUT ROWID;

-- What the latest undos took back, so that each can be redone.
CREATE TABLE redos (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    -- The request that made the undo.
    token       INTEGER NOT NULL,
    plan        BLOB    NOT NULL,
    PRIMARY KEY (campaign_id, token)
) STRICT;

-- The main table is the channel where a campaign began, or else one that it still has.
CREATE TEMP TABLE origins AS
    SELECT campaign_id, channel_id, parent_id FROM events WHERE kind IN ('campaign.created', 'campaign.arrived') AND channel_id != '';
CREATE INDEX temp.origins_by_campaign ON origins (campaign_id);

UPDATE campaigns SET table_channel = coalesce(
    (SELECT channel_id FROM channels c WHERE c.campaign_id = campaigns.id
        AND c.channel_id IN (SELECT channel_id FROM origins o WHERE o.campaign_id = campaigns.id)),
    (SELECT channel_id FROM channels c WHERE c.campaign_id = campaigns.id AND c.channel_id = campaigns.table_channel),
    (SELECT min(channel_id) FROM channels c WHERE c.campaign_id = campaigns.id),
    '');
UPDATE channels SET main = 1 WHERE channel_id = (SELECT table_channel FROM campaigns WHERE id = campaign_id);

-- Schema 1 does not say which threads were private, so each is a room of its own.
UPDATE events SET room = channel_id WHERE channel_id != ''
    AND channel_id != (SELECT table_channel FROM campaigns WHERE id = events.campaign_id)
    AND channel_id NOT IN (SELECT channel_id FROM origins o WHERE o.campaign_id = events.campaign_id AND o.parent_id = '');
DROP TABLE origins;

-- Other buttons may have been pressed in a DM, which proves nothing about a room.
INSERT OR IGNORE INTO visits
    SELECT n.campaign_id, n.actor_id, e.room FROM entries n JOIN events e ON e.entry_id = n.id
    WHERE n.actor_id != '' AND e.channel_id != '' AND (n.action GLOB '/*' OR n.action GLOB 'roll-*' OR n.action GLOB 'trail-commit-*');
INSERT OR IGNORE INTO visits SELECT campaign_id, player_id, '' FROM investigators WHERE player_id != '';

-- +goose Down
