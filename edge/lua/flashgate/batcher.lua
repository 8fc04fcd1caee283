-- Gathers the requests that arrive during one round trip into the next, so a lone request never waits for a timer.
local semaphore = require("ngx.semaphore")

local now = ngx.now

local MAX_QUEUED = 50000
local QUEUE_SECONDS = 4
local MIN_CROWD, MAX_WAITS, WAIT_SECONDS = 64, 4, 0.001

local Batcher = {}
Batcher.__index = Batcher

local start_flusher

-- A round trip costs as much as dozens of items. So in a crowd, a small batch waits a moment for a third of it.
local function await_share(self)
  local share = self.crowd >= MIN_CROWD and math.min(self.max_batch, self.crowd / 3) or 0
  for _ = 1, MAX_WAITS do
    if not self.queue[1] or self.queue[1].size >= share or self.in_flight == 0 then
      return
    end
    ngx.sleep(WAIT_SECONDS)
  end
end

-- Runs in a timer, and also when that is premature: an exiting worker still owes its requests an answer.
local function flush_next(_, self, slot)
  await_share(self)
  local batch = table.remove(self.queue, 1)
  if batch then
    if self.filling == batch then
      self.filling = nil
    end
    if now() < batch.send_by then
      batch.sent = true
      self.in_flight = self.in_flight + batch.size
      local ok, result = pcall(self.flush, batch.items)
      self.crowd = self.in_flight + (self.filling and self.filling.size or 0)
      self.in_flight = self.in_flight - batch.size
      if ok then
        batch.result = result
      else
        ngx.log(ngx.ERR, "a batch failed: ", result)
      end
    end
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

local function open_batch(self)
  local batch = { items = {}, size = 0, done = semaphore.new(), send_by = now() + self.queue_seconds }
  self.queue[#self.queue + 1] = batch
  self.filling = batch
  start_flusher(self)
  return batch
end

-- Returns what flush returned for the item's batch, and the item's place in it.
-- On failure returns nil, and whether the item may have been sent.
function Batcher:submit(item)
  local batch = self.filling
  if not batch or batch.size == self.max_batch or now() >= batch.send_by then
    if #self.queue * self.max_batch >= self.max_queued then
      start_flusher(self)
      return nil, false
    end
    batch = open_batch(self)
  end
  local place = batch.size + 1
  batch.size, batch.items[place] = place, item

  batch.done:wait(self.queue_seconds + self.flush_seconds)
  if batch.result then
    return batch.result, place
  end
  return nil, batch.sent == true
end

local M = {}

-- options.flush(items) returns one result for the batch, or nil. It takes at most options.flush_seconds.
function M.new(options)
  local self = setmetatable({
    flush = options.flush,
    flush_seconds = options.flush_seconds,
    max_batch = options.max_batch,
    max_in_flight = options.max_in_flight or 1,
    max_queued = options.max_queued or MAX_QUEUED,
    queue_seconds = options.queue_seconds or QUEUE_SECONDS,
    queue = {},
    busy_until = {},
    in_flight = 0,
    crowd = 0,
  }, Batcher)
  for slot = 1, self.max_in_flight do
    self.busy_until[slot] = 0
  end
  return self
end

return M
