-- Sends a batch of buyers to the backend, less those whom Redis can answer.
local backend = require("flashgate.backend")
local counts = require("flashgate.counts")
local gate = require("flashgate.gate")

local WINNING_SECONDS = 0.05

local M = {}

M.MAX_SECONDS = gate.MAX_SECONDS + backend.MAX_SECONDS

-- Returns an outcome for each buyer.
function M.send(sale, buyers)
  local state = gate.read(sale, buyers)
  local outcomes, eligible, places = {}, {}, {}
  for place, buyer in ipairs(buyers) do
    local outcome = gate.outcome(state, place)
    outcomes[place] = outcome or "pending"
    if not outcome then
      eligible[#eligible + 1], places[#places + 1] = buyer, place
    end
  end

  counts.forward(#eligible)
  local decided = eligible[1] and backend.post("/internal/claims/" .. sale.id, eligible)
  if decided then
    for i, place in ipairs(places) do
      outcomes[place] = decided[i]
    end
  end
  sale.winning_until = decided and #eligible * 2 > #buyers and ngx.now() + WINNING_SECONDS or 0
  return outcomes
end

-- Whether the backend is answering, and most of the last batch had to go there.
function M.mostly_win(sale)
  return ngx.now() < sale.winning_until
end

return M
