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

local flags, body = files.read(settings.scriptDir .. "/lookup.lua"):match("^(.-\n)(.*)$")
local LOOKUP = redis.script(flags .. files.read(settings.scriptDir .. "/sale_prelude.lua") .. body)

local M = {}

M.MAX_SECONDS = redis.MAX_SECONDS
M.MISSING = { marks = NO_MARKS }

-- Returns what it found, M.MISSING when Redis has no copy of the sale, or nil when Redis cannot be believed now.
function M.read(sale, buyers, action)
  local asked_at, seq_before, known = ngx.now(), sale.seq, sale.catalog
  sale.keys = sale.keys or redis_keys.of_sale(sale.id)
  local arguments = { #sale.keys, unpack(sale.keys) }
  arguments[#arguments + 1] = math.floor(asked_at * 1000 + 0.5)
  arguments[#arguments + 1] = cjson.encode(buyers)
  arguments[#arguments + 1] = action
  arguments[#arguments + 1] = known and known.tag or ""
  local reply = redis.run(sale, LOOKUP, arguments)
  if not reply or reply[1] ~= "ready" then
    return reply and reply[1] == "missing" and M.MISSING or nil
  end
  local _, seq, status, status_until, starts_at, ends_at, marks, supply, tag, text, edition = unpack(reply)
  if seq_before and seq < seq_before and asked_at - sale.seq_seen_at < ROLLBACK_MEMORY_SECONDS then
    return nil
  end
  sale.seq, sale.seq_seen_at = seq, asked_at
  sale.catalog = tag and catalog.new(tag, text, tonumber(edition)) or known
  return {
    action = action,
    catalog = sale.catalog,
    supply = supply,
    status = status,
    status_until = status_until > 0 and status_until / 1000 or math.huge,
    starts_at = starts_at,
    ends_at = ends_at,
    marks = marks == "" and NO_MARKS or cjson.decode(marks),
  }
end

return M
