-- Where one sale's clicks of one kind, "claims" or "entries", wait: for Redis, and if it cannot answer, for a backend.
local batcher = require("flashgate.batcher")
local blocks = require("flashgate.blocks")
local forward = require("flashgate.forward")
local sale_copy = require("flashgate.sale_copy")
local semaphore = require("ngx.semaphore")
local settings = require("flashgate.settings")
local shortcuts = require("flashgate.shortcuts")
local verdict = require("flashgate.verdict")
local wishes = require("flashgate.wishes")

local UNBATCHED_IN_FLIGHT = 32
-- Only the edge checks what a sale requires of a token, so even in a rush it reads that again.
local RULES_SECONDS = 0.5

local redis_turns = settings.batching and semaphore.new(4) or nil
local backend_turns = settings.batching and semaphore.new(6) or nil

local Queue = {}
Queue.__index = Queue

-- The query, or what stands for it when this buyer may ask for nothing. They still get an order that they have.
function Queue:allowed_query(buyer, claims, query)
  local catalog = self.sale.catalog
  return not catalog and wishes.UNCHECKED
    or blocks.has(buyer) and wishes.BLOCKED
    or not catalog:admits(claims) and wishes.NOT_ELIGIBLE
    or self.action == "entries" and catalog.is_line and wishes.A_PLACE
    or query
end

-- Returns what sale_copy.read does, and the buyer's place in that.
function Queue:look_up(buyer)
  return self.lookups:submit(buyer)
end

function Queue:decide(buyer, claims, query)
  local looks_up, reading, place = not self.shortcuts:skips_own_lookup(), nil, nil
  if looks_up then
    reading, place = self.lookups:submit(buyer)
  end
  query = self:allowed_query(buyer, claims, query)
  if looks_up then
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
  local queue = setmetatable({ sale = sale, action = action, shortcuts = shortcuts.new() }, Queue)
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
      local skips_lookup = queue.shortcuts:skips_batch_lookup() and ngx.now() < sale.read_at + RULES_SECONDS
      local outcomes, passed = forward.send(sale, action, buyers, queries, skips_lookup)
      -- Only the look-up keeps a click that is out of turn from a backend.
      local has_turns = action == "claims" and sale.catalog and sale.catalog.is_line
      queue.shortcuts:learn(has_turns and 0 or passed, #buyers)
      return outcomes
    end,
  })
  return queue
end

return M
