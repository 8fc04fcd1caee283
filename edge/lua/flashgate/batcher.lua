-- Gathers the requests that arrive during one round trip into the next, so a lone request never waits for a timer.
local semaphore = require("ngx.semaphore")

local ceil, huge, max, min, now = math.ceil, math.huge, math.max, math.min, ngx.now

local MAX_QUEUED = 50000
local QUEUE_SECONDS = 4
local MIN_SHARE, GROWING_SECONDS, CROWD_DECAY = 32, 0.004, 0.98

-- After this a batch goes without a turn, so that stalled sales cannot stop the others.
local TURN_SECONDS, THIN_TURN_SECONDS = 0.25, 0.02
local STUCK_SECONDS = 0.5

local Batcher = {}
Batcher.__index = Batcher

local start_flusher

local function send(self, batch)
  batch.sent = true
  self.in_flight = self.in_flight + 1
  self.stuck_at = self.in_flight < self.max_in_flight and huge or now() + STUCK_SECONDS
  local ok, result = pcall(self.flush, batch.items, batch.notes)
  self.in_flight, self.stuck_at = self.in_flight - 1, huge
  if ok then
    batch.result = result
  else
    ngx.log(ngx.ERR, "a batch failed: ", result)
  end
end

local function grow_and_send(self, batch)
  -- A round trip costs as much as dozens of items, so a crowd's leftovers wait a moment for others.
  if batch.size < batch.enough and self.in_flight > 0 then
    batch.grown:wait(GROWING_SECONDS)
  end
  -- While many sales or kinds of call are busy, batches wait here, where they go on growing, and not in the server.
  local has_thin_turn = self.thin_turns and batch.size < MIN_SHARE and self.thin_turns:wait(THIN_TURN_SECONDS)
  local has_turn = self.turns and self.turns:wait(TURN_SECONDS)
  batch.closed = true
  if now() < batch.send_by then
    send(self, batch)
  end
  if has_turn then
    self.turns:post()
  end
  if has_thin_turn then
    self.thin_turns:post()
  end
end

-- Runs in a timer, and also when that is premature: an exiting worker still owes its requests an answer.
local function flush_next(_, self, slot)
  local batch = table.remove(self.queue, 1)
  if batch then
    grow_and_send(self, batch)
    self.crowd = max(self.waiting, self.crowd * CROWD_DECAY)
    self.waiting = self.waiting - batch.size
    batch.done:post(batch.size)
  end
  self.busy_until[slot] = 0
  if self.queue[1] then
    start_flusher(self)
  end
end

-- A slot frees itself at a deadline, in case Nginx drops its timer.
function start_flusher(self)
  for slot = 1, self.max_in_flight do
    if self.busy_until[slot] < now() then
      if ngx.timer.at(0, flush_next, self, slot) then
        self.busy_until[slot] = now() + self.flush_seconds
      end
      return
    end
  end
end

-- A crowd is shared evenly among the slots. In one batch, it would keep only one server busy at a time.
local function open_batch(self)
  local share = ceil(max(self.crowd, self.waiting) / self.max_in_flight)
  local batch = { items = {}, notes = {}, size = 0, done = semaphore.new(), send_by = now() + self.queue_seconds }
  batch.room, batch.enough = self.max_batch, 0
  if self.max_in_flight > 1 and not self.max_keys and share >= MIN_SHARE then
    batch.room = min(self.max_batch, share)
    batch.enough, batch.grown = ceil(batch.room * 0.75), semaphore.new()
  end
  self.queue[#self.queue + 1] = batch
  self.filling = batch
  start_flusher(self)
  return batch
end

local function has_room(batch)
  return batch and not batch.closed and batch.size < batch.room and now() < batch.send_by
end

-- Each key costs a round trip as much as several items do. So a batch takes only a few keys, and a key's items gather
-- in its one part for as long as that waits its turn.
local function part_for(self, key)
  local part = self.parts[key]
  if part and has_room(part.batch) then
    return part
  end
  local batch = self.filling
  if not has_room(batch) or #batch.items == self.max_keys then
    batch = open_batch(self)
  end
  part = { key = key, items = {}, notes = {}, size = 0, batch = batch }
  self.parts[key], batch.items[#batch.items + 1] = part, part
  return part
end

-- Whether every round trip has been under way for long, so that a new item would wait.
function Batcher:is_stuck()
  return now() > self.stuck_at
end

-- Returns what flush returned for the item's batch, and the item's place in it.
-- On failure returns nil, and whether the item may have been sent.
-- With keys, flush gets a part { key, items, notes } for each as its items, and gives each part its `result`.
function Batcher:submit(item, note, key)
  if self.waiting >= self.max_queued then
    start_flusher(self)
    return nil, false
  end
  local batch, part
  if key then
    part = part_for(self, key)
    batch = part.batch
    batch.size = batch.size + 1
  else
    batch = has_room(self.filling) and self.filling or open_batch(self)
    part = batch
  end
  local place = part.size + 1
  part.size, part.items[place], self.waiting = place, item, self.waiting + 1
  if note then
    part.notes[place] = note
  end
  if batch.size == batch.enough then
    batch.grown:post()
  end

  batch.done:wait(self.queue_seconds + self.flush_seconds)
  if part.result then
    return part.result, place
  end
  return nil, batch.sent == true
end

local M = {}

-- A batch's items without repeats, for when a crowd asks for the same few things.
function M.distinct(items)
  local seen, list = {}, {}
  for _, item in ipairs(items) do
    if not seen[item] then
      seen[item], list[#list + 1] = true, item
    end
  end
  return list
end

-- options.flush(items, notes by place) returns one result for the batch, or nil, within options.flush_seconds.
-- options.max_keys bounds the keys in a batch, if items have them.
-- options.turns is a semaphore that batchers share, to limit their round trips together.
-- options.thin_turns is another, which only batches of a few items wait for, and only briefly.
function M.new(options)
  local self = setmetatable({
    flush = options.flush,
    flush_seconds = options.flush_seconds + THIN_TURN_SECONDS + (options.turns and TURN_SECONDS or 0),
    turns = options.turns,
    thin_turns = options.thin_turns,
    max_batch = options.max_batch,
    max_in_flight = options.max_in_flight or 1,
    max_queued = options.max_queued or MAX_QUEUED,
    queue_seconds = options.queue_seconds or QUEUE_SECONDS,
    max_keys = options.max_keys,
    parts = setmetatable({}, { __mode = "v" }),
    queue = {},
    busy_until = {},
    in_flight = 0,
    stuck_at = huge,
    waiting = 0,
    crowd = 0,
  }, Batcher)
  for slot = 1, self.max_in_flight do
    self.busy_until[slot] = 0
  end
  return self
end

return M
