-- One sale's two queues for one action, "claims" or "entries": to Redis, and for those it cannot answer to a backend.
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")
local counts = require("flashgate.counts")
local gate = require("flashgate.gate")
local semaphore = require("ngx.semaphore")
local settings = require("flashgate.settings")

local now = ngx.now

local PASSING_SECONDS = 0.05
local CROWDED_BATCH = 32
local UNBATCHED_IN_FLIGHT = 32
-- Stands for Redis's answer when it is not asked.
local NOBODY_KNOWN = { status = "open", marks = {} }

local redis_turns = settings.batching and semaphore.new(4) or nil
local backend_turns = settings.batching and semaphore.new(6) or nil

local Desk = {}
Desk.__index = Desk

-- Returns an outcome for each buyer.
local function send(desk, buyers)
  -- The backend checks everyone again, so while it takes whole crowds, asking Redis first only costs time.
  local state = now() < desk.taking_all_until and NOBODY_KNOWN or gate.read(desk.sale, buyers, desk.action)
  local outcomes, eligible, places = {}, {}, {}
  for place, buyer in ipairs(buyers) do
    local outcome = gate.outcome(state, place)
    outcomes[place] = outcome or "pending"
    if not outcome then
      eligible[#eligible + 1], places[#places + 1] = buyer, place
    end
  end

  counts.forward(#eligible)
  local decided = eligible[1] and backend.post("/internal/" .. desk.action .. "/" .. desk.sale.id, eligible)
  local taken = 0
  if decided then
    for i, place in ipairs(places) do
      outcomes[place] = decided[i]
      taken = decided[i]:sub(1, #desk.taken) == desk.taken and taken + 1 or taken
    end
  end
  desk.passing_until = taken * 2 > #buyers and now() + PASSING_SECONDS or 0
  desk.taking_all_until = taken == #buyers and (taken >= CROWDED_BATCH and desk.passing_until or desk.taking_all_until)
    or 0
  return outcomes
end

function Desk:decide(buyer)
  -- A backend batch looks its buyers up by itself. While nearly all of them pass, looking twice would only cost time.
  if now() >= self.passing_until then
    local outcome = gate.outcome(self.lookups:submit(buyer))
    if outcome then
      return outcome
    end
  end
  local outcomes, place_or_sent = self.batches:submit(buyer)
  return outcomes and outcomes[place_or_sent] or place_or_sent and "pending" or "busy"
end

local M = {}

function M.new(sale, action)
  local desk = setmetatable({ sale = sale, action = action, passing_until = 0, taking_all_until = 0 }, Desk)
  desk.taken = action == "claims" and "won:" or "entered:"
  desk.lookups = batcher.new({
    max_batch = settings.batching and 1000 or 1,
    max_in_flight = settings.batching and 2 or UNBATCHED_IN_FLIGHT,
    turns = redis_turns,
    flush_seconds = gate.MAX_SECONDS,
    flush = function(buyers)
      return gate.read(sale, buyers, action)
    end,
  })
  desk.batches = batcher.new({
    max_batch = settings.batching and 512 or 1,
    max_in_flight = settings.batching and 3 or UNBATCHED_IN_FLIGHT,
    turns = backend_turns,
    flush_seconds = gate.MAX_SECONDS + backend.MAX_SECONDS,
    flush = function(buyers)
      return send(desk, buyers)
    end,
  })
  return desk
end

return M
