-- Gathers the requests that arrive during one round trip into the next, so a lone request never waits for a timer.
local semaphore = require("ngx.semaphore")

local now = ngx.now

local MAX_QUEUED = 50000
local QUEUE_SECONDS = 4

local Batcher = {}
Batcher.__index = Batcher

local start_flusher

-- Runs in a timer, and also when that is premature: an exiting worker still owes its requests an answer.
local function flush_next(_, self, slot)
  local batch = table.remove(self.queue, 1)
  if batch then
    if self.filling == batch then
      self.filling = nil
    end
    if now() < batch.send_by then
      batch.sent = true
      local ok, result = pcall(self.flush, batch.items)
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
  }, Batcher)
  for slot = 1, self.max_in_flight do
    self.busy_until[slot] = 0
  end
  return self
end

return M
