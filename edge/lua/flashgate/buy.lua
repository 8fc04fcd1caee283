-- A click on "buy". Everyone who cannot win is answered here; the rest go to the backend in batches.
local answers = require("flashgate.answers")
local buyers = require("flashgate.buyers")
local gate = require("flashgate.gate")
local sales = require("flashgate.sales")

local function claim(sale, buyer)
  local outcomes, place_or_sent = sale.claims:submit(buyer)
  if not outcomes then
    if place_or_sent then
      return answers.pending()
    end
    return answers.refuse("busy")
  end
  local outcome = outcomes[place_or_sent]
  local kind = outcome:sub(1, 4)
  if kind == "won:" or kind == "had:" then
    return answers.order(outcome:sub(5), kind == "won:")
  elseif outcome == "pending" then
    return answers.pending()
  end
  return answers.refuse(outcome)
end

local M = {}

function M.answer(sale_id)
  local buyer = buyers.admit()
  if not buyer then
    return
  end
  local sale, refusal = sales.find(sale_id)
  if not sale then
    return answers.refuse(refusal)
  end

  local state, place = sale.lookups:submit(buyer)
  if not state then
    return answers.refuse("busy")
  end
  local mark = state.marks[place]
  if mark == "pending" then
    return answers.pending()
  elseif mark then
    return answers.order(mark, false)
  elseif state.status == "open" or state == gate.MISSING then
    -- Without a copy in Redis, only the backend can tell a finished sale from one that is being rebuilt.
    return claim(sale, buyer)
  end
  return answers.refuse(state.status)
end

return M
