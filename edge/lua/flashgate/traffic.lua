-- Each sale's traffic. A request only touches this worker's memory; a timer sends it to Redis once a second.
local buffer = require("string.buffer")
local cjson = require("cjson")
local counts = require("flashgate.counts")
local files = require("flashgate.files")
local redis = require("flashgate.redis")
local redis_keys = require("flashgate.redis_keys")
local settings = require("flashgate.settings")

local ceil, floor, now = math.ceil, math.floor, ngx.now

local TALLY = redis.script(files.read(settings.scriptDir .. "/tally.lua"))
local HEARTBEAT = redis.script(files.read(settings.scriptDir .. "/heartbeat.lua"))
local KEYS = redis_keys.TRAFFIC_PREFIX
local TICK_SECONDS, SPILL_BYTES, FLOOD_BYTES = 0.025, 80 * 2 ^ 10, 64 * 2 ^ 10
-- No UTF-8 text has this byte.
local BUYER_SEPARATOR = "\255"

local BOUNDS_MS = { 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200, 500, 1000, 2000, 5000, 15000 }
local bound_of = {}
for i = #BOUNDS_MS, 1, -1 do
  for millis = 0, BOUNDS_MS[i] do
    bound_of[millis] = i
  end
end

local tallies, second, lost = {}, 0, false
local home = {}

local function new_tally(sale_id)
  local latency = {}
  for i = 1, #BOUNDS_MS do
    latency[i] = 0
  end
  local tally = { answers = {}, latency = latency, seconds = 0, views = 0 }
  tally.visitors, tally.buyers = buffer.new(), buffer.new()
  tallies[sale_id] = tally
  return tally
end

local function sample_of(tally, at)
  local latency = {}
  for i, count in ipairs(tally.latency) do
    latency[tostring(BOUNDS_MS[i])] = count > 0 and count or nil
  end
  return cjson.encode({ at = at, answers = tally.answers, latency = latency })
end

local function size_of(tally)
  return #tally.buyers + #tally.visitors
end

local function send(sale_id, tally, sample, is_flood)
  local views = tally.views
  tally.views = 0
  return redis.run(home, TALLY, {
    4,
    KEYS .. "state",
    KEYS .. "queue",
    KEYS .. "flood",
    KEYS .. "live:" .. sale_id,
    sample,
    sale_id,
    views,
    tally.visitors:get(),
    tally.buyers:get(),
    is_flood and "flood" or "",
  })
end

-- A whole second of a flood is megabytes, which would hold up Redis and this worker for everyone.
local function spill()
  for sale_id, tally in pairs(tallies) do
    if size_of(tally) > SPILL_BYTES then
      lost = not send(sale_id, tally, "", true) or lost
      return -- the table may have changed meanwhile
    end
  end
end

local function flush(exiting)
  if floor(now()) == second and not exiting then
    return spill()
  end
  local finished, at = tallies, second
  tallies, second = {}, floor(now())
  local beat = { 2, KEYS .. "state", KEYS .. "clocks", settings.name, floor(now() * 1000), lost and "lost" or "" }
  local reachable = redis.run(home, HEARTBEAT, beat)
  lost = lost and not reachable
  local bytes = 0
  for _, tally in pairs(finished) do
    bytes = bytes + size_of(tally)
  end
  for sale_id, tally in pairs(finished) do
    counts.histogram("flashgate_edge_click_seconds", BOUNDS_MS, tally.latency, tally.seconds)
    lost = not (reachable and send(sale_id, tally, sample_of(tally, at), bytes > FLOOD_BYTES)) or lost
  end
end

local M = {}

function M.start()
  second = floor(now())
  assert(ngx.timer.every(TICK_SECONDS, flush))
end

function M.answer(sale_id, code)
  local answers = (tallies[sale_id] or new_tally(sale_id)).answers
  answers[code] = (answers[code] or 0) + 1
end

function M.click(sale_id, buyer, seconds)
  local tally = tallies[sale_id] or new_tally(sale_id)
  local bound = bound_of[ceil(seconds * 1000 - 0.5)] or #BOUNDS_MS
  tally.latency[bound], tally.seconds = tally.latency[bound] + 1, tally.seconds + seconds
  tally.buyers:put(BUYER_SEPARATOR, buyer)
end

-- A visitor is an address with a browser. Only a keyed hash of the two leaves the edge.
function M.view(sale_id, address, browser)
  local tally = tallies[sale_id] or new_tally(sale_id)
  tally.views = tally.views + 1
  tally.visitors:put(" ", ngx.md5(settings.edgeSecret .. address .. " " .. browser):sub(1, 16))
end

return M
