-- Reads a sale's copy in Redis: its status and supply, and what is known of a batch of buyers.
local catalog = require("flashgate.catalog")
local cjson = require("cjson")
local files = require("flashgate.files")
local redis = require("flashgate.redis")
local redis_keys = require("flashgate.redis_keys")
local settings = require("flashgate.settings")

-- How long a copy that went back in time is disbelieved. Only a restored MySQL backup keeps it back for longer.
local ROLLBACK_MEMORY_SECONDS = 30
local NO_MARKS = {}

local function sale_script(name)
  local flags, body = files.read(settings.scriptDir .. "/" .. name .. ".lua"):match("^(.-\n)(.*)$")
  return redis.script(flags .. files.read(settings.scriptDir .. "/sale_prelude.lua") .. body)
end

local LOOKUP, STANDING = sale_script("lookup"), sale_script("standing")

local function arguments_for(sale, buyers, action, tag)
  sale.keys = sale.keys or redis_keys.of_sale(sale.id)
  local count = #sale.keys
  local arguments = { count, unpack(sale.keys) }
  arguments[count + 2], arguments[count + 3] = math.floor(ngx.now() * 1000 + 0.5), cjson.encode(buyers)
  arguments[count + 4], arguments[count + 5] = action, tag
  return arguments
end

local function has_gone_back(sale, seq, seq_before, asked_at)
  if seq_before and seq < seq_before and asked_at - sale.seq_seen_at < ROLLBACK_MEMORY_SECONDS then
    return true
  end
  sale.seq, sale.seq_seen_at = seq, asked_at
  return false
end

local M = {}

M.MAX_SECONDS = redis.MAX_SECONDS
M.MISSING = { marks = NO_MARKS }

local function reading_of(call, json, asked_at)
  local health, seq, status, status_until, starts_at, ends_at, marks, supply, line, tag, fields =
    unpack(cjson.decode(json))
  local sale = call.home
  if health ~= "ready" then
    return health == "missing" and M.MISSING
  elseif has_gone_back(sale, seq, call.seq_before, asked_at) then
    return false
  end
  sale.read_at = asked_at
  sale.catalog = tag and catalog.new(tag, unpack(fields)) or call.catalog
  return {
    action = call.action,
    catalog = sale.catalog,
    supply = supply,
    line = line,
    status = status,
    status_until = status_until > 0 and status_until / 1000 or math.huge,
    starts_at = starts_at,
    ends_at = ends_at,
    marks = marks or NO_MARKS,
  }
end

-- Asks in one round trip for each { sale, action, buyers }, whose sales are on one node. Gives each a `reading`:
-- what it found, M.MISSING when Redis has no copy of the sale, or false when Redis cannot be believed now.
function M.read_each(parts)
  local asked_at, calls = ngx.now(), {}
  for i, part in ipairs(parts) do
    local sale = part.sale
    local arguments = arguments_for(sale, part.buyers, part.action, sale.catalog and sale.catalog.tag or "")
    calls[i] =
      { home = sale, arguments = arguments, action = part.action, seq_before = sale.seq, catalog = sale.catalog }
  end
  local replies = redis.run_each(LOOKUP, calls)
  for i, part in ipairs(parts) do
    part.reading = replies[i] and reading_of(calls[i], replies[i], asked_at) or false
  end
end

function M.read_status(sale)
  local part = { sale = sale, action = "status", buyers = {} }
  M.read_each({ part })
  return part.reading
end

-- Returns what standing.lua says, or nil.
function M.read_places(sale, buyers)
  local asked_at, seq_before = ngx.now(), sale.seq
  local reply = redis.run(sale, STANDING, arguments_for(sale, buyers))
  local line = reply and reply ~= "" and cjson.decode(reply)
  return line and not has_gone_back(sale, line.seq, seq_before, asked_at) and line or nil
end

return M
