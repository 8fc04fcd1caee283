-- Sends a batch of clicks to a backend, without those that Redis can answer.
local backend = require("flashgate.backend")
local counts = require("flashgate.counts")
local sale_copy = require("flashgate.sale_copy")
local verdict = require("flashgate.verdict")
local wishes = require("flashgate.wishes")

-- How the outcome of a click that got through begins.
local PASSED = { claims = "won:", entries = "entered:" }
-- Stands for Redis's answer when it is not asked.
local NOBODY_KNOWN = { marks = {} }

-- A backend need not be told wishes that are all for one unit of a sale without items. One that cannot be read only
-- finds an order that the buyer has.
local function spell_wishes(catalog, places, queries)
  if catalog and not catalog.ids[1] and not next(queries) then
    return nil
  end
  local spelled = {}
  for i, place in ipairs(places) do
    spelled[i] = catalog and wishes.of(catalog, queries[place]).spelled or ""
  end
  return spelled
end

-- Two of a backend's outcomes take the catalog to put into words.
local function worded(outcome, catalog, query)
  if outcome == "invalid" then
    return catalog and wishes.of(catalog, query).flaw or "busy"
  end
  local item, level = outcome:match("^short:(%d+):(.+)$")
  return item and catalog:refusal(tonumber(item), tonumber(level)) or outcome
end

local M = {}

M.MAX_SECONDS = sale_copy.MAX_SECONDS + backend.MAX_SECONDS

-- Returns an outcome for each buyer, and how many got through.
function M.send(sale, action, buyers, queries, skip_lookup)
  local reading = skip_lookup and NOBODY_KNOWN or sale_copy.read(sale, buyers, action)
  local outcomes, undecided, places = {}, {}, {}
  for place, buyer in ipairs(buyers) do
    local outcome = verdict.of(reading, place, queries[place])
    outcomes[place] = outcome or "pending"
    if not outcome then
      undecided[#undecided + 1], places[#places + 1] = buyer, place
    end
  end
  counts.forward(#undecided)
  local catalog, prefix, passed = sale.catalog, PASSED[action], 0
  local clicks = { buyers = undecided, wishes = spell_wishes(catalog, places, queries) }
  clicks.edition = catalog and catalog.edition
  local decided = undecided[1] and backend.post("/internal/" .. action .. "/" .. sale.id, clicks)
  if decided then
    for i, place in ipairs(places) do
      if decided[i]:sub(1, #prefix) == prefix then
        outcomes[place], passed = decided[i], passed + 1
      else
        outcomes[place] = worded(decided[i], catalog, queries[place])
      end
    end
  end
  return outcomes, passed
end

return M
