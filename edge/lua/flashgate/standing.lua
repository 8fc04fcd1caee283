-- A buyer's place in a line, from Redis. A draw's standing, and a line's that Redis cannot tell, are left to a backend.
local answers = require("flashgate.answers")
local batcher = require("flashgate.batcher")
local callers = require("flashgate.callers")
local clock = require("flashgate.clock")
local hmac = require("flashgate.hmac")
local relay = require("flashgate.relay")
local sale_copy = require("flashgate.sale_copy")
local sales = require("flashgate.sales")

local LOST = { left = true, turn_lapsed = true }
local TICKET_BYTES = 16
local TICKET = '{"ticket":"' .. ("%02x"):rep(TICKET_BYTES) .. '","state":'
-- For this long after Redis could not tell, it is not asked.
local REST_SECONDS = 0.25

local relay_standing = relay("result", "buyers/standings", {})

-- The members that follow the ticket. They are spelled out, since a whole line asks again and again.
local function members(line, state, rank, order_id, turn_end)
  local ranked = rank and ',"rank":' .. rank or ""
  if state == "won" then
    return ('"won","orderId":"%s"%s'):format(order_id, ranked)
  elseif LOST[state] or line.ended then
    return (LOST[state] and '"lost","reason":"' .. state .. '"' or '"lost"') .. ranked
  elseif state == "waiting" then
    return ('"waiting","rank":%d,"place":%d'):format(rank, rank - line.admitted)
  end
  return ('"%s"%s%s'):format(state, ranked, turn_end and ',"turnEndsAt":"' .. clock.iso_time(turn_end) .. '"' or "")
end

-- The ticket is made by the rule of Draw.java.
local function answer_with(line, buyer, place)
  local start = TICKET:format(hmac.sha256(line.ticketKey .. buyer):byte(1, TICKET_BYTES))
  local ending = members(line, place[1], place[2], place[3], place[4]) .. (place[5] and ',"late":true}' or "}")
  return answers.ok("standing", start, ending)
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
  end
  local buyer, code = callers.admit(false)
  if not buyer then
    return code
  end
  local line, place
  if ngx.now() >= (sale.places_rest_until or 0) and (not sale.catalog or sale.catalog.is_line) then
    line, place = queue_of(sale):submit(buyer)
  end
  if not line then
    relay_standing({ saleId = sale_id, buyer = buyer })
    return
  elseif not line.places[place] then
    return answers.refuse("no_such_entry")
  end
  return answer_with(line, buyer, line.places[place])
end

return M
