-- Reads a sale's copy in Redis: its status, and what is known of a batch of buyers.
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
  local asked_at, seq_before = ngx.now(), sale.seq
  sale.keys = sale.keys or redis_keys.of_sale(sale.id)
  local arguments = { #sale.keys, unpack(sale.keys) }
  arguments[#arguments + 1] = math.floor(asked_at * 1000 + 0.5)
  arguments[#arguments + 1] = cjson.encode(buyers)
  arguments[#arguments + 1] = action
  local reply = redis.run(sale, LOOKUP, arguments)
  if not reply or reply[1] ~= "ready" then
    return reply and reply[1] == "missing" and M.MISSING or nil
  end
  local _, seq, status, status_until, starts_at, ends_at, marks = unpack(reply)
  if seq_before and seq < seq_before and asked_at - sale.seq_seen_at < ROLLBACK_MEMORY_SECONDS then
    return nil
  end
  sale.seq, sale.seq_seen_at = seq, asked_at
  return {
    status = status,
    status_until = status_until > 0 and status_until / 1000 or math.huge,
    starts_at = starts_at,
    ends_at = ends_at,
    marks = marks == "" and NO_MARKS or cjson.decode(marks),
  }
end

-- What a reading tells the buyer in this place, or nil if the backend has to decide.
function M.outcome(reading, place)
  if not reading then
    return "busy"
  end
  -- Without a copy in Redis, only the backend can tell a finished sale from one that is being rebuilt.
  return reading.marks[place] or reading.status ~= "open" and reading.status or nil
end

return M
