-- One sale's two queues for one action, "claims" or "entries": to Redis, and for those it cannot answer to a backend.
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")
local counts = require("flashgate.counts")
local gate = require("flashgate.gate")

local now = ngx.now

local PASSING_SECONDS = 0.05

local Desk = {}
Desk.__index = Desk

-- Returns an outcome for each buyer.
local function send(desk, buyers)
  local state = gate.read(desk.sale, buyers, desk.action)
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
  if decided then
    for i, place in ipairs(places) do
      outcomes[place] = decided[i]
    end
  end
  desk.passing_until = decided and #eligible * 2 > #buyers and now() + PASSING_SECONDS or 0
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
  local desk = setmetatable({ sale = sale, action = action, passing_until = 0 }, Desk)
  desk.lookups = batcher.new({
    max_batch = 1000,
    flush_seconds = gate.MAX_SECONDS,
    flush = function(buyers)
      return gate.read(sale, buyers, action)
    end,
  })
  desk.batches = batcher.new({
    max_batch = 512,
    max_in_flight = 3,
    flush_seconds = gate.MAX_SECONDS + backend.MAX_SECONDS,
    flush = function(buyers)
      return send(desk, buyers)
    end,
  })
  return desk
end

return M
