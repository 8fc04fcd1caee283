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
-- Only the edge checks what a sale requires of a token, so even in a rush it reads that again.
local RULES_SECONDS = 0.5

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

local function shortcuts_of(part)
  return part.sale[part.action].shortcuts
end

local function look_up(parts)
  local asking = {}
  for _, part in ipairs(parts) do
    if shortcuts_of(part):skips_batch_lookup() and ngx.now() < (part.sale.read_at or 0) + RULES_SECONDS then
      part.reading = NOBODY_KNOWN
    else
      asking[#asking + 1] = part
    end
  end
  if asking[1] then
    sale_copy.read_each(asking)
  end
end

-- Gives the part its result so far. Returns what a backend has to decide, if anything.
local function sift(part)
  local outcomes, undecided, places, queries = {}, {}, {}, part.notes
  for place, buyer in ipairs(part.buyers) do
    local outcome = verdict.of(part.reading, place, queries[place])
    outcomes[place] = outcome or "pending"
    if not outcome then
      undecided[#undecided + 1], places[#places + 1] = buyer, place
    end
  end
  counts.forward(#undecided)
  local catalog = part.sale.catalog
  part.result, part.places, part.catalog = outcomes, places, catalog
  return undecided[1]
    and { buyers = undecided, wishes = spell_wishes(catalog, places, queries), edition = catalog and catalog.edition }
end

-- Returns how many got through.
local function take(part, decided)
  local prefix, passed = PASSED[part.action], 0
  for i, place in ipairs(part.places) do
    if decided[i]:sub(1, #prefix) == prefix then
      part.result[place], passed = decided[i], passed + 1
    else
      part.result[place] = worded(decided[i], part.catalog, part.notes[place])
    end
  end
  return passed
end

-- Returns the outcomes by sale.
local function post(clicks, only_part)
  if not next(clicks) then
    return {}
  elseif not only_part then
    return backend.post("/internal/mixed-claims", clicks) or {}
  end
  local id = only_part.sale.id
  return { [id] = backend.post("/internal/" .. only_part.action .. "/" .. id, clicks[id]) }
end

local M = {}

M.MAX_SECONDS = sale_copy.MAX_SECONDS + backend.MAX_SECONDS

-- Gives each part an outcome for each of its buyers, as mixing.lua asks.
function M.send(parts, is_alone)
  look_up(parts)
  local clicks = {}
  for _, part in ipairs(parts) do
    clicks[part.sale.id] = sift(part)
  end
  local decided = post(clicks, is_alone and parts[1])
  for _, part in ipairs(parts) do
    local passed = decided[part.sale.id] and take(part, decided[part.sale.id]) or 0
    -- Only the look-up keeps a click that is out of turn from a backend.
    local has_turns = part.action == "claims" and part.catalog and part.catalog.is_line
    shortcuts_of(part):learn(has_turns and 0 or passed, #part.buyers, #parts)
  end
end

return M
