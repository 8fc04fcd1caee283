-- A status poll, answered from this worker's memory.
local answers = require("flashgate.answers")
local batcher = require("flashgate.batcher")
local pace = require("flashgate.pace")
local sale_copy = require("flashgate.sale_copy")
local sales = require("flashgate.sales")

local now = ngx.now

local FRESH_SECONDS = 0.1

local function iso_time(millis)
  return os.date("!%Y-%m-%dT%H:%M:%S", math.floor(millis / 1000)) .. (".%03dZ"):format(millis % 1000)
end

local function snapshot(sale, status, starts_at, ends_at, valid_until, items)
  local head = '{"id":"%s","status":"%s","startsAt":"%s","endsAt":"%s",%s"pollSeconds":%d,"serverTime":"'
  head = head:format(sale.id, status, iso_time(starts_at), iso_time(ends_at), items, pace.seconds(sale.pace, now()))
  return { head = head, valid_until = valid_until }
end

local function read(sale)
  local state = sale_copy.read(sale, {}, "status")
  if state == sale_copy.MISSING then
    local listed = sales.ask_backend(sale.id)
    return listed and listed.retired and snapshot(sale, "ended", listed.startsAt, listed.endsAt, math.huge, "")
  end
  if not state then
    return nil
  end
  -- A snapshot also lapses at the opening and the closing instant, so memory delays neither.
  local valid_until = math.min(now() + FRESH_SECONDS, state.status_until)
  local items = state.catalog:statuses(state.status ~= "preparing" and state.supply or nil)
  return snapshot(sale, state.status, state.starts_at, state.ends_at, valid_until, items)
end

local function refresh(sale)
  sale.refreshes = sale.refreshes
    or batcher.new({
      max_batch = 50000,
      flush_seconds = sale_copy.MAX_SECONDS,
      flush = function()
        sale.snapshot = read(sale)
        return sale.snapshot
      end,
    })
  return sale.refreshes:submit(true)
end

local M = {}

function M.answer(sale_id)
  local sale, refusal = sales.find(sale_id)
  if not sale then
    return answers.refuse(refusal)
  end
  local current = sale.snapshot
  if not current or now() >= current.valid_until then
    current = refresh(sale)
    if not current then
      return answers.refuse("busy")
    end
  end
  sale.pace.polls = sale.pace.polls + 1
  local time = now()
  if current.body_time ~= time then
    current.body_time, current.body = time, current.head .. iso_time(math.floor(time * 1000 + 0.5)) .. '"}'
  end
  return answers.status(current.body)
end

return M
