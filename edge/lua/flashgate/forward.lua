-- Sends a batch of clicks to a backend, without those that Redis can answer.
local backend = require("flashgate.backend")
local counts = require("flashgate.counts")
local sale_copy = require("flashgate.sale_copy")

-- How the outcome of a click that got through begins.
local PASSED = { claims = "won:", entries = "entered:" }
-- Stands for Redis's answer when it is not asked.
local NOBODY_KNOWN = { status = "open", marks = {} }

local M = {}

M.MAX_SECONDS = sale_copy.MAX_SECONDS + backend.MAX_SECONDS

-- Returns an outcome for each buyer, and how many got through.
function M.send(sale, action, buyers, skip_lookup)
  local reading = skip_lookup and NOBODY_KNOWN or sale_copy.read(sale, buyers, action)
  local outcomes, undecided, places = {}, {}, {}
  for place, buyer in ipairs(buyers) do
    local outcome = sale_copy.outcome(reading, place)
    outcomes[place] = outcome or "pending"
    if not outcome then
      undecided[#undecided + 1], places[#places + 1] = buyer, place
    end
  end
  counts.forward(#undecided)
  local decided = undecided[1] and backend.post("/internal/" .. action .. "/" .. sale.id, undecided)
  local prefix, passed = PASSED[action], 0
  if decided then
    for i, place in ipairs(places) do
      outcomes[place] = decided[i]
      passed = decided[i]:sub(1, #prefix) == prefix and passed + 1 or passed
    end
  end
  return outcomes, passed
end

return M
