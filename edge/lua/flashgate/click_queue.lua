-- Where one sale's clicks of one kind, "claims" or "entries", wait: for Redis, and if it cannot answer, for a backend.
local batcher = require("flashgate.batcher")
local forward = require("flashgate.forward")
local sale_copy = require("flashgate.sale_copy")
local semaphore = require("ngx.semaphore")
local settings = require("flashgate.settings")
local shortcuts = require("flashgate.shortcuts")
local verdict = require("flashgate.verdict")

local UNBATCHED_IN_FLIGHT = 32

local redis_turns = settings.batching and semaphore.new(4) or nil
local backend_turns = settings.batching and semaphore.new(6) or nil

local Queue = {}
Queue.__index = Queue

function Queue:decide(buyer, query)
  if not self.shortcuts:skips_own_lookup() then
    local reading, place = self.lookups:submit(buyer)
    local outcome = verdict.of(reading, place, query)
    if outcome then
      return outcome
    end
  end
  local outcomes, place_or_sent = self.batches:submit(buyer, query)
  return outcomes and outcomes[place_or_sent] or place_or_sent and "pending" or "busy"
end

local M = {}

function M.new(sale, action)
  local queue = setmetatable({ shortcuts = shortcuts.new() }, Queue)
  queue.lookups = batcher.new({
    max_batch = settings.batching and 1000 or 1,
    max_in_flight = settings.batching and 2 or UNBATCHED_IN_FLIGHT,
    turns = redis_turns,
    flush_seconds = sale_copy.MAX_SECONDS,
    flush = function(buyers)
      return sale_copy.read(sale, buyers, action)
    end,
  })
  queue.batches = batcher.new({
    max_batch = settings.batching and 512 or 1,
    max_in_flight = settings.batching and 3 or UNBATCHED_IN_FLIGHT,
    turns = backend_turns,
    flush_seconds = forward.MAX_SECONDS,
    flush = function(buyers, queries)
      local outcomes, passed = forward.send(sale, action, buyers, queries, queue.shortcuts:skips_batch_lookup())
      queue.shortcuts:learn(passed, #buyers)
      return outcomes
    end,
  })
  return queue
end

return M
