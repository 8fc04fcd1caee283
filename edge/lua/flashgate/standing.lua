-- A buyer's place in a line, from Redis. A draw's standing, and a line's that Redis cannot tell, are left to a backend.
local answers = require("flashgate.answers")
local batcher = require("flashgate.batcher")
local callers = require("flashgate.callers")
local cjson = require("cjson")
local clock = require("flashgate.clock")
local hmac = require("flashgate.hmac")
local sale_copy = require("flashgate.sale_copy")
local sales = require("flashgate.sales")

local LOST = { left = true, turn_lapsed = true }
local TICKET_BYTES = 16
local HEX = ("%02x"):rep(TICKET_BYTES)
-- For this long after Redis could not tell, it is not asked.
local REST_SECONDS = 0.25

-- By the rule of Draw.java.
local function ticket_of(key, buyer)
  return HEX:format(hmac.sha256(key .. buyer):byte(1, TICKET_BYTES))
end

local function worded(line, buyer, state, rank, order_id, turn_end, late)
  local standing = { state = state, ticket = ticket_of(line.ticketKey, buyer), rank = rank or nil, late = late or nil }
  if state == "won" then
    standing.orderId = order_id
  elseif LOST[state] or line.ended then
    standing.state, standing.reason = "lost", LOST[state] and state or nil
  elseif state == "waiting" then
    standing.place = rank - line.admitted
  elseif turn_end then
    standing.turnEndsAt = clock.iso_time(turn_end)
  end
  return cjson.encode(standing)
end

local function queue_of(sale)
  sale.standings = sale.standings
    or batcher.new({
      max_batch = 1000,
      max_in_flight = 2,
      flush_seconds = sale_copy.MAX_SECONDS,
      flush = function(buyers)
        local line = sale_copy.read_places(sale, buyers)
        sale.places_rest_until = not line and ngx.now() + REST_SECONDS or nil
        return line
      end,
    })
  return sale.standings
end

local M = {}

function M.answer(sale_id)
  local sale, refusal = sales.find(sale_id)
  if not sale then
    return answers.refuse(refusal)
  elseif ngx.now() < (sale.places_rest_until or 0) or (sale.catalog and not sale.catalog.is_line) then
    return ngx.exec("@buyer")
  end
  local buyer, code = callers.admit(false)
  if not buyer then
    return code
  end
  local line, place = queue_of(sale):submit(buyer)
  if not line then
    return ngx.exec("@buyer")
  elseif not line.places[place] then
    return answers.refuse("no_such_entry")
  end
  return answers.ok("standing", worded(line, buyer, unpack(line.places[place])), "")
end

return M
