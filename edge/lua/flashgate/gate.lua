-- Reads a sale's gate from Redis: its status, and what is known of a batch of buyers.
local cjson = require("cjson")
local files = require("flashgate.files")
local redis = require("flashgate.redis")
local settings = require("flashgate.settings")

-- How long a copy that went back in time is disbelieved. Only a restored MySQL backup keeps it back for longer.
local ROLLBACK_MEMORY_SECONDS = 30
local KEYS = { "state", "free", "winners", "pending", "claims", "entrants", "eligible", "staged" }
local NO_MARKS = {}

local flags, body = files.read(settings.scriptDir .. "/lookup.lua"):match("^(.-\n)(.*)$")
local LOOKUP = redis.script(flags .. files.read(settings.scriptDir .. "/gate.lua") .. body)

local M = {}

M.MAX_SECONDS = redis.MAX_SECONDS
M.MISSING = { marks = NO_MARKS }

-- Returns the gate, M.MISSING when Redis has no copy of the sale, or nil when Redis cannot be believed now.
function M.read(sale, buyers, action)
  local asked_at, seq_before = ngx.now(), sale.seq
  local arguments = { #KEYS }
  for i, key in ipairs(KEYS) do
    arguments[1 + i] = "fg:{" .. sale.id .. "}:" .. key
  end
  arguments[#KEYS + 2] = math.floor(asked_at * 1000 + 0.5)
  arguments[#KEYS + 3] = cjson.encode(buyers)
  arguments[#KEYS + 4] = action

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

-- What a gate that was read tells the buyer in this place, or nil if the backend has to decide.
function M.outcome(gate, place)
  if not gate then
    return "busy"
  end
  -- Without a copy in Redis, only the backend can tell a finished sale from one that is being rebuilt.
  return gate.marks[place] or gate.status ~= "open" and gate.status or nil
end

return M
