-- What a reading of Redis tells a buyer.
local wishes = require("flashgate.wishes")

local WRONG_CALL = { by_draw = true, not_a_draw = true, no_such_sale = true }
local OUT_OF_TURN = 0
local SELLING = { open = true, all_held = true, sold_out = true }

local M = {}

-- Returns the outcome for the buyer in this place, or nil if the backend has to decide.
function M.of(reading, place, query)
  if not reading then
    return "busy"
  end
  local mark, status, catalog = reading.marks[place], reading.status, reading.catalog
  if mark == "already_entered" and catalog.has_wishes and not wishes.of(catalog, query).flaw then
    return nil -- the entry may change
  elseif mark == OUT_OF_TURN then
    return type(query) == "table" and query.flaw or "not_your_turn"
  elseif mark or not status then
    return mark -- without a copy in Redis, only the backend can tell a finished sale from one that is being rebuilt
  elseif WRONG_CALL[status] then
    return status
  end
  local wish = wishes.of(catalog, query)
  if wish.flaw then
    return wish.flaw
  elseif reading.action == "claims" and SELLING[status] then
    return catalog:shortage(wish, reading.supply)
  end
  return status ~= "open" and status or nil
end

return M
