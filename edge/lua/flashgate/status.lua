-- A status poll, answered from this worker's memory.
local answers = require("flashgate.answers")
local batcher = require("flashgate.batcher")
local cjson = require("cjson")
local clock = require("flashgate.clock")
local pace = require("flashgate.pace")
local sale_copy = require("flashgate.sale_copy")
local sales = require("flashgate.sales")

local iso_time, now = clock.iso_time, ngx.now

local FRESH_SECONDS = 0.1

local DELETED = { valid_until = 0 }

-- `members` are further ones, as JSON with a comma after each.
local function snapshot(sale, status, starts_at, ends_at, valid_until, members)
  local head = '{"id":"%s","status":"%s","startsAt":"%s","endsAt":"%s",%s"pollSeconds":%d,'
  head = head:format(sale.id, status, iso_time(starts_at), iso_time(ends_at), members, pace.seconds(sale.pace, now()))
  return { head = head, valid_until = valid_until }
end

local function line_member(line)
  if not line then
    return ""
  end
  local length, admitted, free, held, per_minute = unpack(line)
  local counts = { length = tonumber(length), admitted = tonumber(admitted) or 0, perMinute = tonumber(per_minute) }
  counts.free, counts.held = tonumber(free) or 0, tonumber(held) or 0
  return '"line":' .. cjson.encode(counts) .. ","
end

local function read_retired(sale)
  local listed, refusal = sales.ask_backend(sale.id)
  if not listed then
    return refusal == "no_such_sale" and DELETED or nil
  end
  -- A sale that nobody took part in can still be deleted.
  local valid_until = listed.takenUp and math.huge or now() + 1
  return listed.retired and snapshot(sale, "ended", listed.startsAt, listed.endsAt, valid_until, "")
end

local function read(sale)
  local state = sale_copy.read_status(sale)
  if state == sale_copy.MISSING then
    return read_retired(sale)
  elseif not state or state.status == "no_such_sale" then
    return state and DELETED
  end
  -- A snapshot also lapses at the opening and the closing instant, so memory delays neither.
  local valid_until = math.min(now() + FRESH_SECONDS, state.status_until)
  local items = state.catalog:statuses(state.status ~= "preparing" and state.supply or nil)
  local members = ('%s%s"edition":%d,'):format(items, line_member(state.line), state.catalog.edition)
  return snapshot(sale, state.status, state.starts_at, state.ends_at, valid_until, members)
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
    if not current or current == DELETED then
      return answers.refuse(current and "no_such_sale" or "busy")
    end
  end
  sale.pace.polls = sale.pace.polls + 1
  return answers.ok("status", current.head, clock.closing_member())
end

return M
