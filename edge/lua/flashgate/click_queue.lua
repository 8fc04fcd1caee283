-- Where one sale's "claims", "entries" or questions for "orders" wait: for Redis, and then perhaps for a backend.
local backend = require("flashgate.backend")
local blocks = require("flashgate.blocks")
local forward = require("flashgate.forward")
local mixing = require("flashgate.mixing")
local redis = require("flashgate.redis")
local sale_copy = require("flashgate.sale_copy")
local shortcuts = require("flashgate.shortcuts")
local verdict = require("flashgate.verdict")
local wishes = require("flashgate.wishes")

local lookups = mixing.new({
  max_batch = 1000,
  max_in_flight = 2,
  max_sales = 12,
  alone_in_flight = 4,
  group_of = redis.node_of,
  flush_seconds = sale_copy.MAX_SECONDS,
  flush = function(parts)
    sale_copy.read_each(parts)
    for _, part in ipairs(parts) do
      part.result = part.reading
    end
  end,
})

local batches = mixing.new({
  max_batch = 512,
  max_in_flight = 3,
  max_sales = 12,
  alone_in_flight = 6,
  thin_turns = backend.THIN_TURNS,
  group_of = function(sale, action)
    return action == "claims" and redis.node_of(sale)
  end,
  flush_seconds = forward.MAX_SECONDS,
  flush = forward.send,
})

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
  return self:ask_backend(buyer, query)
end

function Queue:ask_backend(buyer, query)
  local outcomes, place_or_sent = self.batches:submit(buyer, query)
  local outcome = outcomes and outcomes[place_or_sent] or place_or_sent and "pending" or "busy"
  if outcome ~= "locked" then
    return outcome
  end
  self.batches:go_alone()
  return self:ask_backend(buyer, query)
end

local M = {}

function M.new(sale, action)
  local queue = { sale = sale, action = action, shortcuts = shortcuts.new() }
  queue.lookups, queue.batches = lookups:lane(sale, action), batches:lane(sale, action)
  return setmetatable(queue, Queue)
end

return M
