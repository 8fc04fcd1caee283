-- Products and collections, answered from this worker's memory. However many ask, a backend hears one call at a time.
local answers = require("flashgate.answers")
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")
local clock = require("flashgate.clock")
local lrucache = require("resty.lrucache")
local sales = require("flashgate.sales")

local min, now = math.min, ngx.now

local FRESH_SECONDS = 0.5
-- Long enough for a failover.
local USABLE_SECONDS = 30

-- A backend answers with { json, lapsesAt } for each name that exists. The copy of one that does not has no json.
local function copies_from(path)
  local kept = lrucache.new(2000)

  local function fetch(names)
    local asked_at, stale = now(), {}
    for _, name in ipairs(batcher.distinct(names)) do
      local copy = kept:get(name)
      stale[#stale + 1] = (not copy or asked_at >= copy.fresh_until) and name or nil
    end
    local found = stale[1] and backend.post(path, stale)
    for _, name in ipairs(stale) do
      local copy = kept:get(name)
      if found then
        copy = found[name] or {}
        copy.usable_until = min(asked_at + USABLE_SECONDS, (copy.lapsesAt or math.huge) / 1000)
        kept:set(name, copy)
      end
      if copy then
        copy.fresh_until = min(now() + FRESH_SECONDS, copy.usable_until)
      end
    end
    return found or {}
  end

  local fetches = batcher.new({ max_batch = 1000, flush_seconds = backend.MAX_SECONDS, flush = fetch })
  return function(name)
    local copy = kept:get(name)
    if copy and now() < copy.fresh_until then
      return copy
    end
    local asked_at = now()
    local found = fetches:submit(name)
    copy = kept:get(name)
    return copy and (asked_at < copy.usable_until or (found and found[name])) and copy
  end
end

local product_of = copies_from("/internal/products")
local collection_of = copies_from("/internal/collections")

local M = {}

function M.product(sale_id)
  local sale, refusal = sales.find(sale_id)
  local copy = sale and product_of(sale_id)
  if not (copy and copy.json) then
    return answers.refuse(refusal or copy and "no_such_sale" or "busy")
  end
  return answers.ok("product", copy.json, "")
end

function M.collection(name)
  local copy = collection_of(name)
  if not copy then
    return answers.refuse("busy")
  end
  copy.start = copy.start or (copy.json or '{"sales":[]}'):sub(1, -2) .. ","
  return answers.ok("collection", copy.start, clock.closing_member())
end

return M
