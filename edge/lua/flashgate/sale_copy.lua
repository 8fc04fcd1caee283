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

local function run(sale, script, buyers, ...)
  sale.keys = sale.keys or redis_keys.of_sale(sale.id)
  local arguments = { #sale.keys, unpack(sale.keys) }
  for _, argument in ipairs({ math.floor(ngx.now() * 1000 + 0.5), cjson.encode(buyers), ... }) do
    arguments[#arguments + 1] = argument
  end
  return redis.run(sale, script, arguments)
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

-- Returns what it found, M.MISSING when Redis has no copy of the sale, or nil when Redis cannot be believed now.
function M.read(sale, buyers, action)
  local asked_at, seq_before, known = ngx.now(), sale.seq, sale.catalog
  local reply = run(sale, LOOKUP, buyers, action, known and known.tag or "")
  if not reply or reply[1] ~= "ready" then
    return reply and reply[1] == "missing" and M.MISSING or nil
  end
  local _, seq, status, status_until, starts_at, ends_at, marks, supply, line, tag, fields = unpack(reply)
  if has_gone_back(sale, seq, seq_before, asked_at) then
    return nil
  end
  sale.read_at = asked_at
  sale.catalog = tag and catalog.new(tag, unpack(fields)) or known
  return {
    action = action,
    catalog = sale.catalog,
    supply = supply,
    line = line ~= "" and line or nil,
    status = status,
    status_until = status_until > 0 and status_until / 1000 or math.huge,
    starts_at = starts_at,
    ends_at = ends_at,
    marks = marks == "" and NO_MARKS or cjson.decode(marks),
  }
end

-- Returns what standing.lua says, or nil.
function M.read_places(sale, buyers)
  local asked_at, seq_before = ngx.now(), sale.seq
  local reply = run(sale, STANDING, buyers)
  local line = reply and reply ~= "" and cjson.decode(reply)
  return line and not has_gone_back(sale, line.seq, seq_before, asked_at) and line or nil
end

return M
